import { DIRECTIONS, OPPOSITES, stepFrom, type Direction, type Tile } from '../../grid/grid.js'
import { anyOf, rolled, type RuleContext } from './context.js'
import { isLineClear, isOpen } from './line-of-sight.js'
import { HUB, isWithin, spotOn, type MazeSpot } from './places.js'
import { isActive, type Crowd } from './crowds.js'
import type { DepthsPlayer } from './state.js'

/** Clear of the hub, and of every ladder and chute. */
export function isPlainFloor({ maze }: RuleContext, spot: MazeSpot): boolean {
  return !isWithin(spot, HUB, maze.plan.hubClearance) && !maze.connectorAt(spot)
}

/** Whether a player would see something appear there, or all but stand on it. */
export function isWatched(context: RuleContext, { index }: Crowd, spot: MazeSpot): boolean {
  const { population, regions } = context.rules
  const { level, x, y } = spot
  return (
    index.someTileWithin(x, y, population.spawnClearance, () => true) ||
    index.someTileWithin(x, y, regions.sightRadius, (from) => isLineClear(context, level, from.x, from.y, x, y))
  )
}

/**
 * The end of a random walk from the player, unless it is unfit to spawn on. In a maze the player is likelier to come
 * across such a tile than one that is merely near.
 */
export function spawnSpotNear(context: RuleContext, crowd: Crowd, player: DepthsPlayer): MazeSpot | undefined {
  const { level } = player
  let tile: Tile = { x: player.x, y: player.y }
  let back: Direction | undefined
  for (let steps = rolled(context, context.rules.population.spawnSteps, 'ramble'); steps > 0; steps--) {
    const { x, y } = tile
    const onward = DIRECTIONS.filter((direction) => direction !== back && isOpen(context, level, x, y, direction))
    const direction: Direction | undefined = anyOf(context, onward, 'ramble') ?? back
    if (!direction) break
    tile = stepFrom(tile, direction)
    back = OPPOSITES[direction]
  }
  const spot = spotOn(level, tile)
  return isFitToSpawn(context, crowd, spot) ? spot : undefined
}

export function isFitToSpawn(context: RuleContext, crowd: Crowd, spot: MazeSpot): boolean {
  return isPlainFloor(context, spot) && isActive(context, crowd, spot) && !isWatched(context, crowd, spot)
}
