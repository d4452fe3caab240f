import type { Cell, Point } from '../core/space.js'
import { fallFrom, movesAlong, pathTowards, type Move } from './paths.js'
import type { Terrain } from './terrain.js'

type Axis = 'x' | 'z'

export interface Gait {
  /** Blocks that it may still walk. */
  stride: number
  /** Set after a step that the next one could make a diagonal with. */
  lastAxis: Axis | undefined
}

/** Two steps at right angles cost what the diagonal would. Otherwise anyone could stroll away to the south-east. */
const SECOND_HALF_OF_DIAGONAL = Math.SQRT2 - 1

/** Spends the stride on whole steps towards the victim, so that Dread is never left in the air, until it comes into view. */
export function walk(
  gait: Gait,
  start: Cell,
  victim: Point,
  terrain: Terrain,
  isInView: (cell: Cell) => boolean,
): Move[] {
  const cells = fallFrom(terrain, start) ?? []
  for (const step of pathTowards(terrain, cells.at(-1) ?? start, victim)) {
    const axis = step.at(-1)?.x === (cells.at(-1) ?? start).x ? 'z' : 'x'
    const isDiagonal = gait.lastAxis !== undefined && gait.lastAxis !== axis
    const cost = step.length - 1 + (isDiagonal ? SECOND_HALF_OF_DIAGONAL : 1)
    if (cost > gait.stride || isInView(cells.at(-1) ?? start)) return movesAlong(terrain, start, cells)
    gait.stride -= cost
    gait.lastAxis = isDiagonal ? undefined : axis
    cells.push(...step)
  }
  // It has nowhere further to go, and must not save up a leap for when it has.
  gait.stride = Math.min(gait.stride, 1)
  return movesAlong(terrain, start, cells)
}
