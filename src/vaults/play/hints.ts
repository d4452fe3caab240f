// How much of a win a hint gives away: the next few steps, up to the first that is not plain walking.
import { stepFrom, tileKey, type Direction, type Tile } from '../../grid/grid.js'
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import { copyOf, playScriptStep, type ScriptStep, type VaultGame } from '../rules/index.js'
import { noun } from './names.js'

const MAX_MOVES = 5

/** A tile to step into. */
export interface Waypoint extends Tile {
  readonly direction: Direction
  /** Whether a boulder or a door stands there now. */
  readonly isTaken: boolean
}

/** Empty if the win does not begin with a move. No tile comes twice, so that each can be marked. */
export function waypointsOf(game: VaultGame, steps: readonly ScriptStep[], content: Content): Waypoint[] {
  const ahead = copyOf(game)
  const waypoints = new Map<string, Waypoint>()
  for (const step of steps.slice(0, MAX_MOVES)) {
    if (typeof step !== 'string' || step === 'wait') break
    const tile = stepFrom(ahead.player.tile, step)
    if (waypoints.has(tileKey(tile))) break
    waypoints.set(tileKey(tile), { ...tile, direction: step, isTaken: game.board.terrain.isSolid(tile) })
    playScriptStep(ahead, step, content)
  }
  return [...waypoints.values()]
}

/** For a win that does not begin with a move. */
export function actionHint(t: Translate, game: VaultGame, steps: readonly ScriptStep[], content: Content): string {
  const [step] = steps
  if (typeof step !== 'object') {
    const count = [...steps, undefined].findIndex((each) => each !== 'wait')
    return t('vaults.hint.wait', { count })
  }
  if ('use' in step) return t('vaults.hint.use', { name: noun(t, step.use, content) })
  if ('build' in step) return t('vaults.hint.build', { name: noun(t, step.build, content) })
  if ('rewind' in step) return t('vaults.hint.rewind', { count: step.rewind })
  if (typeof step.interact === 'string')
    return t('vaults.hint.dealWithNearest', { name: noun(t, step.interact, content) })
  return t('vaults.hint.dealWithOther', { name: noun(t, game.board.get(step.interact)?.type ?? '', content) })
}
