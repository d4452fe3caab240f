import { DIRECTIONS, isSameTile, stepFrom } from '../../../grid/grid.js'
import { chosenByDepth } from '../content.js'
import { giveKey } from '../locks.js'
import { happens, isDue, type RuleContext } from '../context.js'
import { isInCircle, spotOn, type MazeSpot } from '../places.js'
import type { Crowd } from '../crowds.js'
import { isOpen } from '../line-of-sight.js'
import type { DepthsRules } from '../rules.js'
import { isFitToSpawn, spawnSpotNear } from '../spawn-spots.js'
import type { Monster } from '../state.js'
import { guardianOf } from './guardians.js'
import { spawn } from './spawning.js'

export function targetPopulation({ population }: DepthsRules, players: number): number {
  return population.base + population.perPlayer * players
}

export function maxPopulation(rules: DepthsRules, players: number): number {
  return Math.ceil(targetPopulation(rules, players) * rules.population.maxFactor)
}

/** A level fills quickly to its target, and then slowly to its maximum. */
export function populate(context: RuleContext, crowd: Crowd): void {
  const { rules, content, dice } = context
  const { checkMs, surplusChance } = rules.population
  const { floor, players } = crowd
  players.forEach((player, index) => {
    if (!isDue(context, checkMs, index / players.length) || isFull(context, crowd)) return
    const count = floor.monsters.length
    if (count >= targetPopulation(rules, players.length) && !happens(context, surplusChance, 'surplus')) return
    const spot = spawnSpotNear(context, crowd, player)
    if (!spot || isCrowded(context, crowd, spot)) return

    const rarityOf = (id: string) => content.creatures[id]?.depths?.rarity
    const creature = chosenByDepth(Object.keys(content.creatures), rarityOf, spot.level, dice.roll('creature'))
    if (creature === undefined) return
    const monster = spawn(context, creature, spot)
    // A key-monster must be there to be seen.
    if (!monster.ambush && happens(context, rules.locks.keyChance, 'key')) giveKey(context, crowd, monster)
    addPack(context, crowd, monster)
  })
}

/** A place is kept for the level's guardian, which comes when it is needed. */
export function isFull(context: RuleContext, { floor, players }: Crowd): boolean {
  const guardian = guardianOf(context, floor.level)
  const kept = guardian && !floor.monsters.some(({ creature }) => creature === guardian.creature) ? 1 : 0
  return floor.monsters.length + kept >= maxPopulation(context.rules, players.length)
}

export function isCrowded({ rules: { population } }: RuleContext, { floor }: Crowd, spot: MazeSpot): boolean {
  const near = floor.monsters.filter(({ x, y }) => isInCircle(x - spot.x, y - spot.y, population.densityRadius))
  return near.length >= population.densityCap || near.some((monster) => isSameTile(monster, spot))
}

/** The rest of its pack, on the tiles beside it, as far as the rules of spawning allow each. */
function addPack(context: RuleContext, crowd: Crowd, { creature, level, x, y }: Monster): void {
  let wanted = (context.content.creatures[creature]?.depths?.packSize ?? 1) - 1
  for (const direction of DIRECTIONS) {
    if (wanted === 0 || isFull(context, crowd)) return
    const spot = spotOn(level, stepFrom({ x, y }, direction))
    if (!isOpen(context, level, x, y, direction) || !isFitToSpawn(context, crowd, spot)) continue
    if (isCrowded(context, crowd, spot)) continue
    spawn(context, creature, spot)
    wanted--
  }
}
