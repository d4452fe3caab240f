import type { EventBus } from '../ports/bus.js'
import type { ConnectionReport } from '../ports/connection.js'
import type { Dread } from '../haunting/play/dread.js'
import type { DepthsSimulation } from '../depths/play/simulation.js'
import type { Dungeons } from '../travel/dungeons.js'
import type { GameServer } from '../ports/game-server.js'
import type { Log } from '../core/log.js'

/** All that the dashboard is given. None of it can send a command. */
export interface DashboardPorts {
  readonly bus: EventBus
  readonly log: Log
  readonly dread: Pick<Dread, 'settings' | 'status' | 'pauseSecondsLeft' | 'listBehaviours' | 'scaresUnderWay'>
  readonly server: Pick<GameServer, 'players' | 'time'>
  readonly dungeons: Pick<Dungeons, 'offered'>
  readonly depths: Pick<DepthsSimulation, 'world' | 'context' | 'nowMs'>
  readonly connection: () => ConnectionReport
  readonly nowMs: () => number
}
