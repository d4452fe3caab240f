// What comes of being caught.
import { protectionOf } from '../haunting/eligibility.js'
import type { Stage } from './stage.js'

const POINTS_PER_HEART = 2
const MS_PER_MINUTE = 60_000

export type Fate = 'scare' | 'hurt' | 'drag' | 'slay'

export function fateOf(stage: Stage): Fate {
  const { scare, rules } = stage
  if (scare.level !== undefined) return 'slay'
  return rules.onCatch === 'drag' && !mayBeDragged(stage) ? 'hurt' : rules.onCatch
}

export async function inflict(stage: Stage, fate: Fate): Promise<void> {
  const { victim, server, rules, underworld } = stage
  if (fate === 'slay') underworld?.slay(victim.player.uuid)
  if (fate === 'hurt' || (fate === 'drag' && !(await drag(stage)) && !protectionOf(victim))) {
    const { hurtHearts, mayKill } = rules.encounter
    await server.hurt(victim.player.uuid, { points: hurtHearts * POINTS_PER_HEART, mayKill })
  }
}

function mayBeDragged({ victim, rules, nowMs }: Stage): boolean {
  const { gentle, draggedAtMs = -Infinity } = victim.profile
  // Either way round, so that a clock that was once set wrong does not spare them for years.
  const isRested = Math.abs(nowMs() - draggedAtMs) >= rules.drag.minutesBetween * MS_PER_MINUTE
  return !gentle && isRested && !protectionOf(victim)
}

async function drag(stage: Stage): Promise<boolean> {
  const { victim, rules, underworld, dice, store, nowMs } = stage
  const order = { steps: rules.drag.steps, roll: dice.roll('spot'), confirm: () => mayBeDragged(stage) }
  if (!(await underworld?.drag(victim.player, order))) return false
  victim.profile.draggedAtMs = Math.round(nowMs())
  await store.save()
  return true
}
