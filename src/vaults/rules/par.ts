// A vault's par, and the stars that a ranked win earns against it.
import type { Content } from '../../grid/content.js'
import type { VaultMap } from './map.js'
import { DEFAULT_SEED, startGame } from './play.js'
import { winBy } from './solver/replay.js'
import { searchForWin } from './solver/search.js'
import { finish, type Work } from './work.js'

export const MAX_STARS = 3
const TWO_STARS_OVER_PAR = 1.5
const MAX_STATES = 50_000

/** Undefined if the map has no solution, or if a change to the map or to the content has spoilt it. */
export function turnsOfSolution(map: VaultMap, content: Content): number | undefined {
  return map.solution && finish(winBy(startGame(map, 'standard', DEFAULT_SEED, content), map.solution, content))?.turns
}

/** The turns of the map's own solution, or else of the solver's. Undefined if neither wins. */
export function* parOf(map: VaultMap, content: Content): Work<number | undefined> {
  const known = turnsOfSolution(map, content)
  if (known !== undefined || !map.goal) return known
  const game = startGame(map, 'standard', DEFAULT_SEED, content)
  const result = yield* searchForWin(game, content, { maxStates: MAX_STATES })
  return result.outcome === 'won' ? result.turns : undefined
}

export function twoStarTurns(par: number): number {
  return Math.floor(par * TWO_STARS_OVER_PAR)
}

export function starsFor(turns: number, par: number | undefined): number {
  if (par === undefined || turns > twoStarTurns(par)) return 1
  return turns <= par ? MAX_STARS : 2
}
