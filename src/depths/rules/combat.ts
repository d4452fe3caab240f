import { EGG } from './content.js'
import { takeKey } from './locks.js'
import { pileUp } from './loot/containers.js'
import { foundOn, rollLoot } from './loot/tables.js'
import { happens, type RuleContext } from './context.js'
import { isEnraged, isGuardian, mayFight, noteBlowOnGuardian, victorsOver } from './monsters/guardian-fights.js'
import { traitsOf, provoke } from './monsters/tempers.js'
import { canReach } from './line-of-sight.js'
import { isInHub, spotOf } from './places.js'
import { blowDealt } from './players/blessings.js'
import { addTo, itemOf, stow } from './players/pack.js'
import { breakChannel, hasStatus } from './players/statuses.js'
import { REGIONS } from './region-table.js'
import type { Monster, DepthsPlayer, Stack } from './state.js'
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
  const damage = blowDealt(context, player, content.creatures[monster.creature]?.boss)
  const regrew =
    !wieldsBossWeapon(context, player) && happens(context, traitsOf(context, monster)?.regrowChance ?? 0, 'regrow')
  if (isGuarding) noteBlowOnGuardian(context, player, monster, damage)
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
  const { creature, level } = monster
  removeFrom(floorOf(world, level).monsters, monster)
  player.record.kills++
  events.push({ type: 'monsterKilled', playerId: player.id, monsterId: monster.id, creature, at: spotOf(monster) })

  if (isGuardian(context, monster)) {
    for (const victor of victorsOver(context, monster)) letPass(context, victor, monster)
    return
  }
  const spoils = spoilsOf(context, monster, monster.lockId === undefined ? 0 : rules.locks.keyLootRolls)
  takeKey(context, monster, 'killed', player)
  if (spoils.length === 0) return
  const items = stow(context, player, spoils)
  pileUp(context, monster, spoils)
  events.push({ type: 'spoils', playerId: player.id, items, leftBehind: spoils })
}

function spoilsOf(context: RuleContext, monster: Monster, lootRolls: number, without?: string): Stack[] {
  const { creature, level } = monster
  const spoils = rollLoot(context, level, lootRolls, without)
  const drops = [...(context.content.creatures[creature]?.drops ?? []), ...(traitsOf(context, monster)?.drops ?? [])]
  for (const { item, chance } of drops)
    if (happens(context, chance, 'drop')) addTo(spoils, foundOn(context, level, item), 1)
  return spoils
}

/** Each victor has spoils of their own. What the dead or the laden cannot take is owed, like a vault's prize. */
function letPass(context: RuleContext, victor: DepthsPlayer, guardian: Monster): void {
  const { creature, level } = guardian
  victor.passed = [...(victor.passed ?? []), level]
  const shortcutTo = REGIONS.find(({ fromLevel }) => fromLevel === level + 1)?.fromLevel
  context.events.push({ type: 'guardianBeaten', playerId: victor.id, creature, shortcutTo })
  const spoils = spoilsOf(context, guardian, context.rules.guardians.lootRolls, EGG)
  const items = victor.health > 0 ? stow(context, victor, spoils) : []
  for (const stack of spoils) addTo(victor.owed, stack, stack.count)
  context.events.push({ type: 'spoils', playerId: victor.id, items, leftBehind: [] })
}
