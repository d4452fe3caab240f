import { takeKey } from '../locks.js'
import type { RuleContext } from '../context.js'
import { isAttended, type Crowd } from '../crowds.js'
import type { Floor } from '../state.js'
import { removeFrom } from '../world.js'

/** Starts the timer of each monster that nobody is near, and cancels the others'. */
export function watchForPlayers(context: RuleContext, crowd: Crowd): void {
  const { despawnMs, keyDespawnMs } = context.rules.population
  for (const monster of crowd.floor.monsters) {
    if (isAttended(context, crowd, monster)) monster.despawnAtMs = undefined
    else monster.despawnAtMs ??= context.nowMs + (monster.lockId === undefined ? despawnMs : keyDespawnMs)
  }
}

/** A monster whose creature an admin has taken out of the content goes too. */
export function despawnOverdue(context: RuleContext, { monsters }: Floor): void {
  const { nowMs, content, events } = context
  const overdue = monsters.filter(
    ({ despawnAtMs, creature }) =>
      (despawnAtMs !== undefined && despawnAtMs <= nowMs) || !content.creatures[creature]?.depths,
  )
  for (const monster of overdue) {
    removeFrom(monsters, monster)
    events.push({ type: 'monsterDespawned', monsterId: monster.id })
    takeKey(context, monster, 'despawned')
  }
}
