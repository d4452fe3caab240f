import type { HauntingDice } from '../haunting/dice.js'
import type { EventBus } from './bus.js'
import type { GameServer } from './game-server.js'
import type { Log } from './log.js'
import type { Store } from './memory.js'
import type { Presence } from './presence.js'
import type { Scare } from './scare.js'
import type { Scares } from './scares.js'
import type { Settings } from './settings/index.js'
import type { Traces } from './traces.js'
import type { Underworld } from './underworld.js'

/** What one scare is played with. It keeps the settings that it began under. */
export interface Stage {
  readonly victim: Presence
  readonly scare: Scare
  readonly rules: Settings['dread']
  readonly scares: Scares
  readonly server: GameServer
  readonly underworld: Underworld | undefined
  readonly traces: Traces
  readonly store: Store
  readonly bus: EventBus
  readonly dice: HauntingDice
  readonly log: Log
  /** Game time. */
  readonly now: () => number
  readonly nowMs: () => number
}
