import type { Creature } from '../../../grid/creatures.js'
import type { RuleContext } from '../context.js'
import { spotOf, type MazeSpot } from '../places.js'
import type { Monster } from '../state.js'
import { floorOf, newId } from '../world.js'

function statsOf({ content }: RuleContext, creature: string): Creature {
  const stats = content.creatures[creature]
  if (!stats) throw new RangeError(`There is no creature called ${creature}.`)
  return stats
}

export function healthOf(context: RuleContext, creature: string, level: number): number {
  return Math.round(statsOf(context, creature).health * context.rules.monsters.healthGrowth ** (level - 1))
}

export function spawn(context: RuleContext, creature: string, at: MazeSpot): Monster {
  const { world, rules, nowMs, events } = context
  const stats = statsOf(context, creature)
  const { attackGrowth, roamStepMs } = rules.monsters
  const health = healthOf(context, creature, at.level)
  const monster: Monster = {
    level: at.level,
    x: at.x,
    y: at.y,
    id: newId(world),
    creature,
    facing: 'down',
    health,
    maxHealth: health,
    attack: stats.attack * attackGrowth ** (at.level - 1),
    home: spotOf(at),
    lockId: undefined,
    quarry: undefined,
    blow: undefined,
    ambush: stats.depths?.ambushes ? 'waiting' : undefined,
    fight: undefined,
    nextStepMs: nowMs + roamStepMs,
    nextBlowMs: nowMs,
    despawnAtMs: undefined,
  }
  floorOf(world, at.level).monsters.push(monster)
  events.push({ type: 'monsterSpawned', monsterId: monster.id, creature, at: spotOf(at) })
  return monster
}
