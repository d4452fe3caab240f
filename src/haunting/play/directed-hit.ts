import type { Pose } from '../../core/space.js'
import type { Behaviour } from '../behaviours/behaviour.js'
import { directHit, recordBeginning, recordOutcome, type HitPlan } from '../rules/director/direction.js'
import { keepHit, type DueHit } from '../rules/director/moment.js'
import type { Story } from '../rules/director/story.js'
import { isTooHarsh } from '../rules/gentle-mode.js'
import type { ScareKind } from '../rules/spawn-probability.js'
import { isSurvival } from '../rules/survival.js'
import { findVictim, isStale, survey } from './arrival.js'
import { sceneOf, type ScareContext } from './scare-context.js'

/** The director's part in one hit that was rolled. A forced scare has none, and so leaves the story as it is. */
export class DirectedHit {
  /** Set once the director has decided that it plays now. */
  plan: HitPlan | undefined
  private readonly hit: DueHit

  /**
   * A hit that was being kept is taken out of the story. It goes back only if it has to wait again, which an urgent one
   * does for nothing but danger.
   */
  constructor(
    private readonly context: ScareContext,
    private readonly story: Story,
    kind: ScareKind,
    { isUrgent = false } = {},
  ) {
    this.hit = { kind, waits: isUrgent ? context.rules.director.moment.patience : (story.kept?.waits ?? 0) }
    story.kept = undefined
  }

  /** Resolves to the victim's pose if the hit plays now. */
  async judgeMoment(pose: Pose): Promise<Pose | undefined> {
    const { context, story, hit } = this
    const { scare, rules, dice } = context
    const startTick = context.now()
    const terrain = await survey(context, pose, 'urgent')
    if (scare.isOver()) return undefined
    const { timeOfDay, isAlone, sleep } = sceneOf(context, pose)
    const { danger, bed } = scare.situation ?? {}
    const circumstances = { place: pose, terrain, timeOfDay, danger, isAlone, bed, sleep }
    const decision = directHit(story, hit, circumstances, this.playable(), rules.director, dice)
    if ('wait' in decision) {
      keepHit(story, hit, decision.wait)
      return undefined
    }
    this.plan = decision.plan
    return isStale(context, startTick) ? findVictim(context) : pose
  }

  /** For when no real behaviour has a spot. Returns whether the hit was kept. */
  tryToKeep(): boolean {
    const wait = this.plan?.waitForPlace
    if (wait) keepHit(this.story, this.hit, wait)
    return wait !== undefined
  }

  noteBeginning(behaviour: Behaviour): void {
    const { rules, dice } = this.context
    if (this.plan) recordBeginning(this.story, this.plan, behaviour, rules.director, dice)
  }

  noteEncounterEnd({ id }: Behaviour): void {
    const { scare, rules } = this.context
    const wasSurvived = isSurvival(scare.endReason ?? 'interrupted')
    const outcome = { id, wasSeen: scare.hasBeenSeen, wasSurvived, conduct: scare.conduct }
    recordOutcome(this.story, outcome, this.playable(), rules.director)
  }

  private playable(): Behaviour[] {
    const { behaviours, victim } = this.context
    return behaviours.filter((each) => !isTooHarsh(each, victim.profile))
  }
}
