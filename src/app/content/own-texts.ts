// The words in an admin's own content, each under the key by which a language file translates it.
import path from 'node:path'
import type { ContentKey } from '../../messages/content-text.js'
import { isAsShipped } from '../../messages/content-text.js'
import { checkVaultMap } from '../../vaults/maps/map-file.js'
import { listedVault, ownMapFiles } from '../../vaults/maps/map-folders.js'
import { readDepthsContent } from './content-files.js'

/** Each text as it is written. It is empty where there is none yet, as for a map with a fault in it. */
export type OwnTexts = Readonly<Record<string, string>>

export async function readOwnTexts(dataFolder: string): Promise<OwnTexts> {
  const { items, creatures, loot } = await readDepthsContent(dataFolder)
  const texts = new Map<ContentKey, string>()
  for (const [id, { name }] of Object.entries(items)) texts.set(`item.${id}`, name)
  for (const [id, { name }] of Object.entries(creatures)) texts.set(`creature.${id}`, name)
  for (const { item } of loot.rewards) texts.set(`reward.${item}`, item.replaceAll('_', ' '))
  for (const file of await ownMapFiles(dataFolder)) {
    const { map } = await checkVaultMap(file)
    const vault = map && listedVault(file, map)
    const id = path.basename(file).replace(/\.json$/i, '')
    texts.set(`vault.${id}.title`, vault?.title ?? '').set(`vault.${id}.hint`, vault?.about ?? '')
    for (const { colour } of map?.entities ?? []) {
      if (colour) texts.set(`colour.${colour.toLowerCase()}`, colour.toLowerCase())
    }
  }
  return Object.fromEntries([...texts].filter(([key, written]) => !isAsShipped(key, written)))
}
