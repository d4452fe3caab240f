// The vaults and mazes on offer.
import { contentText } from '../../messages/content-text.js'
import type { Translate } from '../../messages/translate.js'
import { boxRound, generateLockedMaze, generateMaze, MODES, type Mode, type VaultMap } from '../rules/index.js'
import { MAX_ARGUMENT } from '../../ports/dungeon-stage.js'
import { walkableTiles } from './arena.js'
import type { Dailies } from './dailies.js'
import { SHIPPED_VAULTS, type ListedVault, type VaultLibrary } from './library.js'
import { layoutOf } from './ranking.js'

export interface PlayableVault {
  readonly id: string
  readonly title: string
  readonly about: string | undefined
  /** Whether it has a par and stars. A maze is new each time, and a day's vault counts only on its day. */
  readonly isRanked: boolean
  /** Changes when an admin changes the map. Undefined for a generated one, which its id fixes. */
  layout?(): number
  /** A maze is made only when it is played, and its id then holds the seed. */
  make(seed: number): Promise<{ readonly vaultId: string; readonly map: VaultMap }>
  /** If a game with that id came from this vault, the vault that makes that same game again. */
  again(vaultId: string): PlayableVault | undefined
}

export interface VaultSources {
  readonly t: Translate
  readonly library: VaultLibrary
  readonly dailies: Dailies
}

/** `plainSide` is in the id, and is the size of the mazes without doors that saved games may hold. */
const MAZES = [
  { size: 'small', side: 15, plainSide: 15 },
  { size: 'great', side: 31, plainSide: 50 },
] as const
/** No map file's name has a slash, so no other id is like these. */
const MAZE_GAME = /^(maze\/\d+)\/(\d+)(\/locked)?$/
const DAILY = /^daily\/(\d{4}-\d\d-\d\d)$/

export async function playableIn(sources: VaultSources): Promise<PlayableVault[]> {
  const { t, library, dailies } = sources
  const listed = (await library.list()).map((vault) => fromFile(t, vault))
  return [...listed, daily(sources, dailies.today), ...MAZES.map((size) => maze(t, size))]
}

export function isDaily({ id }: PlayableVault): boolean {
  return DAILY.test(id)
}

function fromFile(t: Translate, { id, title, about, map }: ListedVault): PlayableVault {
  const vault: PlayableVault = {
    id,
    title: contentText(t, `vault.${id}.title`, title),
    about: about && contentText(t, `vault.${id}.hint`, about),
    isRanked: map.goal !== undefined && walkableTiles(boxRound(map.entry, map.entities), map.entry) !== undefined,
    layout: () => layoutOf(map),
    make: () => Promise.resolve({ vaultId: id, map }),
    again: (vaultId) => (vaultId === id ? vault : undefined),
  }
  return vault
}

function daily(sources: VaultSources, date: string): PlayableVault {
  const { t, dailies } = sources
  const id = `daily/${date}`
  const isToday = date === dailies.today
  return {
    id,
    title: isToday ? t('vaults.daily.today') : t('vaults.daily.title', { date }),
    about: t('vaults.daily.about'),
    isRanked: isToday,
    make: async () => ({ vaultId: id, map: await dailies.mapOf(date) }),
    again(vaultId) {
      const day = DAILY.exec(vaultId)?.[1]
      return day === undefined ? undefined : daily(sources, day)
    },
  }
}

function maze(t: Translate, { size, side, plainSide }: (typeof MAZES)[number]): PlayableVault {
  const id = `maze/${plainSide}`
  const vault: PlayableVault = {
    id,
    title: t(`vaults.maze.${size}`),
    about: t('vaults.maze.locked'),
    isRanked: false,
    make: (seed) => Promise.resolve({ vaultId: `${id}/${seed}/locked`, map: generateLockedMaze(seed, side) }),
    again(vaultId) {
      const [, kind, seed = '', locked] = MAZE_GAME.exec(vaultId) ?? []
      if (kind !== id) return undefined
      if (locked) return { ...vault, make: () => vault.make(Number(seed)) }
      const plan = { width: plainSide, height: plainSide }
      return { ...vault, about: undefined, make: () => Promise.resolve({ vaultId, map: generateMaze(seed, plan) }) }
    },
  }
  return vault
}

/** Only the shipped vaults are known to be in order of hardness, so the admin's are used only if none is listed. */
export function vaultBehindDoor(vaults: readonly PlayableVault[], hardness: number): PlayableVault | undefined {
  const shipped = vaults.filter(({ id }) => SHIPPED_VAULTS.some((each) => each === id))
  const inOrder = shipped.length > 0 ? shipped : vaults.filter(({ id }) => !id.includes('/'))
  return inOrder[Math.floor(hardness * inOrder.length)]
}

/** The vault that makes a saved game afresh. Undefined if its file has gone. */
export function originOf(vaults: readonly PlayableVault[], vaultId: string): PlayableVault | undefined {
  return vaults.map((vault) => vault.again(vaultId)).find((vault) => vault !== undefined)
}

/** A button's argument is a hash of the id, so that it still means the same vault after an admin has added one. */
export function argumentFor({ id }: PlayableVault, mode: Mode = MODES[0]): number {
  const limit = Math.floor(MAX_ARGUMENT / MODES.length)
  const hash = id.split('').reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % (limit - 3), 0)
  return hash * MODES.length + MODES.indexOf(mode)
}

export function chosenAmong(
  vaults: readonly PlayableVault[],
  argument: number,
): { vault: PlayableVault; mode: Mode } | undefined {
  const mode = MODES[argument % MODES.length]
  const vault = vaults.find((each) => argumentFor(each, mode) === argument)
  return vault && mode && { vault, mode }
}
