// The vaults and mazes on offer.
import { contentText } from '../../messages/content-text.js'
import type { Translate } from '../../messages/translate.js'
import { generateMaze, MODES, type Mode, type VaultMap } from '../rules/index.js'
import { MAX_ARGUMENT } from '../../ports/dungeon-stage.js'
import { SHIPPED_VAULTS, type VaultLibrary } from './library.js'

export interface PlayableVault {
  readonly id: string
  readonly title: string
  readonly about: string | undefined
  /** A maze is made only when it is played, and its id then holds the seed. */
  make(seed: number): { readonly vaultId: string; readonly map: VaultMap }
}

const MAZES = [
  { size: 'small', side: 15 },
  { size: 'great', side: 50 },
] as const
/** No map file's name has a slash, so no other id starts like this. */
const MAZE_PREFIX = 'maze/'

export async function playableIn(t: Translate, library: VaultLibrary): Promise<PlayableVault[]> {
  const listed = await library.list()
  const vaults = listed.map(({ id, title, about, map }): PlayableVault => ({
    id,
    title: contentText(t, `vault.${id}.title`, title),
    about: about && contentText(t, `vault.${id}.hint`, about),
    make: () => ({ vaultId: id, map }),
  }))
  const mazes = MAZES.map(({ size, side }): PlayableVault => {
    const id = `${MAZE_PREFIX}${side}`
    return {
      id,
      title: t(`vaults.maze.${size}`),
      about: t('vaults.maze.about', { side }),
      make: (seed) => ({ vaultId: `${id}/${seed}`, map: generateMaze(seed, { width: side, height: side }) }),
    }
  })
  return [...vaults, ...mazes]
}

/** Only the shipped vaults are known to be in order of hardness, so the admin's are used only if none is listed. */
export function vaultBehindDoor(vaults: readonly PlayableVault[], hardness: number): PlayableVault | undefined {
  const shipped = vaults.filter(({ id }) => SHIPPED_VAULTS.some((each) => each === id))
  const ranked = shipped.length > 0 ? shipped : vaults.filter(({ id }) => !id.startsWith(MAZE_PREFIX))
  return ranked[Math.floor(hardness * ranked.length)]
}

/** The vault that a saved game was started from, with a maze's seed. Undefined if its file has gone. */
export function originOf(
  vaults: readonly PlayableVault[],
  vaultId: string,
): { vault: PlayableVault; seed: number } | undefined {
  const [, id = vaultId, seed = 0] = /^(maze\/\d+)\/(\d+)$/.exec(vaultId) ?? []
  const vault = vaults.find((each) => each.id === id)
  return vault && { vault, seed: Number(seed) }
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
