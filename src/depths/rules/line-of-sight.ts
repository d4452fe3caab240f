// What walls and locked doors allow: walking, reaching and seeing. An unlocked door stands open.
import { directionTo, type Direction, type Tile } from '../../grid/grid.js'
import type { RuleContext } from './context.js'
import { isInCircle, isWithin, type MazeSpot } from './places.js'
import type { Lock, World } from './state.js'
import { floorOf } from './world.js'

export function lockOnDoor(world: World, level: number, from: Tile, direction: Direction): Lock | undefined {
  const x = direction === 'left' ? from.x - 1 : from.x
  const y = direction === 'up' ? from.y - 1 : from.y
  const side = direction === 'left' || direction === 'right' ? 'right' : 'down'
  for (const lock of floorOf(world, level).locks) {
    if (lock.x === x && lock.y === y && lock.target.kind === 'door' && lock.target.side === side) return lock
  }
  return undefined
}

export function isOpen(context: RuleContext, level: number, x: number, y: number, direction: Direction): boolean {
  const edge = context.maze.edgeAt(level, x, y, direction)
  return edge === 'open' || (edge === 'door' && !lockOnDoor(context.world, level, { x, y }, direction))
}

/** On the same tile, or on the next with nothing shut between. */
export function canReach(context: RuleContext, from: MazeSpot, to: MazeSpot): boolean {
  if (from.level !== to.level || !isWithin(from, to, 1)) return false
  const direction = directionTo(from, to)
  return direction === undefined || isOpen(context, from.level, from.x, from.y, direction)
}

export function canSee(context: RuleContext, from: MazeSpot, to: MazeSpot, radius: number): boolean {
  const { level, x: fromX, y: fromY } = from
  const { x: toX, y: toY } = to
  if (level !== to.level || !isInCircle(toX - fromX, toY - fromY, radius)) return false
  return isLineClear(context, level, fromX, fromY, toX, toY)
}

/** Along the line between the tiles' middles. Where that meets a corner, one way round it is enough. */
export function isLineClear(
  context: RuleContext,
  level: number,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): boolean {
  const width = Math.abs(toX - fromX)
  const height = Math.abs(toY - fromY)
  const across = toX > fromX ? 'right' : 'left'
  const along = toY > fromY ? 'down' : 'up'
  const dx = toX > fromX ? 1 : -1
  const dy = toY > fromY ? 1 : -1

  for (let x = fromX, y = fromY; x !== toX || y !== toY;) {
    const lead = (2 * Math.abs(x - fromX) + 1) * height - (2 * Math.abs(y - fromY) + 1) * width
    const isClear =
      (lead <= 0 && isOpen(context, level, x, y, across) && (lead < 0 || isOpen(context, level, x + dx, y, along))) ||
      (lead >= 0 && isOpen(context, level, x, y, along) && (lead > 0 || isOpen(context, level, x, y + dy, across)))
    if (!isClear) return false
    if (lead <= 0) x += dx
    if (lead >= 0) y += dy
  }
  return true
}
