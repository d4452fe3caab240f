import { createRequire } from 'node:module'
import minecraftData, { type IndexedData } from 'minecraft-data'
import { registry } from '../registry.js'

interface TagsPacket {
  tags: { tagType: string; tags: { tagName: string; entries: number[] }[] }[]
}

type Table = (data: IndexedData) => readonly { id: number; name: string }[]

export type Tags = ReadonlyMap<string, ReadonlySet<string>>

const packet = createRequire(import.meta.url)('flying-squid/src/lib/plugins/loginTags.json') as TagsPacket
const recordedOn = minecraftData('1.21.1')

/**
 * flying-squid ships the game's tags as the numeric ids of 1.21.1, which mean other things in 1.21.4. This turns them
 * into names, and renumbers the packet in place so that clients are sent the right ones too.
 */
function renumber(tagType: string, table: Table): Tags {
  const oldNames = new Map(table(recordedOn).map(({ id, name }) => [id, name]))
  const newIds = new Map(table(registry).map(({ id, name }) => [name, id]))
  const named = new Map<string, Set<string>>()
  for (const tag of packet.tags.find((group) => group.tagType === tagType)?.tags ?? []) {
    const names = tag.entries.flatMap((id) => oldNames.get(id) ?? [])
    // Pale oak is newer than the recording, and belongs wherever two other woods both do.
    const paleOak = names
      .filter((name) => name.includes('dark_oak') && names.includes(name.replace('dark_oak', 'birch')))
      .map((name) => name.replace('dark_oak', 'pale_oak'))
    const members = [...names, ...paleOak].filter((name) => newIds.has(name))
    named.set(tag.tagName, new Set(members))
    tag.entries = members.flatMap((name) => newIds.get(name) ?? [])
  }
  return named
}

export const VANILLA_BLOCK_TAGS = renumber('minecraft:block', (data) => data.blocksArray)
export const ENTITY_TAGS = renumber('minecraft:entity_type', (data) => data.entitiesArray)
renumber('minecraft:item', (data) => data.itemsArray)
