// The dungeons' content. Each file is checked by itself, and then against the items that it names.
import type { z } from 'zod'
import { REQUIRED_CREATURES, REQUIRED_ITEMS, type Content } from '../../grid/content.js'
import { creaturesSchema } from '../../grid/creatures.js'
import { itemsSchema } from '../../grid/items.js'
import { depthsContentOf, depthsFileSchema, lootSchema, type DepthsContent } from '../../depths/rules/content.js'
import type { KeyPath } from '../../config/json-schema.js'
import { quoted } from '../../config/quoting.js'
import { listed, nearestName } from '../../config/suggestions.js'
import { readContentFile } from '../../config/files/content-file.js'

export const ITEMS_FILE = 'items.json'
export const CREATURES_FILE = 'creatures.json'
export const LOOT_FILE = 'loot.json'
export const DEPTHS_FILE = 'depths.json'
export const CONTENT_FILES = [CREATURES_FILE, ITEMS_FILE, LOOT_FILE, DEPTHS_FILE] as const

/** The shipped depths.json names these, and must still load for an admin who has taken them out of items.json. */
const REMOVABLE_ITEMS = ['gem', 'holy_water', 'lockpicks', 'seeing_glass']

/** The data folder's own creatures and items, or the shipped ones for a file that is absent or empty. */
export async function readContent(dataFolder: string): Promise<Content> {
  const checkedItems = itemsSchema.superRefine((file, faults) => {
    requireIds(faults, 'items', file.items, REQUIRED_ITEMS)
  })
  const { items } = await readContentFile(dataFolder, ITEMS_FILE, checkedItems)
  const checkedCreatures = creaturesSchema.superRefine((file, faults) => {
    requireIds(faults, 'creatures', file.creatures, REQUIRED_CREATURES)
    requireKnownDrops(faults, file.creatures, Object.keys(items))
  })
  const { creatures } = await readContentFile(dataFolder, CREATURES_FILE, checkedCreatures)
  return { creatures, items }
}

/** As `readContent`, with the loot and reward tables, the regions' creatures and the altar's wares. */
export async function readDepthsContent(dataFolder: string): Promise<DepthsContent> {
  const content = await readContent(dataFolder)
  const itemIds = Object.keys(content.items)
  const checkedLoot = lootSchema.superRefine((file, faults) => {
    requireKnown(faults, ['chests'], file.chests, itemIds)
    requireKnown(faults, ['firstPack'], file.firstPack, itemIds)
  })
  const checkedOwn = depthsFileSchema.superRefine((file, faults) => {
    const allowed = [...new Set([...itemIds, ...REMOVABLE_ITEMS])]
    requireKnownDrops(faults, file.creatures, allowed)
    requireKnown(faults, ['wares'], file.wares, allowed)
  })
  const loot = await readContentFile(dataFolder, LOOT_FILE, checkedLoot)
  return depthsContentOf(content, loot, await readContentFile(dataFolder, DEPTHS_FILE, checkedOwn))
}

function requireKnownDrops(faults: z.RefinementCtx, creatures: Content['creatures'], itemIds: readonly string[]): void {
  for (const [id, { drops, depths }] of Object.entries(creatures)) {
    requireKnown(faults, ['creatures', id, 'drops'], drops, itemIds)
    requireKnown(faults, ['creatures', id, 'depths', 'drops'], depths?.drops ?? [], itemIds)
  }
}

function requireIds(faults: z.RefinementCtx, group: string, written: object, required: readonly string[]): void {
  for (const id of required.filter((each) => !Object.hasOwn(written, each))) {
    const message = 'is missing, and the rules need it. Copy it from the file that `dread init` writes'
    faults.addIssue({ code: 'custom', path: [group, id], message })
  }
}

function requireKnown(
  faults: z.RefinementCtx,
  path: KeyPath,
  entries: readonly (string | { readonly item: string })[],
  itemIds: readonly string[],
): void {
  entries.forEach((entry, index) => {
    const item = typeof entry === 'string' ? entry : entry.item
    if (itemIds.includes(item)) return
    const meant = nearestName(item, itemIds)
    const cure = meant
      ? `Change it to ${quoted(meant)}, or add it there`
      : `Add it there, or use one of: ${listed(itemIds)}`
    const message = `is ${quoted(item)}, which is not in ${ITEMS_FILE}. ${cure}`
    const place = typeof entry === 'string' ? [index] : [index, 'item']
    faults.addIssue({ code: 'custom', path: [...path, ...place], message })
  })
}
