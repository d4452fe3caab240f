import type { Log } from '../../core/log.js'
import type { Languages } from '../../messages/languages/languages.js'
import type { EventBus } from '../../ports/bus.js'
import type { DungeonPorts } from '../../ports/dungeon.js'
import type { GameServer } from '../../ports/game-server.js'
import type { RealClock } from '../../ports/real-clock.js'
import type { SavedState } from '../../ports/saved-state.js'
import type { DepthsContext } from '../rules/index.js'
import type { DepthsStore } from './store.js'

/** All that the Depths need from outside, to be played in Minecraft. */
export interface DepthsPorts extends DungeonPorts {
  readonly bus: EventBus
  readonly clock: RealClock
  readonly server: Pick<GameServer, 'players'>
  readonly memory: SavedState
  readonly store: DepthsStore
  readonly log: Log
  readonly languages: Languages
  /** The wall clock, since the Depths' timers run on while the server is down. */
  readonly nowMs: () => number
  /** Asked each time, so that a reload takes effect at once. */
  readonly context: () => DepthsContext
  /** Asked as a player is `disconnected`. False if it is the connection, the plugin or the server that has gone. */
  readonly wasLogout: (uuid: string) => Promise<boolean>
}
