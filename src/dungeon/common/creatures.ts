import { z } from 'zod'
import { contentId, figure, shownName } from './items.js'

const creature = z.strictObject({
  name: shownName,
  /** The Minecraft mob that stands for it. */
  body: contentId,
  health: figure.min(1),
  attack: figure,
  boss: z.boolean().default(false),
  /** Each is rolled by itself when the creature is beaten. */
  drops: z.array(z.strictObject({ item: contentId, chance: z.number().min(0).max(1) })).default([]),
})

/** The shape of world-data/creatures.json, which both dungeons play with. */
export const creaturesSchema = z.strictObject({
  formatVersion: z.number().int().min(1).max(1).default(1),
  creatures: z.record(contentId, creature),
})

export type Creature = z.output<typeof creature>
