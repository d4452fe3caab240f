// The settings beside the odds that change how often a player is scared. Every forecast of the waits starts here.
import type { Shortlist } from './choice.js'
import type { OddsRules } from './spawn-probability.js'

/** The odds as they play out. `realSpawnShare` is a share of the scares that are played. */
export interface Pace extends OddsRules {
  readonly quietSeconds: number
  /** The share of hits that become a scare, if not all do. The others find nothing switched on, and start no cooldown. */
  readonly playedShare?: number
}

export interface PaceRules extends OddsRules {
  readonly quietSeconds: number
  readonly maxDreads: number
  readonly fakeOuts: { readonly glimpseShare: number; readonly signShare: number }
}

export type BehaviourSwitches = readonly { readonly kind: Shortlist['kind']; readonly isOn: boolean }[]

/** It falls back from kind to kind as `chooseBehaviours` does. Without `behaviours`, every kind counts as on. */
export function paceOf(rules: PaceRules, behaviours?: BehaviourSwitches): Required<Pace> {
  const has = (kind: Shortlist['kind']): boolean => behaviours?.some((each) => each.kind === kind && each.isOn) ?? true
  const hasFigures = rules.maxDreads > 0
  const real = hasFigures && has('real') ? rules.realSpawnShare : 0
  const glimpse = hasFigures && has('glimpse') ? rules.fakeOuts.glimpseShare : 0
  const sign = has('sign') ? rules.fakeOuts.signShare : 0
  const playedShare = has('sound') ? 1 : real + (1 - real) * (glimpse + (1 - glimpse) * sign)
  return { ...rules, playedShare, realSpawnShare: playedShare > 0 ? real / playedShare : 0 }
}

/** What an admin should know to make sense of a forecast. */
export function paceNotes(rules: PaceRules & { readonly hours: readonly unknown[] }, pace: Required<Pace>): string[] {
  const whyNotReal = rules.maxDreads === 0 ? 'maxDreads is 0' : 'every real behaviour is switched off'
  return [
    ...(pace.realSpawnShare === 0 && rules.realSpawnShare > 0 ? [`Dread never comes, since ${whyNotReal}.`] : []),
    ...(pace.playedShare < 1 ? ['Every sound scare is switched off, so some hits come to nothing.'] : []),
    ...(rules.hours.length > 0 ? ['Nobody is scared outside the haunting hours, and that time is not counted.'] : []),
  ]
}
