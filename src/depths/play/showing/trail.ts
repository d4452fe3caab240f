import { isSameTile, stepFrom, type Direction, type Tile } from '../../../grid/grid.js'
import { walksFrom } from '../../../grid/walks.js'
import type { DungeonStage, Puff } from '../../../ports/dungeon-stage.js'
import { lockOnDoor, mazeOf, tilesApart, type MazeSpot, type World } from '../../rules/index.js'
import { pointAt } from '../layout.js'

/** It keeps the search to about a millisecond. From further off, a bearing has to do. */
const MOST_STEPS = 48

/** Shows one player a puff on the next tile of a shortest walk, through no lock and over no chute. */
export function showTrail(
  stage: DungeonStage,
  world: World,
  walker: MazeSpot & { readonly id: string },
  to: Tile,
  puff: Puff,
): void {
  if (tilesApart(walker, to) > MOST_STEPS) return
  const { id, level, x, y } = walker
  const maze = mazeOf(world)
  const isOpen = (from: Tile, direction: Direction): boolean =>
    maze.edge(level, from, direction) !== 'wall' &&
    !lockOnDoor(world, level, from, direction) &&
    maze.connectorAt({ level, ...stepFrom(from, direction) })?.kind !== 'chute'
  for (const { end, steps } of walksFrom({ x, y }, MOST_STEPS, isOpen)) {
    if (!isSameTile(end, to)) continue
    if (steps[0]) stage.showParticles(id, puff, pointAt({ level, ...steps[0] }, [0, 1, 0]))
    return
  }
}
