import type { Point } from '../../../core/space.js'
import type { Cue } from '../../../haunting/rules/fake-outs.js'
import type { ChatLine, Puff } from '../../../ports/dungeon-stage.js'
import type { Panel } from '../controls.js'

/** What a player is given for one event. */
export interface Feedback {
  readonly cues?: readonly Cue[]
  readonly puff?: readonly [Puff, Point]
  readonly title?: readonly [string, string]
  /** On the action bar, for a moment. */
  readonly flash?: string
  /** In chat, only the first time on a visit. */
  readonly tip?: string
  /** It comes with every blow of every monster, and so is thinned out when several are after the player. */
  readonly isChatter?: boolean
  readonly lines?: readonly ChatLine[]
  readonly panel?: Panel
}
