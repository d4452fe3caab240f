// The saves that a player has named in Minecraft, as the library keeps them and as buttons find them.
import { hash } from '../../core/dice.js'
import { MAX_ARGUMENT } from '../../ports/dungeon-stage.js'
import type { SaveSummary } from './library.js'

/** With the slots, this is well inside the library's own limit, so there is always room for an automatic save. */
export const MAX_NAMED_SAVES = 10
export const MAX_NAME_CHARACTERS = 32

/** No slot's stored name starts so, and so no name can replace a slot. Saves are found by this: never change it. */
const PREFIX = 'named/'

export interface NamedSave {
  /** As the player typed it. */
  readonly name: string
  /** For its button. It comes from the name, so that an old button still means the same save. */
  readonly argument: number
  readonly summary: SaveSummary
}

export function storedNameOf(name: string): string {
  return PREFIX + name
}

export function namedAmong(saves: readonly SaveSummary[]): NamedSave[] {
  return saves
    .filter(({ name }) => name.startsWith(PREFIX))
    .map((summary) => ({
      name: summary.name.slice(PREFIX.length),
      argument: (hash(summary.name) >>> 0) % MAX_ARGUMENT,
      summary,
    }))
}
