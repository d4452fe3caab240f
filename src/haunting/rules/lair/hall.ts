// The lair is one open, square hall, with a fire in the middle of each wall. Points count blocks from its middle.
import { groundDistance, shifted, type Point } from '../../../core/space.js'

/** From the middle to the last block of floor. */
export const HALL_REACH = 10

const at = (x: number, z: number): Point => ({ x, y: 0, z })

export const MIDDLE = at(0, 0)
export const ENTRANCE = at(5, 7)
/** They stand in niches, so nothing in the hall hides Dread or gets in its way. */
export const FIRES = [at(0, -HALL_REACH - 1), at(HALL_REACH + 1, 0), at(0, HALL_REACH + 1), at(-HALL_REACH - 1, 0)]
/** Where Dread can reappear. */
export const POSTS = [-8, 0, 8].flatMap((x) => [-8, 0, 8].map((z) => at(x, z)))

/** A negative number of blocks leads away. It never goes past the target, or through a wall. */
export function stepTowards(from: Point, to: Point, blocks: number): Point {
  const gap = groundDistance(from, to)
  if (gap === 0) return from
  const share = Math.min(1, blocks / gap)
  const { x, z } = shifted(from, (to.x - from.x) * share, 0, (to.z - from.z) * share)
  const inside = (along: number): number => Math.max(-HALL_REACH, Math.min(HALL_REACH, along))
  return at(inside(x), inside(z))
}
