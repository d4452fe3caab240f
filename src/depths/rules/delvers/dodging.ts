import { diceOver, type RandomState } from '../../../core/random-state.js'
import { DIRECTIONS, isSameTile, stepFrom, type Direction, type Tile } from '../../../grid/grid.js'
import type { Maze } from '../maze/maze.js'
import type { PlayerView } from '../view.js'
import type { Style } from './styles.js'

/** To see the flames, and then to get over the tile's edge. */
const REACTION_MS = 750

/** The step that takes it out from under a blow. It makes up its mind once for each blow. */
export function dodge(
  maze: Maze,
  delver: { readonly style: Style; readonly random: RandomState; seenBlowMs: number },
  view: PlayerView,
  nowMs: number,
  telegraphMs: number,
): Direction | undefined {
  const blows = view.monsters.flatMap(({ blow }) => blow ?? [])
  const blowOn = (tile: Tile) => blows.find(({ tiles }) => tiles.some((each) => isSameTile(each, tile)))
  const blow = blowOn(view)
  if (!blow || nowMs < blow.landsAtMs - telegraphMs + REACTION_MS || delver.seenBlowMs === blow.landsAtMs)
    return undefined
  delver.seenBlowMs = blow.landsAtMs
  if (diceOver(delver.random).roll('dodge') >= delver.style.dodges) return undefined
  return DIRECTIONS.find((way) => maze.edge(view.level, view, way) !== 'wall' && !blowOn(stepFrom(view, way)))
}
