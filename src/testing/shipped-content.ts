import creatures from '../../world-data/creatures.json' with { type: 'json' }
import depths from '../../world-data/depths.json' with { type: 'json' }
import items from '../../world-data/items.json' with { type: 'json' }
import loot from '../../world-data/loot.json' with { type: 'json' }
import { creaturesSchema } from '../grid/creatures.js'
import { itemsSchema } from '../grid/items.js'
import { depthsContentOf, depthsFileSchema, lootSchema, type DepthsContent } from '../depths/rules/content.js'

/** The creatures, items and loot that come with the plugin, which either dungeon needs to open in a test game. */
export function shippedContent(): DepthsContent {
  const shared = { creatures: creaturesSchema.parse(creatures).creatures, items: itemsSchema.parse(items).items }
  return depthsContentOf(shared, lootSchema.parse(loot), depthsFileSchema.parse(depths))
}
