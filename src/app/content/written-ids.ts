// Every place in a data folder's content that names something of Minecraft's own. Vault maps name nothing of it.
import { join } from 'node:path'
import { findNodeAtLocation, type Node } from 'jsonc-parser'
import type { KeyPath } from '../../config/json-schema.js'
import { keyName } from '../../config/quoting.js'
import { BODY_FILE } from './body-file.js'
import { CREATURES_FILE, DEPTHS_FILE, ITEMS_FILE, LOOT_FILE } from './content-files.js'
import { SCARES_FILE } from '../../haunting/content/scares-file.js'
import { withLineNumbers } from '../../config/files/json-text.js'
import { parseJson } from '../../config/files/syntax.js'
import { readTextFile } from '../../config/files/text-file.js'
import { entriesOf } from '../../config/files/values.js'

/** In `file`, each member of `group` has a `field` that holds an id from `registry`. */
const ID_FIELDS = [
  { file: BODY_FILE, group: 'limbs', field: 'item', registry: 'item' },
  { file: BODY_FILE, group: 'head', field: 'item', registry: 'item' },
  { file: CREATURES_FILE, group: 'creatures', field: 'body', registry: 'mob' },
  { file: DEPTHS_FILE, group: 'creatures', field: 'body', registry: 'mob' },
  { file: ITEMS_FILE, group: 'items', field: 'look', registry: 'item' },
  { file: LOOT_FILE, group: 'rewards', field: 'item', registry: 'item' },
  { file: SCARES_FILE, group: 'cues', field: 'sound', registry: 'sound' },
] as const

export interface WrittenId {
  readonly id: string
  readonly registry: (typeof ID_FIELDS)[number]['registry']
  /** Such as `loot.json:52:25: rewards[0].item`. It takes a pass over the file, so it is only for faults. */
  readonly place: () => string
}

/** For files that have been read and found valid. The shipped ones, which stand in for absent files, are left out. */
export async function readContentIds(dataFolder: string): Promise<WrittenId[]> {
  const ids: WrittenId[] = []
  for (const { file, group, field, registry } of ID_FIELDS) {
    const path = join(dataFolder, file)
    const text = (await readTextFile(path)) ?? ''
    const { tree } = parseJson(text)
    for (const [key, member] of membersOf(tree && findNodeAtLocation(tree, [group]))) {
      for (const part of partsOf(member)) {
        const node = findNodeAtLocation(member, [...part, field])
        if (!node) continue
        const flaw = { offset: node.offset, message: keyName([group, key, ...part, field]) }
        ids.push({ id: String(node.value), registry, place: () => withLineNumbers(path, text, [flaw]).join() })
      }
    }
  }
  return ids
}

/** The paths to a member itself and, if it is a cue, to the other sounds that play with it. */
function partsOf(member: Node): KeyPath[number][][] {
  const layers = membersOf(findNodeAtLocation(member, ['layers'])).map(([index]) => ['layers', index])
  return [[], ...layers, ['pack']]
}

function membersOf(group: Node | undefined): [KeyPath[number], Node][] {
  if (group?.type === 'array') return [...(group.children ?? []).entries()]
  return group ? entriesOf(group).map(({ name, value }) => [name, value]) : []
}
