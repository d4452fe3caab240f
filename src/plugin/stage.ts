import type { HauntingDice } from '../haunting/dice.js'
import type { EventBus } from './bus.js'
import type { GameServer } from './game-server.js'
import type { Log } from './log.js'
import type { Presence } from './presence.js'
import type { Scare } from './scare.js'
import type { Scares } from './scares.js'
import type { Settings } from './settings/index.js'
import type { Traces } from './traces.js'

/** What one scare is played with. It keeps the settings that it began under. */
export interface Stage {
  readonly victim: Presence
  readonly scare: Scare
  readonly rules: Settings['dread']
  readonly scares: Scares
  readonly server: GameServer
  readonly traces: Traces
  readonly bus: EventBus
  readonly dice: HauntingDice
  readonly log: Log
  /** Game time. */
  readonly now: () => number
}
