// From a word on the command line, or the id in a save, to a vault.
import { stat } from 'node:fs/promises'
import path from 'node:path'
import { InputError } from '../../core/errors.js'
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import { finish, generateDaily, generateLockedMaze, generateMaze } from '../rules/index.js'
import { dateAt } from '../play/dailies.js'
import type { ListedVault, VaultLibrary } from '../play/library.js'
import { quoted } from '../../config/quoting.js'
import { guessOrChoices } from '../../config/suggestions.js'
import { listedVault } from '../maps/map-folders.js'
import { readVaultMap } from '../maps/map-file.js'

const MAZE_PREFIX = 'maze:'
const LOCKED_MAZE_PREFIX = 'locked-maze:'
const LOCKED_MAZE_SIDE = 25
const DAILY = /^daily(?::(\d{4}-\d\d-\d\d))?$/

export interface VaultSources {
  readonly t: Translate
  readonly library: VaultLibrary
  readonly content: Content
}

interface Found {
  /** Its id finds it again, from any folder. */
  readonly vault: ListedVault
  readonly warnings: readonly string[]
}

export function mazeId(seed: string, isLocked: boolean): string {
  return (isLocked ? LOCKED_MAZE_PREFIX : MAZE_PREFIX) + seed
}

/** A file of that name comes before a vault of that id. Throws an `InputError` if there is neither. */
export async function findFileOrVault(word: string, sources: VaultSources): Promise<Found> {
  const stats = await stat(word).catch(() => undefined)
  return stats && !stats.isDirectory() ? inFile(word) : findVault(word, sources)
}

export async function findVault(id: string, sources: VaultSources): Promise<Found> {
  const maze = mazeNamed(id, sources.t)
  if (maze) return { vault: maze, warnings: [] }
  if (/[\\/]|\.json$/i.test(id)) return inFile(id)
  const vaults = await sources.library.list()
  const vault = vaults.find((each) => each.id === id) ?? dailyNamed(id, sources)
  if (vault) return { vault, warnings: [] }
  const ids = vaults.map((each) => each.id)
  const cure = guessOrChoices(id, ids, '`dread vault list` shows the vaults')
  throw new InputError(`There is no vault or map file called ${quoted(id)}. ${cure}`)
}

function mazeNamed(id: string, t: Translate): ListedVault | undefined {
  const prefix = [MAZE_PREFIX, LOCKED_MAZE_PREFIX].find((each) => id.startsWith(each))
  if (!prefix) return undefined
  const seed = id.slice(prefix.length)
  const title = t('vaults.terminal.mazeTitle', { seed })
  if (prefix === MAZE_PREFIX) return { id, title, about: t('vaults.terminal.mazeHint'), map: generateMaze(seed) }
  return { id, title, about: t('vaults.maze.locked'), map: generateLockedMaze(seed, LOCKED_MAZE_SIDE) }
}

function dailyNamed(id: string, { t, content }: VaultSources): ListedVault | undefined {
  const match = DAILY.exec(id)
  if (!match) return undefined
  const date = match[1] ?? dateAt(Date.now())
  const map = finish(generateDaily(date, content))
  return { id: `daily:${date}`, title: t('vaults.daily.title', { date }), about: t('vaults.daily.about'), map }
}

async function inFile(file: string): Promise<Found> {
  const { map, warnings } = await readVaultMap(file)
  return { vault: { ...listedVault(file, map), id: path.resolve(file) }, warnings }
}
