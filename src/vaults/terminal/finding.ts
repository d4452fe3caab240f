// From a word on the command line, or the id in a save, to a vault.
import { stat } from 'node:fs/promises'
import path from 'node:path'
import { InputError } from '../../core/errors.js'
import type { Translate } from '../../messages/translate.js'
import { generateMaze } from '../rules/index.js'
import type { ListedVault, VaultLibrary } from '../play/library.js'
import { quoted } from '../../config/quoting.js'
import { guessOrChoices } from '../../config/suggestions.js'
import { listedVault } from '../maps/map-folders.js'
import { readVaultMap } from '../maps/map-file.js'

const MAZE_PREFIX = 'maze:'

interface Found {
  /** Its id finds it again, from any folder. */
  readonly vault: ListedVault
  readonly warnings: readonly string[]
}

export function mazeId(seed: string): string {
  return MAZE_PREFIX + seed
}

/** A file of that name comes before a vault of that id. Throws an `InputError` if there is neither. */
export async function findFileOrVault(t: Translate, word: string, library: VaultLibrary): Promise<Found> {
  const stats = await stat(word).catch(() => undefined)
  return stats && !stats.isDirectory() ? inFile(word) : findVault(t, word, library)
}

export async function findVault(t: Translate, id: string, library: VaultLibrary): Promise<Found> {
  if (id.startsWith(MAZE_PREFIX)) {
    const seed = id.slice(MAZE_PREFIX.length)
    const title = t('vaults.terminal.mazeTitle', { seed })
    const about = t('vaults.terminal.mazeHint')
    return { vault: { id, title, about, map: generateMaze(seed) }, warnings: [] }
  }
  if (/[\\/]|\.json$/i.test(id)) return inFile(id)
  const vaults = await library.list()
  const vault = vaults.find((each) => each.id === id)
  if (vault) return { vault, warnings: [] }
  const ids = vaults.map((each) => each.id)
  const cure = guessOrChoices(id, ids, '`dread vault list` shows the vaults')
  throw new InputError(`There is no vault or map file called ${quoted(id)}. ${cure}`)
}

async function inFile(file: string): Promise<Found> {
  const { map, warnings } = await readVaultMap(file)
  return { vault: { ...listedVault(file, map), id: path.resolve(file) }, warnings }
}
