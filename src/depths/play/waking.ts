import type { Range } from '../../core/dice.js'
import { isSameTile } from '../../grid/grid.js'
import { floorOf, HUB, mazeOf, tilesApart, type MazeSpot, type World } from '../rules/index.js'
import { walksFrom } from '../../grid/walks.js'

/** In tiles. It gives them time to see where they are. */
const BREATHING_SPACE = 5

/**
 * Where Dread leaves its catch: so many steps from the hub, on plain floor, and out of danger if that can be had.
 * Someone who was `last` further out than that goes back there, or being caught would be a lift home with their loot.
 */
export function wakingSpot(world: World, last: MazeSpot, { min, max }: Range, roll: number): MazeSpot | undefined {
  const { level, x, y } = last
  const maze = mazeOf(world)
  const { monsters, traps } = floorOf(world, level)
  const walks = [...walksFrom(HUB, max, (tile, direction) => maze.edge(level, tile, direction) !== 'wall')]
  if (!walks.some(({ end }) => isSameTile(end, last))) return { level, x, y }
  const spots = walks
    .filter(({ steps }) => steps.length >= min)
    .map(({ end }) => ({ level, ...end }))
    .filter((spot) => !maze.connectorAt(spot) && traps.every((trap) => tilesApart(trap, spot) > 0))
  const quiet = spots.filter((spot) => monsters.every((monster) => tilesApart(monster, spot) > BREATHING_SPACE))
  const choices = quiet.length > 0 ? quiet : spots
  return choices[Math.floor(roll * choices.length)]
}
