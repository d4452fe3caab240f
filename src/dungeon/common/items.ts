import { z } from 'zod'

export const contentId = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/, { error: 'must be lower-case letters, digits and _' })
export const shownName = z.string().min(1).max(24)
export const figure = z.number().int().min(0).max(1_000_000)

/** Rounds of battle that it lasts. */
const durability = figure.min(1).default(5)

const item = z.strictObject({
  name: shownName,
  /** The Minecraft item that stands for it. */
  look: contentId,
  weapon: z
    .strictObject({ damage: figure, hitRate: figure.default(1), bossMultiplier: figure.default(1), durability })
    .optional(),
  defence: z.strictObject({ percentTaken: figure.max(100), bonusAttack: figure.default(0), durability }).optional(),
  /** Its ticks include the one on which it is drunk. */
  potion: z
    .strictObject({ effect: z.enum(['healing', 'invincibility', 'invisibility']), ticks: figure.default(0) })
    .optional(),
})

/** The shape of world-data/items.json, which both dungeons play with. */
export const itemsSchema = z.strictObject({
  formatVersion: z.number().int().min(1).max(1).default(1),
  items: z.record(contentId, item),
})

export type Item = z.output<typeof item>
