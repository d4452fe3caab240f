// What walls and locked doors allow: walking, reaching and seeing. An unlocked door stands open.
import { directionTo, DIRECTIONS, isSameTile, stepFrom, type Direction, type Tile } from '../common/grid.js'
import type { Moment } from './moment.js'
import { isWithin, type Spot } from './places.js'
import type { Lock } from './state.js'
import { floorOf } from './world.js'

export function lockOnDoor({ world }: Moment, level: number, from: Tile, direction: Direction): Lock | undefined {
  const named = direction === 'left' || direction === 'up' ? stepFrom(from, direction) : from
  const side = direction === 'left' || direction === 'right' ? 'right' : 'down'
  return floorOf(world, level).locks.find(
    (lock) => isSameTile(lock, named) && lock.target.kind === 'door' && lock.target.side === side,
  )
}

export function isOpen(moment: Moment, level: number, from: Tile, direction: Direction): boolean {
  const edge = moment.maze.edge(level, from, direction)
  return edge === 'open' || (edge === 'door' && !lockOnDoor(moment, level, from, direction))
}

export function openWays(moment: Moment, level: number, from: Tile): Direction[] {
  return DIRECTIONS.filter((direction) => isOpen(moment, level, from, direction))
}

/** On the same tile, or on the next with nothing shut between. */
export function canReach(moment: Moment, from: Spot, to: Spot): boolean {
  if (from.level !== to.level || !isWithin(from, to, 1)) return false
  const direction = directionTo(from, to)
  return direction === undefined || isOpen(moment, from.level, from, direction)
}

/** Along the line between the tiles' middles. Where that meets a corner, one way round it is enough. */
export function canSee(moment: Moment, from: Spot, to: Spot, radius: number): boolean {
  if (from.level !== to.level || !isWithin(from, to, radius)) return false
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  const across = to.x > from.x ? 'right' : 'left'
  const along = to.y > from.y ? 'down' : 'up'
  const open = (tile: Tile, direction: Direction): boolean => isOpen(moment, from.level, tile, direction)
  const openRound = (tile: Tile, first: Direction, second: Direction): boolean =>
    open(tile, first) && open(stepFrom(tile, first), second)

  for (let tile: Tile = from; !isSameTile(tile, to);) {
    const lead = (2 * Math.abs(tile.x - from.x) + 1) * height - (2 * Math.abs(tile.y - from.y) + 1) * width
    if (lead === 0) {
      if (!openRound(tile, across, along) && !openRound(tile, along, across)) return false
      tile = stepFrom(stepFrom(tile, across), along)
    } else {
      const direction = lead < 0 ? across : along
      if (!open(tile, direction)) return false
      tile = stepFrom(tile, direction)
    }
  }
  return true
}
