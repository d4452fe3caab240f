import type { EventBus } from '../plugin/bus.js'
import type { ConnectionReport } from '../plugin/connection.js'
import type { Dread } from '../plugin/dread.js'
import type { Simulation } from '../plugin/dungeons/depths/simulation.js'
import type { Dungeons } from '../plugin/dungeons/dungeons.js'
import type { GameServer } from '../plugin/game-server.js'
import type { Log } from '../plugin/log.js'

/** All that the dashboard is given. None of it can send a command. */
export interface DashboardPorts {
  readonly bus: EventBus
  readonly log: Log
  readonly dread: Pick<Dread, 'settings' | 'status' | 'pauseSecondsLeft'>
  readonly server: Pick<GameServer, 'players' | 'time'>
  readonly dungeons: Pick<Dungeons, 'offered'>
  readonly depths: Pick<Simulation, 'world' | 'context' | 'nowMs'>
  readonly connection: () => ConnectionReport
  readonly nowMs: () => number
}
