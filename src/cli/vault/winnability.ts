// What a short search can tell the author of a map.
import type { Content } from '../../grid/content.js'
import {
  CREATURE_TYPES,
  DEFAULT_SEED,
  finish,
  proveHopeless,
  searchForWin,
  startGame,
  turnsOfSolution,
  winBy,
} from '../../vaults/rules/index.js'
import type { VaultMap, Work } from '../../vaults/rules/index.js'
import { finishWithin } from '../../vaults/terminal/time-limit.js'

const MAX_STATES = 30_000
const MAX_SECONDS = 3
const SPOILT_IN_HARD_MODE =
  'this does not win in hard mode. Remove it, or paste in the steps of `dread vault solve --mode hard`.'
const SHUT_IN_HARD_MODE = 'with these, the map cannot be won in hard mode. Move or remove what is in the way.'

export interface Finding {
  readonly field: string
  readonly message: string
}

export function winnabilityFindings(map: VaultMap, content: Content): Finding[] {
  const isSolved = turnsOfSolution(map, content) !== undefined
  const spoilt =
    'this does not win in standard mode, so it sets no par. Remove it, or paste in the steps of `dread vault solve`.'
  const proof = finishWithin(MAX_SECONDS, proofAgainst(map, isSolved, content))
  return [
    ...(map.solution && !isSolved ? [{ field: 'solution', message: spoilt }] : []),
    ...(isHardSolutionSpoilt(map, content) ? [{ field: 'hard-solution', message: SPOILT_IN_HARD_MODE }] : []),
    ...(proof ? [proof] : []),
  ]
}

function isHardSolutionSpoilt(map: VaultMap, content: Content): boolean {
  if (!map.hardSolution) return false
  return finish(winBy(startGame(map, 'hard', DEFAULT_SEED, content), map.hardSolution, content)) === undefined
}

function* proofAgainst(map: VaultMap, isSolved: boolean, content: Content): Work<Finding | undefined> {
  const message = isSolved ? undefined : yield* whyUnwinnable(map, content)
  if (message) return { field: 'goal-condition', message }
  return (yield* isShutInHardMode(map, content)) ? { field: 'hard-entities', message: SHUT_IN_HARD_MODE } : undefined
}

function* isShutInHardMode(map: VaultMap, content: Content): Work<boolean> {
  // The proof leaves enemies out, so it can find nothing new if they are all that hard mode adds.
  if (!map.hardEntities?.some(({ type }) => !CREATURE_TYPES.some((creature) => creature === type))) return false
  return yield* proveHopeless(startGame(map, 'hard', DEFAULT_SEED, content), content, MAX_STATES)
}

function* whyUnwinnable(map: VaultMap, content: Content): Work<string | undefined> {
  if (!map.goal) return undefined
  const game = startGame(map, 'standard', DEFAULT_SEED, content)
  if (yield* proveHopeless(game, content, MAX_STATES)) {
    return 'the map cannot be won: no steps meet this goal, even with no enemies about. Open a way, or change the goal.'
  }
  // Timed spawns give a map more states than could be tried.
  if (map.spawns) return undefined
  const { outcome } = yield* searchForWin(game, content, { maxStates: MAX_STATES })
  if (outcome !== 'unwinnable') return undefined
  return 'the map cannot be won in standard mode with the default seed, which ranked games use. Give the player more to fight with, or fewer to fight.'
}
