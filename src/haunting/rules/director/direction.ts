// The director's decisions about one hit, from the moment that it is due to the end of its scare.
import type { Behaviour } from '../../behaviours/behaviour.js'
import type { HauntingDice } from '../dice.js'
import { actOf, advanceByEncounter, beginPeace, FINALE, hasOutlastedNightmare, type ActRules } from './acts.js'
import { habitsOf, learnHabits, type Conduct, type HabitRules } from './habits.js'
import { meritsOf, SLEEP_BEHAVIOUR, waitForBetter, waitForSafety, waitForSleep } from './moment.js'
import type { Circumstances, DueHit, MomentRules, Wait } from './moment.js'
import { answerStrength, firstActOf, isNew, leadingWith, noteMeeting, repertoireFor } from './repertoire.js'
import type { ChoiceRules, Repertoire } from './repertoire.js'
import { paceAfterScare, restFromNow, type RhythmRules } from './rhythm.js'
import type { Story } from './story.js'
import type { ChoiceReason } from './terms.js'

export interface DirectorRules {
  readonly acts: ActRules
  readonly rhythm: RhythmRules
  readonly moment: MomentRules
  readonly choice: ChoiceRules
  readonly habits: HabitRules
}

/** How to play a hit now. */
export interface HitPlan extends Repertoire {
  readonly hit: DueHit
  readonly merits: readonly ChoiceReason[]
  /** What to do if no real behaviour has a place. Undefined when the hit should fall back instead. */
  readonly waitForPlace: Wait | undefined
}

export interface Outcome {
  readonly id: string
  readonly wasSeen: boolean
  readonly wasSurvived: boolean
  readonly conduct: Conduct | undefined
}

/** `playable` is what is in play and not too harsh for them. */
export function directHit(
  story: Story,
  hit: DueHit,
  now: Circumstances,
  playable: readonly Behaviour[],
  rules: DirectorRules,
  dice: HauntingDice,
): { readonly wait: Wait } | { readonly plan: HitPlan } {
  const forSafety = waitForSafety(hit, now, rules.moment)
  if (forSafety) return { wait: forSafety }

  const repertoire = repertoireFor(story, actOf(story, rules.acts), playable, rules.choice)
  const merits = meritsOf(now, rules.moment)
  const plan: HitPlan = { ...repertoire, hit, merits, waitForPlace: undefined }
  if (hit.kind === 'fakeOut') return { plan }

  const suitsSleeper = repertoire.preferred.some(({ id }) => id === SLEEP_BEHAVIOUR)
  if (suitsSleeper && now.sleep !== 'awake') {
    return { plan: { ...plan, ...leadingWith(repertoire, SLEEP_BEHAVIOUR), merits: ['asleep'] } }
  }
  const forSleep = suitsSleeper && hit.waits === 0 ? waitForSleep(story, now, rules.moment, dice) : undefined
  const isPoor = now.sleep === 'asleep' || merits.length < rules.moment.minMerits
  const wait = forSleep ?? (isPoor ? waitForBetter(story, hit, 'poor-moment', rules.moment) : undefined)
  if (wait) return { wait }

  const hasChoice = repertoire.preferred.some(({ real }) => real)
  const waitForPlace = hasChoice ? waitForBetter(story, hit, 'no-place', rules.moment) : undefined
  return { plan: waitForPlace ? { ...plan, waitForPlace, lastResorts: [] } : plan }
}

export function recordBeginning(
  story: Story,
  plan: HitPlan,
  behaviour: Behaviour,
  rules: DirectorRules,
  dice: HauntingDice,
): void {
  const { id, real } = behaviour
  story.lastScare = { id, real, reasons: reasonsFor(story, plan, behaviour, rules) }
  noteMeeting(story, behaviour, rules.choice)
  paceAfterScare(story, real, rules.rhythm, dice)
  if (real) advanceByEncounter(story, firstActOf(behaviour), rules.acts)
}

/** For a real scare only. */
export function recordOutcome(
  story: Story,
  outcome: Outcome,
  playable: readonly Behaviour[],
  rules: DirectorRules,
): void {
  const { id, conduct } = outcome
  restFromNow(story)
  if (conduct) learnHabits(story, conduct, rules.habits)
  const timesUnnoticed = new Map(story.timesUnnoticed)
  if (outcome.wasSeen) timesUnnoticed.delete(id)
  else timesUnnoticed.set(id, (timesUnnoticed.get(id) ?? 0) + 1)
  story.timesUnnoticed = timesUnnoticed

  const isStoryOver = playable.some((each) => each.id === FINALE)
    ? id === FINALE && outcome.wasSurvived
    : hasOutlastedNightmare(story, rules.acts)
  if (isStoryOver) beginPeace(story, rules.acts)
}

function reasonsFor(story: Story, plan: HitPlan, behaviour: Behaviour, rules: DirectorRules): ChoiceReason[] {
  const reasons: ChoiceReason[] = isNew(story, behaviour) ? ['new'] : []
  if (!behaviour.real) return plan.hit.kind === 'spawn' ? [...reasons, 'fallback'] : reasons

  const hasHabits = habitsOf(story, rules.habits).length > 0
  if (plan.lastResorts.some(({ id }) => id === behaviour.id)) reasons.push('last-resort')
  else if (hasHabits && answerStrength(story, behaviour) < rules.habits.threshold) reasons.push('unanswered')
  return [...reasons, ...plan.merits]
}
