import { z } from 'zod'
import { weightedChoice } from '../../core/dice.js'
import type { Content } from '../../grid/content.js'
import { creaturesSchema, rarity, type Rarity } from '../../grid/creatures.js'
import { contentId, contentNumber } from '../../grid/items.js'

export const EGG = 'egg_of_sanctuary'
export const RING = 'one_ring'
export const BONES = 'bones'

const count = z
  .strictObject({ min: contentNumber.min(1).default(1), max: contentNumber.min(1).default(1) })
  .refine(({ min, max }) => min <= max, { path: ['min'], error: 'is above max. Lower min or raise max' })

const reward = z.strictObject({
  /** A Minecraft item, not one of the dungeon's. */
  item: contentId,
  count: contentNumber.min(1).max(64).default(1),
  /** In banked treasure. */
  price: contentNumber.min(1),
  /** False keeps it in the file and off the altar. */
  enabled: z.boolean().optional(),
})

/** Something of the dungeon's own that every altar sells. Gear is of the least grade that is found on that level. */
const ware = z.strictObject({ item: contentId, price: contentNumber.min(1) })
export type Ware = z.output<typeof ware>

/** The shape of world-data/depths.json. It is a file of its own so that a data folder from before it gets it too. */
export const depthsFileSchema = creaturesSchema.extend({ wares: z.array(ware).max(20).default([]) })

/** The shape of world-data/loot.json. */
export const lootSchema = z.strictObject({
  formatVersion: z.number().int().min(1).max(1).default(1),
  chests: z.array(z.strictObject({ item: contentId, count: count.prefault({}), rarity })).min(1),
  /** What a player carries on their first visit. */
  firstPack: z.array(contentId).max(9).default([]),
  rewards: z.array(reward).max(20).default([]),
})

export type Loot = z.output<typeof lootSchema>

export interface DepthsContent extends Content {
  readonly loot: Loot
  readonly wares?: readonly Ware[]
}

/**
 * Puts the files together. A creature of creatures.json takes the place of one with its id in depths.json, and an item
 * that items.json lacks is neither sold nor dropped.
 */
export function depthsContentOf(shared: Content, loot: Loot, own: z.output<typeof depthsFileSchema>): DepthsContent {
  const isKnown = ({ item }: { readonly item: string }): boolean => Object.hasOwn(shared.items, item)
  const creatures = { ...shared.creatures }
  for (const [id, creature] of Object.entries(own.creatures)) {
    const depths = creature.depths && { ...creature.depths, drops: creature.depths.drops.filter(isKnown) }
    if (!Object.hasOwn(creatures, id)) creatures[id] = { ...creature, depths }
  }
  const rewards = loot.rewards.filter(({ enabled }) => enabled !== false)
  return { items: shared.items, creatures, loot: { ...loot, rewards }, wares: own.wares.filter(isKnown) }
}

/** One of the choices, each as likely as its rarity table says for the level. */
export function chosenByDepth<Choice>(
  choices: readonly Choice[],
  rarityOf: (choice: Choice) => Rarity | undefined,
  level: number,
  roll: number,
): Choice | undefined {
  const weighted = choices.map((choice) => {
    const reached = (rarityOf(choice) ?? []).filter(({ fromLevel }) => fromLevel <= level)
    return { choice, weight: reached.sort((a, b) => b.fromLevel - a.fromLevel)[0]?.weight ?? 0 }
  })
  return weightedChoice(weighted, roll)?.choice
}
