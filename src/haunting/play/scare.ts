import type { Point } from '../../core/space.js'
import type { EndReason } from '../../ports/events.js'
import type { Situation } from '../../ports/player-senses.js'
import type { Conduct } from '../rules/director/habits.js'

/** A scare under way. Its script sleeps on game time, and wakes at once when the scare is ended from outside. */
export class Scare {
  endReason: EndReason | undefined
  /** Dread itself is there, or on its way. */
  isReal = false
  /** An admin or a shutdown has ended it, so a drag that it has earned is off too. */
  isCalledOff = false
  /** The victim's, as it was when the scare began. */
  situation: Situation | undefined
  /** Set once a figure is shown. */
  figure: { readonly position: Point } | undefined
  /** They have noticed the figure. */
  hasBeenSeen = false
  /** It has reached them. The scare goes on while its face is in theirs, and while they are down. */
  hasCaught = false
  /** What the victim has done about the figure so far. */
  conduct: Conduct | undefined
  private sleeper: { readonly untilTick: number; readonly wake: () => void } | undefined

  constructor(
    readonly forced: boolean,
    /** The level of the Depths that it is played on, if it is. */
    readonly level: number | undefined,
    private now: number,
  ) {}

  isOver(): boolean {
    return this.endReason !== undefined
  }

  /** Resolves to whether the scare should go on. */
  async sleepUntil(untilTick: number): Promise<boolean> {
    if (!this.isOver() && this.now < untilTick) await new Promise<void>((wake) => (this.sleeper = { untilTick, wake }))
    return !this.isOver()
  }

  tick(now: number): void {
    this.now = now
    if (this.sleeper && now >= this.sleeper.untilTick) this.sleeper.wake()
  }

  callOff(reason: EndReason): void {
    this.isCalledOff = true
    this.end(reason)
  }

  /** The first reason stands. */
  end(reason: EndReason): void {
    this.endReason ??= reason
    this.sleeper?.wake()
  }
}
