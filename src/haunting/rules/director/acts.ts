// A story's four acts, which decide the behaviours that a player can meet.
import { ticksOfHours, ticksOfMinutes } from '../../../core/time.js'
import type { Act } from '../../behaviours/behaviour.js'
import { holdFor, type Story } from './story.js'

/** The behaviour that ends act 4, for whoever survives it. */
export const FINALE = 'hunt'

export interface ActRules {
  readonly watchedHours: number
  readonly huntedHours: number
  readonly nightmareHours: number
  readonly minutesPerEncounter: number
  readonly hoursWithoutHunt: number
  readonly peaceHours: number
  readonly lairPeaceHours: number
}

export function actOf({ progressTicks, isPastAct1 }: Story, rules: ActRules): Act {
  if (progressTicks >= ticksOfHours(rules.nightmareHours)) return 4
  if (progressTicks >= ticksOfHours(rules.huntedHours)) return 3
  return isPastAct1 || progressTicks >= ticksOfHours(rules.watchedHours) ? 2 : 1
}

export function advanceByEncounter(story: Story, behaviourAct: Act, rules: ActRules): void {
  story.progressTicks += ticksOfMinutes(rules.minutesPerEncounter)
  story.isPastAct1 ||= behaviourAct > 1
}

/** For someone who cannot meet the finale, as in gentle mode, and would otherwise stay in act 4 for good. */
export function hasOutlastedNightmare({ progressTicks }: Story, rules: ActRules): boolean {
  return progressTicks >= ticksOfHours(rules.nightmareHours + rules.hoursWithoutHunt)
}

export function beginPeace(story: Story, rules: ActRules): void {
  story.progressTicks = ticksOfHours(rules.watchedHours)
  holdFor(story, 'peace', Math.max(ticksOfHours(rules.peaceHours), story.holdEndTick - story.playedTicks))
}

/** For someone who has beaten Dread in its lair. A second win starts the peace again, and adds nothing to it. */
export function endStory(story: Story, rules: ActRules): void {
  Object.assign(story, { progressTicks: 0, isPastAct1: false, tension: 0, kept: undefined })
  holdFor(story, 'peace', ticksOfHours(rules.lairPeaceHours))
}
