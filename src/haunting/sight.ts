import { cellOf, offsetTo, shifted, type Point } from '../core/space.js'
import type { Terrain } from './terrain.js'

const EYE_HEIGHT = 1.62
/** Dread's head, chest and shins. Seeing any of them is seeing it. */
const BODY_HEIGHTS = [1.7, 1.1, 0.4]
const AXES = ['x', 'y', 'z'] as const

/** Whether nothing opaque hides a figure from a player, given the feet of each. Unloaded blocks hide nothing. */
export function isInSight(terrain: Terrain, player: Point, figure: Point): boolean {
  const eye = shifted(player, 0, EYE_HEIGHT, 0)
  return BODY_HEIGHTS.some((height) => isOpenBetween(terrain, eye, shifted(figure, 0, height, 0)))
}

/** Walks every cell that the line passes through, so that it cannot slip between two blocks that meet at an edge. */
function isOpenBetween(terrain: Terrain, from: Point, to: Point): boolean {
  const line = offsetTo(from, to)
  const cell = { ...cellOf(from) }
  const exitAlong = (axis: keyof Point): number =>
    line[axis] === 0 ? Infinity : (cell[axis] + (line[axis] > 0 ? 1 : 0) - from[axis]) / line[axis]

  for (;;) {
    const axis = AXES.reduce((first, other) => (exitAlong(other) < exitAlong(first) ? other : first))
    if (exitAlong(axis) >= 1) return true
    cell[axis] += Math.sign(line[axis])
    if (terrain.blockAt(cell)?.opaque) return false
  }
}
