// A fight with a guardian: when it comes, how it grows with its foes, when it mends, and who has beaten it.
import { isDue, type RuleContext } from '../context.js'
import type { Crowd } from '../crowds.js'
import { isWithin } from '../places.js'
import { partyOf } from '../players/parties.js'
import type { DepthsPlayer, Monster } from '../state.js'
import { playerOf } from '../world.js'
import { guardianOf, isHeldAt } from './guardians.js'
import { isCrowded, maxPopulation } from './population.js'
import { healthOf, spawn } from './spawning.js'

const CHECK_MS = 2000
/** The share of a lone guardian's health that a party must have dealt, so that one blow in a stranger's fight is not enough. */
const LEAST_SHARE = 0.25

export function isGuardian({ content }: RuleContext, { creature }: Monster): boolean {
  return content.creatures[creature]?.depths?.guardsLevel !== undefined
}

export function isEnraged({ fight, health, maxHealth }: Monster): boolean {
  return fight !== undefined && health <= maxHealth / 2
}

/** It comes for anyone near its hall who has yet to beat it, and mends when its foes have left. */
export function tendGuardian(context: RuleContext, crowd: Crowd): void {
  const { rules, nowMs } = context
  const { floor, players } = crowd
  const guardian = isDue(context, CHECK_MS, 0) && guardianOf(context, floor.level)
  if (!guardian) return
  const { creature, hall } = guardian
  const monster = floor.monsters.find((each) => each.creature === creature)
  const awaits = (player: DepthsPlayer): boolean =>
    isWithin(player, hall, rules.regions.activeRadius) && isHeldAt(context, player, floor.level)
  const hasRoom = floor.monsters.length < maxPopulation(rules, players.length) && !isCrowded(context, crowd, hall)
  if (!monster && hasRoom && players.some(awaits)) spawn(context, creature, hall)
  if (!monster?.fight) return

  const { fight } = monster
  const isFighting = (player: DepthsPlayer): boolean =>
    isWithin(player, hall, rules.guardians.hallRadius + 1) && fight.fighters.some((it) => it.playerId === player.id)
  // Someone who comes back after a pause has been away too, so the time is looked at first.
  if (nowMs - fight.attendedMs > rules.guardians.mendMs + CHECK_MS) {
    monster.fight = undefined
    monster.health = monster.maxHealth = healthOf(context, creature, floor.level)
  } else if (players.some(isFighting)) fight.attendedMs = nowMs
}

/** Someone who has beaten it may help their party, but cannot take the fight away from a stranger. */
export function mayFight(context: RuleContext, player: DepthsPlayer, guardian: Monster): boolean {
  return partyOf(context.world, player).some((id) => {
    const member = playerOf(context.world, id)
    return member?.presence === 'inside' && member.level === guardian.level && isHeldAt(context, member, guardian.level)
  })
}

/** Call it before the damage is dealt. Each new fighter makes it larger, and leaves the share that it has lost as it was. */
export function noteBlowOnGuardian(
  context: RuleContext,
  player: DepthsPlayer,
  guardian: Monster,
  damage: number,
): void {
  const fight = (guardian.fight ??= { fighters: [], attendedMs: 0 })
  fight.attendedMs = context.nowMs
  const fighter = fight.fighters.find(({ playerId }) => playerId === player.id)
  if (fighter) fighter.damage += damage
  else fight.fighters.push({ playerId: player.id, damage })
  if (fighter || fight.fighters.length === 1) return

  const gain = healthOf(context, guardian.creature, guardian.level) * context.rules.guardians.healthPerFighter
  guardian.health += Math.round((gain * guardian.health) / guardian.maxHealth)
  guardian.maxHealth += Math.round(gain)
}

/** Each has struck it, in a party that did its share. One who fell in the fight counts, and one who left does not. */
export function victorsOver(context: RuleContext, guardian: Monster): DepthsPlayer[] {
  const { world } = context
  const fighters = guardian.fight?.fighters ?? []
  const least = healthOf(context, guardian.creature, guardian.level) * LEAST_SHARE
  return fighters.flatMap(({ playerId }) => {
    const player = playerOf(world, playerId)
    if (player?.presence !== 'inside' || !isHeldAt(context, player, guardian.level)) return []
    // A rescue can bring anyone to its hall, so only those who have come this far by themselves can win.
    if (player.beforeRescue || player.record.deepestLevel < guardian.level) return []
    const party = fighters.filter((each) => partyOf(world, player).includes(each.playerId))
    return party.reduce((total, { damage }) => total + damage, 0) >= least ? player : []
  })
}
