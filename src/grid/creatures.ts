import { z } from 'zod'
import { contentId, contentNumber, shownName } from './items.js'

export const AFFLICTIONS = ['poisoned', 'stunned', 'immobilised', 'cursed'] as const
export type Affliction = (typeof AFFLICTIONS)[number]

/** Which tiles a blow falls on. `monsters/aim.ts` in the Depths' rules has the shape of each. */
export const ATTACKS = ['blow', 'shot', 'sweep', 'lunge'] as const
export type Attack = (typeof ATTACKS)[number]

const chance = z.number().min(0).max(1)

/** Each is rolled by itself when the creature is beaten. */
const drops = z.array(z.strictObject({ item: contentId, chance })).default([])

/** How common something is by depth. A row holds from its level until a deeper row takes over. */
export const rarity = z.array(z.strictObject({ fromLevel: contentNumber.min(1), weight: contentNumber })).min(1)
export type Rarity = z.output<typeof rarity>

const inDepths = z.strictObject({
  temper: z.enum(['passive', 'neutral', 'aggressive']),
  /** Without this it never appears by chance. */
  rarity: rarity.optional(),
  /** The time that a step takes when it gives chase. */
  stepMs: contentNumber.min(250).default(750),
  /** Each is rolled by itself at every blow that it lands. */
  inflicts: z.array(z.strictObject({ status: z.enum(AFFLICTIONS), chance })).default([]),
  /** The chance that a blow heals it instead. A weapon with a `bossMultiplier` never does. */
  regrowChance: chance.max(0.9).default(0),
  /** It picks one for each blow, of those that fit. Without any it strikes a plain blow. */
  attacks: z.array(z.enum(ATTACKS)).min(1).optional(),
  /** How many appear together, and then hunt as one. */
  packSize: contentNumber.min(1).max(5).optional(),
  /** It waits unseen until someone is beside it. */
  ambushes: z.boolean().optional(),
  /** When it takes up a hunt, it brings the monsters near it. */
  calls: z.boolean().optional(),
  /** It is the guardian of the region that ends on this level. */
  guardsLevel: z.literal([10, 20, 30, 40, 50]).optional(),
  /** Besides those that it has in both dungeons. */
  drops,
})

const creature = z.strictObject({
  name: shownName,
  /** The Minecraft mob that stands for it. */
  body: contentId,
  health: contentNumber.min(1),
  attack: contentNumber,
  boss: z.boolean().default(false),
  drops,
  /** Without this it never turns up in the Depths. */
  depths: inDepths.optional(),
})

/** The shape of world-data/creatures.json, which both dungeons play with. */
export const creaturesSchema = z.strictObject({
  formatVersion: z.number().int().min(1).max(1).default(1),
  creatures: z.record(contentId, creature),
})

export type Creature = z.output<typeof creature>
