import type { Range } from '../../../core/dice.js'
import { floorOf, HUB, mazeOf, tilesApart, type Spot, type World } from '../../../dungeon/depths/index.js'
import { waysFrom } from './ways.js'

/** In tiles. It gives them time to see where they are. */
const BREATHING_SPACE = 5

/** Where Dread leaves its catch: so many steps from the hub, on plain floor, and out of danger if that can be had. */
export function wakingSpot(world: World, level: number, { min, max }: Range, roll: number): Spot | undefined {
  const maze = mazeOf(world)
  const { monsters, traps } = floorOf(world, level)
  const spots = [...waysFrom(HUB, max, (tile, way) => maze.edge(level, tile, way) !== 'wall')]
    .filter(({ steps }) => steps.length >= min)
    .map(({ end }) => ({ level, ...end }))
    .filter((spot) => !maze.connectorAt(spot) && traps.every((trap) => tilesApart(trap, spot) > 0))
  const quiet = spots.filter((spot) => monsters.every((monster) => tilesApart(monster, spot) > BREATHING_SPACE))
  const choices = quiet.length > 0 ? quiet : spots
  return choices[Math.floor(roll * choices.length)]
}
