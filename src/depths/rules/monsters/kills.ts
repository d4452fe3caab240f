// What a kill earns.
import { happens, type RuleContext } from '../context.js'
import { foundOn, rollLoot } from '../loot/tables.js'
import { spotOf } from '../places.js'
import { addTo } from '../players/pack.js'
import type { DepthsPlayer, Monster, Stack } from '../state.js'
import { traitsOf } from './tempers.js'

export function countKill({ events }: RuleContext, player: DepthsPlayer, monster: Monster): void {
  const { id: monsterId, creature } = monster
  player.record.kills++
  events.push({ type: 'monsterKilled', playerId: player.id, monsterId, creature, at: spotOf(monster) })
}

/** Its own drops, and that many rolls on the chest table, which never give the item `without`. */
export function spoilsOf(context: RuleContext, monster: Monster, lootRolls: number, without?: string): Stack[] {
  const { creature, level } = monster
  const spoils = rollLoot(context, level, lootRolls, without)
  const drops = [...(context.content.creatures[creature]?.drops ?? []), ...(traitsOf(context, monster)?.drops ?? [])]
  for (const { item, chance } of drops)
    if (happens(context, chance, 'drop')) addTo(spoils, foundOn(context, level, item), 1)
  return spoils
}
