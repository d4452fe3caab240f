import type { Content } from '../../../grid/content.js'
import type { ItemType } from '../entities.js'
import type { Carried, VaultTurn } from '../game.js'
import { MODE_RULES } from '../modes.js'
import { placeBomb } from './bombs.js'
import { itemStats } from './stats.js'
import { spend } from './inventory.js'

export function isUsable(content: Content, type: ItemType): boolean {
  return type === 'bomb' || itemStats(content, type).potion !== undefined
}

export function useItem(turn: VaultTurn, item: Carried): void {
  const { player, mode } = turn.game
  spend(player, item.type)
  const { potion } = itemStats(turn.content, item.type)
  if (!potion) {
    placeBomb(turn, item)
    return
  }
  const { effect, ticks } = potion
  const worked = effect !== 'invincibility' || MODE_RULES[mode].invincibilityWorks
  if (effect === 'healing') player.health = MODE_RULES[mode].fullHealth
  else if (worked) player.potion = { effect, ticksLeft: ticks }
  turn.events.push({ kind: 'drank', item: item.type, worked })
}

export function runDownPotion({ game: { player }, events }: VaultTurn): void {
  if (!player.potion) return
  const { effect, ticksLeft } = player.potion
  player.potion = ticksLeft > 1 ? { effect, ticksLeft: ticksLeft - 1 } : undefined
  if (!player.potion) events.push({ kind: 'wore-off', effect })
}
