// Damage, death, and the time that mends or poisons.
import { EGG, RING } from '../content.js'
import type { Cause } from '../events.js'
import { leaveBones } from '../loot/bones.js'
import { leaveCorpse } from '../loot/corpses.js'
import type { RuleContext } from '../context.js'
import { isInHub, spotOf } from '../places.js'
import type { DepthsPlayer } from '../state.js'
import { giveSanctuary } from './egg.js'
import { ungraded, takeFrom } from './pack.js'
import { wakingHubAfterDeath } from './setbacks.js'
import { breakChannel, endStatuses, hasStatus, POISON_PERIOD_MS } from './statuses.js'
import { teleport } from './teleport.js'

const HUB_HEALING_PERIOD_MS = 1000

/** What a trap, fall or poison deals on a level. */
export function hazardDamage({ rules }: RuleContext, level: number, onFirstLevel: number): number {
  return onFirstLevel * (1 + rules.hazards.damagePerLevel * (level - 1))
}

/** After a `fatal` blow they are dead or have been saved, and none of its other effects may land. */
export function hurt(context: RuleContext, player: DepthsPlayer, amount: number, cause: Cause): 'survived' | 'fatal' {
  const { nowMs, rules, events } = context
  const factor = hasStatus(player, 'cursed', nowMs) ? rules.statuses.curseFactor : 1
  const damage = amount === 0 || hasStatus(player, 'invincible', nowMs) ? 0 : Math.max(1, Math.round(amount * factor))
  player.health = Math.max(0, player.health - damage)
  events.push({ type: 'hurt', playerId: player.id, damage, health: player.health, cause })
  if (damage > 0) breakChannel(context, player)
  if (player.health > 0) return 'survived'
  die(context, player, cause)
  return 'fatal'
}

export function die(context: RuleContext, player: DepthsPlayer, cause: Cause): void {
  const { events, rules } = context
  const playerId = player.id
  breakChannel(context, player)
  if (takeFrom(player.pack, ungraded(RING), 1)) {
    player.health = rules.players.health
    events.push({ type: 'saved', playerId, by: 'ring', cause })
    return
  }
  leaveBones(context, player)
  if (takeFrom(player.pack, ungraded(EGG), 1)) {
    events.push({ type: 'saved', playerId, by: 'egg', cause })
    giveSanctuary(context, player)
    return
  }
  player.health = 0
  player.record.deaths++
  const corpseId = leaveCorpse(context, player)
  events.push({ type: 'died', playerId, at: spotOf(player), cause, corpseId })
  endStatuses(context, player, () => true)
  teleport(context, player, wakingHubAfterDeath(context, player), 'death')
}

export function passTime(context: RuleContext, player: DepthsPlayer): void {
  const { nowMs, rules } = context
  const poison = player.statuses.poisoned
  if (poison && player.nextPoisonMs <= Math.min(nowMs, poison.untilMs)) {
    // Doses that fell due while they were away are not made up.
    const isLate = nowMs - player.nextPoisonMs >= POISON_PERIOD_MS
    player.nextPoisonMs = (isLate ? nowMs : player.nextPoisonMs) + POISON_PERIOD_MS
    const damage = hazardDamage(context, player.level, rules.hazards.poisonDamage)
    if (!isLate && !isInHub(player)) hurt(context, player, damage, { kind: 'poison' })
  }
  endStatuses(context, player, (_, untilMs) => untilMs <= nowMs)
  if (player.health > 0) mend(context, player)
}

function mend({ nowMs, rules: { players } }: RuleContext, player: DepthsPlayer): void {
  if (nowMs < player.nextHealingMs) return
  const isSafe = isInHub(player)
  if (!isSafe && (nowMs < player.combatUntilMs || player.statuses.poisoned)) return
  player.health = Math.min(players.health, player.health + (isSafe ? players.hubHealing : 1))
  player.nextHealingMs = nowMs + (isSafe ? HUB_HEALING_PERIOD_MS : players.healingMs)
}
