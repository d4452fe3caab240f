import type { Tags } from '../game/vanilla-tags.js'
import { qualified } from '../registry.js'
import type { TagFile } from './folder.js'

/** Lays a pack's tags over the built-in ones. A tag that lacks a required member is left out as a whole. */
export function resolveTags(
  files: ReadonlyMap<string, TagFile>,
  builtIn: Tags,
  member: (id: string) => string | undefined,
  complain: (problem: string) => void,
): Tags {
  const tags = new Map(builtIn)
  const visited = new Set<string>()

  function resolve(id: string): ReadonlySet<string> | undefined {
    const file = files.get(id)
    if (!file || visited.has(id)) return tags.get(id)
    visited.add(id)
    const members = new Set(file.replace ? [] : builtIn.get(id))
    tags.delete(id)
    for (const entry of file.values) {
      const found = entry.id.startsWith('#') ? resolve(qualified(entry.id.slice(1))) : member(qualified(entry.id))
      if (found === undefined && entry.required) {
        complain(`Could not load the tag #${id}, since ${entry.id} is missing`)
        return undefined
      }
      for (const name of typeof found === 'string' ? [found] : (found ?? [])) members.add(name)
    }
    tags.set(id, members)
    return members
  }

  for (const id of files.keys()) resolve(id)
  return tags
}
