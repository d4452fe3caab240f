// What a short search can tell the author of a map.
import type { Content } from '../../grid/content.js'
import { DEFAULT_SEED, proveHopeless, searchForWin, startGame, turnsOfSolution } from '../../vaults/rules/index.js'
import type { VaultMap, Work } from '../../vaults/rules/index.js'
import { finishWithin } from './time-limit.js'

const MAX_STATES = 30_000
const MAX_SECONDS = 3

export interface Finding {
  readonly field: string
  readonly message: string
}

export function winnabilityFindings(map: VaultMap, content: Content): Finding[] {
  if (turnsOfSolution(map, content) !== undefined) return []
  const spoilt =
    'this does not win in standard mode, so it sets no par. Remove it, or paste in the steps of `dread vault solve`.'
  const proof = finishWithin(MAX_SECONDS, whyUnwinnable(map, content))
  return [
    ...(map.solution ? [{ field: 'solution', message: spoilt }] : []),
    ...(proof ? [{ field: 'goal-condition', message: proof }] : []),
  ]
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
