import type { ItemType } from '../entities.js'
import type { VaultGame, VaultTurn } from '../game.js'
import { refused, type StepOutcome, type Refused } from '../steps.js'
import { gain, spend } from './inventory.js'

export interface Recipe {
  readonly item: ItemType
  /** Each part is a choice of materials, in order of preference. */
  readonly parts: readonly (readonly { readonly type: ItemType; readonly count: number }[])[]
}

const of = (count: number, type: ItemType): Recipe['parts'][number][number] => ({ type, count })
const PRECIOUS = [of(1, 'sun_stone'), of(1, 'treasure'), of(1, 'key')]

export const RECIPES: readonly Recipe[] = [
  { item: 'bow', parts: [[of(1, 'wood')], [of(3, 'arrow')]] },
  { item: 'shield', parts: [[of(2, 'wood')], PRECIOUS] },
  { item: 'sceptre', parts: [[of(1, 'sun_stone')], [of(1, 'wood'), of(2, 'arrow')], PRECIOUS] },
  { item: 'midnight_armour', parts: [[of(1, 'armour')], [of(1, 'sun_stone')]] },
]

/** What building it would spend, or why it cannot be built. */
export function materialsFor(
  { player, board }: VaultGame,
  { item, parts }: Recipe,
): { ok: true; spent: ItemType[] } | Refused {
  const spent: ItemType[] = []
  const spare = (type: ItemType): number =>
    player.inventory.filter((each) => each.type === type).length - spent.filter((each) => each === type).length
  for (const choices of parts) {
    const choice = choices.find(({ type, count }) => spare(type) >= count)
    if (!choice) return refused({ code: 'missing-materials', item })
    spent.push(...Array<ItemType>(choice.count).fill(choice.type))
  }
  if (item === 'midnight_armour' && board.count('zombie_toast') > 0) return refused({ code: 'zombies-about', item })
  return { ok: true, spent }
}

export function build({ game, events }: VaultTurn, name: string): StepOutcome {
  const recipe = RECIPES.find(({ item }) => item === name)
  if (!recipe) return refused({ code: 'unknown-recipe', name })
  const materials = materialsFor(game, recipe)
  if (!materials.ok) return materials
  const { spent } = materials
  for (const type of spent) spend(game.player, type)
  gain(game.player, recipe.item)
  events.push({ kind: 'built', item: recipe.item, spent })
  return { ok: true, events }
}
