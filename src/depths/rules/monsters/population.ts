import { isSameTile } from '../../../grid/grid.js'
import { chosenByDepth } from '../content.js'
import { giveKey } from '../locks.js'
import { happens, isDue, type RuleContext } from '../context.js'
import { isInCircle, spotOf, type Spot } from '../places.js'
import type { Crowd } from '../crowds.js'
import type { DepthsRules } from '../rules.js'
import { spawnSpotNear } from '../spawn-spots.js'
import type { Monster } from '../state.js'
import { floorOf, newId } from '../world.js'

export function targetPopulation({ population }: DepthsRules, players: number): number {
  return population.base + population.perPlayer * players
}

export function maxPopulation(rules: DepthsRules, players: number): number {
  return Math.ceil(targetPopulation(rules, players) * rules.population.maxFactor)
}

/** A level fills quickly to its target, and then slowly to its maximum. */
export function populate(context: RuleContext, crowd: Crowd): void {
  const { rules, content, dice } = context
  const { checkMs, surplusChance, densityCap, densityRadius } = rules.population
  const { floor, players } = crowd
  players.forEach((player, index) => {
    const count = floor.monsters.length
    if (count >= maxPopulation(rules, players.length) || !isDue(context, checkMs, index / players.length)) return
    if (count >= targetPopulation(rules, players.length) && !happens(context, surplusChance, 'surplus')) return
    const spot = spawnSpotNear(context, crowd, player)
    if (!spot) return
    const near = floor.monsters.filter(({ x, y }) => isInCircle(x - spot.x, y - spot.y, densityRadius))
    if (near.length >= densityCap || near.some((monster) => isSameTile(monster, spot))) return

    const rarityOf = (id: string) => content.creatures[id]?.depths?.rarity
    const creature = chosenByDepth(Object.keys(content.creatures), rarityOf, spot.level, dice.roll('creature'))
    const monster = creature === undefined ? undefined : spawn(context, creature, spot)
    if (monster && happens(context, rules.locks.keyChance, 'key')) giveKey(context, crowd, monster)
  })
}

export function spawn({ world, rules, content, nowMs, events }: RuleContext, creature: string, at: Spot): Monster {
  const stats = content.creatures[creature]
  if (!stats) throw new RangeError(`There is no creature called ${creature}.`)
  const { healthGrowth, attackGrowth, roamStepMs } = rules.monsters
  const health = Math.round(stats.health * healthGrowth ** (at.level - 1))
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
    nextStepMs: nowMs + roamStepMs,
    nextBlowMs: nowMs,
    despawnAtMs: undefined,
  }
  floorOf(world, at.level).monsters.push(monster)
  events.push({ type: 'monsterSpawned', monsterId: monster.id, creature, at: spotOf(at) })
  return monster
}
