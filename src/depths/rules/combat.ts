import { happens, type RuleContext } from './context.js'
import { canReach } from './line-of-sight.js'
import { takeKey } from './locks.js'
import { pileUp } from './loot/containers.js'
import { countBlowOnGuardian, isEnraged, isGuardian, mayFight } from './monsters/guardian-fights.js'
import { settleGuardianFight } from './monsters/guardian-victory.js'
import { countKill, spoilsOf } from './monsters/kills.js'
import { traitsOf, provoke } from './monsters/tempers.js'
import { isInHub } from './places.js'
import { blowDealt } from './players/blessings.js'
import { itemOf, stow } from './players/pack.js'
import { breakChannel, hasStatus } from './players/statuses.js'
import type { Monster, DepthsPlayer } from './state.js'
import { ACCEPTED, refused, type Verdict } from './verdict.js'
import { floorOf, removeFrom } from './world.js'

export function strikeMonster(context: RuleContext, player: DepthsPlayer, monsterId: number): Verdict {
  const { world, rules, content, nowMs, events } = context
  const monster = floorOf(world, player.level).monsters.find(({ id }) => id === monsterId)
  if (!monster || !canReach(context, player, monster)) return refused({ code: 'outOfReach' })
  if (isInHub(player)) return refused({ code: 'inHub' })
  if (hasStatus(player, 'invisible', nowMs)) return refused({ code: 'invisible' })
  const isGuarding = isGuardian(context, monster)
  if (isGuarding && !mayFight(context, player, monster)) return refused({ code: 'alreadyPassed' })
  if (nowMs < player.nextBlowMs) return refused({ code: 'cooldown', untilMs: player.nextBlowMs })

  player.nextBlowMs = nowMs + rules.pace.blowCooldownMs
  player.combatUntilMs = nowMs + rules.players.combatMs
  breakChannel(context, player)
  const blow = blowDealt(context, player, content.creatures[monster.creature]?.boss)
  const damage = isGuarding ? countBlowOnGuardian(context, player, monster, blow) : blow
  const regrew =
    !wieldsBossWeapon(context, player) && happens(context, traitsOf(context, monster)?.regrowChance ?? 0, 'regrow')
  const wasEnraged = isEnraged(monster)
  monster.health = Math.max(0, monster.health + (regrew ? damage : -damage))
  events.push({ type: 'struck', playerId: player.id, monsterId, damage, regrew })
  if (monster.health === 0) slay(context, player, monster)
  else provoke(context, monster, player)
  if (monster.health > 0 && !wasEnraged && isEnraged(monster)) {
    for (const { playerId } of monster.fight?.fighters ?? [])
      events.push({ type: 'enraged', playerId, creature: monster.creature })
  }
  return ACCEPTED
}

/** Such a weapon also stops a monster from growing back. */
function wieldsBossWeapon(context: RuleContext, { equipped: { weapon } }: DepthsPlayer): boolean {
  return weapon !== undefined && (itemOf(context, weapon)?.weapon?.bossMultiplier ?? 1) > 1
}

function slay(context: RuleContext, player: DepthsPlayer, monster: Monster): void {
  const { world, rules, events } = context
  removeFrom(floorOf(world, monster.level).monsters, monster)
  if (isGuardian(context, monster)) {
    settleGuardianFight(context, monster)
    return
  }
  countKill(context, player, monster)
  const spoils = spoilsOf(context, monster, monster.lockId === undefined ? 0 : rules.locks.keyLootRolls)
  takeKey(context, monster, 'killed', player)
  if (spoils.length === 0) return
  const items = stow(context, player, spoils)
  pileUp(context, monster, spoils)
  events.push({ type: 'spoils', playerId: player.id, items, leftBehind: spoils })
}
