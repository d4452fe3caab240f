// A fight with a guardian: when it comes, how it grows with its foes, and when it mends.
import { isDue, type RuleContext } from '../context.js'
import type { Crowd } from '../crowds.js'
import { isWithin } from '../places.js'
import { partyOf } from '../players/parties.js'
import type { DepthsPlayer, Fighter, Monster } from '../state.js'
import { playerOf } from '../world.js'
import { guardianOf, isHeldAt } from './guardians.js'
import { isCrowded, maxPopulation } from './population.js'
import { healthOf, spawn } from './spawning.js'

const CHECK_MS = 2000
/** A fight lasts this many times the blows that a win takes, so that a slow friend has time beside a strong one. */
const TIME_TO_SPARE = 2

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
    isWithin(player, hall, rules.guardians.hallRadius + 1) && fighterOf(monster, player) !== undefined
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
    return member !== undefined && isChallenger(context, member, guardian)
  })
}

/** They have yet to beat it, and are on its level or have struck it. One who falls may wake on a level above. */
export function isChallenger(context: RuleContext, player: DepthsPlayer, guardian: Monster): boolean {
  const isThere = player.level === guardian.level || fighterOf(guardian, player) !== undefined
  return player.presence === 'inside' && isThere && isHeldAt(context, player, guardian.level)
}

export function fighterOf({ fight }: Monster, { id }: DepthsPlayer): Fighter | undefined {
  return fight?.fighters.find(({ playerId }) => playerId === id)
}

/** Counts a blow, and returns the damage that the guardian is to take from it, which has a limit. */
export function countBlowOnGuardian(
  context: RuleContext,
  player: DepthsPlayer,
  guardian: Monster,
  blow: number,
): number {
  const fight = (guardian.fight ??= { fighters: [], attendedMs: 0 })
  fight.attendedMs = context.nowMs
  let fighter = fighterOf(guardian, player)
  if (!fighter) {
    if (fight.fighters.length > 0) grow(context, guardian)
    fighter = { playerId: player.id, damage: 0, blows: 0 }
    fight.fighters.push(fighter)
  }
  const fewestBlows = TIME_TO_SPARE * context.rules.guardians.blowsToWin * fight.fighters.length
  const damage = Math.min(blow, Math.ceil(guardian.maxHealth / fewestBlows))
  fighter.damage += damage
  fighter.blows++
  return damage
}

/** For each fighter after the first. The share of its health that it has lost stays as it was. */
function grow(context: RuleContext, guardian: Monster): void {
  const gain = healthOf(context, guardian.creature, guardian.level) * context.rules.guardians.healthPerFighter
  guardian.health += Math.round((gain * guardian.health) / guardian.maxHealth)
  guardian.maxHealth += Math.round(gain)
}
