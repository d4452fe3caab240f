// The dungeons' content. Each file is checked by itself, and then against the items that it names.
import type { z } from 'zod'
import { REQUIRED_CREATURES, REQUIRED_ITEMS, type Content } from '../../grid/content.js'
import { creaturesSchema } from '../../grid/creatures.js'
import { itemsSchema } from '../../grid/items.js'
import { lootSchema, type DepthsContent } from '../../depths/rules/content.js'
import type { KeyPath } from '../../config/json-schema.js'
import { quoted } from '../../config/quoting.js'
import { listed, nearestName } from '../../config/suggestions.js'
import { readContentFile } from '../../config/files/content-file.js'

export const ITEMS_FILE = 'items.json'
export const CREATURES_FILE = 'creatures.json'
export const LOOT_FILE = 'loot.json'
export const CONTENT_FILES = [CREATURES_FILE, ITEMS_FILE, LOOT_FILE] as const

/** The data folder's own creatures and items, or the shipped ones for a file that is absent or empty. */
export async function readContent(dataFolder: string): Promise<Content> {
  const checkedItems = itemsSchema.superRefine((file, faults) => {
    requireIds(faults, 'items', file.items, REQUIRED_ITEMS)
  })
  const { items } = await readContentFile(dataFolder, ITEMS_FILE, checkedItems)
  const checkedCreatures = creaturesSchema.superRefine((file, faults) => {
    requireIds(faults, 'creatures', file.creatures, REQUIRED_CREATURES)
    for (const [id, { drops, depths }] of Object.entries(file.creatures)) {
      requireKnown(faults, ['creatures', id, 'drops'], drops, items)
      requireKnown(faults, ['creatures', id, 'depths', 'drops'], depths?.drops ?? [], items)
    }
  })
  const { creatures } = await readContentFile(dataFolder, CREATURES_FILE, checkedCreatures)
  return { creatures, items }
}

/** As `readContent`, with the loot and reward tables. */
export async function readDepthsContent(dataFolder: string): Promise<DepthsContent> {
  const content = await readContent(dataFolder)
  const checkedLoot = lootSchema.superRefine((file, faults) => {
    requireKnown(faults, ['chests'], file.chests, content.items)
    requireKnown(faults, ['firstPack'], file.firstPack, content.items)
  })
  return { ...content, loot: await readContentFile(dataFolder, LOOT_FILE, checkedLoot) }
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
  items: Content['items'],
): void {
  entries.forEach((entry, index) => {
    const item = typeof entry === 'string' ? entry : entry.item
    if (Object.hasOwn(items, item)) return
    const meant = nearestName(item, Object.keys(items))
    const cure = meant
      ? `Change it to ${quoted(meant)}, or add it there`
      : `Add it there, or use one of: ${listed(Object.keys(items))}`
    const message = `is ${quoted(item)}, which is not in ${ITEMS_FILE}. ${cure}`
    const place = typeof entry === 'string' ? [index] : [index, 'item']
    faults.addIssue({ code: 'custom', path: [...path, ...place], message })
  })
}
