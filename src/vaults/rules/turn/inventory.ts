import type { Content } from '../../../grid/content.js'
import { isItemType, tileOf, type ItemType } from '../entities.js'
import type { Carried, VaultPlayer, VaultTurn } from '../game.js'
import { itemStats } from './stats.js'

export function held({ inventory }: VaultPlayer, type: string): Carried | undefined {
  return inventory.find((item) => item.type === type)
}

/** Spends the oldest, which is also the most worn. */
export function spend(player: VaultPlayer, type: ItemType): void {
  const index = player.inventory.findIndex((item) => item.type === type)
  player.inventory = player.inventory.filter((_, at) => at !== index)
}

export function hasRoomFor(player: VaultPlayer, type: ItemType): boolean {
  return type !== 'key' || !held(player, 'key')
}

export function gain(player: VaultPlayer, type: ItemType): void {
  player.inventory = [...player.inventory, { type, wear: 0 }]
}

export function pickUp({ game: { board, player }, events }: VaultTurn): void {
  const found: Carried[] = []
  let hasKey: boolean | undefined
  for (const entity of board.at(player.tile)) {
    const { id, type, key, logic } = entity
    if (!isItemType(type)) continue
    if (type === 'key') {
      if ((hasKey ??= !hasRoomFor(player, type))) continue
      hasKey = true
    }
    board.remove(id)
    found.push({ type, wear: 0, ...(key !== undefined && { key }), ...(logic && { logic }) })
    events.push({ kind: 'picked-up', id, type, at: tileOf(entity) })
  }
  if (found.length > 0) player.inventory = player.inventory.concat(found)
}

/** Undefined for what never wears. A save may hold gear that has outlived a durability since lowered. */
export function usesLeft(content: Content, { type, wear }: Carried): number | undefined {
  const { weapon, defence } = itemStats(content, type)
  const durability = (weapon ?? defence)?.durability
  return durability === undefined ? undefined : Math.max(1, durability - wear)
}

/** Takes one use from each weapon and defence piece, or from `only` that one. Returns those that broke. */
export function wearDown(content: Content, player: VaultPlayer, only?: Carried): ItemType[] {
  const wornOut: ItemType[] = []
  player.inventory = player.inventory.flatMap((item) => {
    const left = only && item !== only ? undefined : usesLeft(content, item)
    if (left === undefined) return item
    if (left > 1) return { ...item, wear: item.wear + 1 }
    wornOut.push(item.type)
    return []
  })
  return wornOut
}
