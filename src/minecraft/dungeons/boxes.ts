import type { Cell, Point } from '../../core/space.js'
import type { Box } from '../../plugin/dungeons/stage.js'

const FILL_LIMIT = 32_768
const AXES = ['x', 'y', 'z'] as const

/** The same blocks, in boxes that one `fill` can each take, with their lowest corners first. */
export function withinFillLimit({ from: a, to: b, block }: Box): Box[] {
  const corner = (pick: typeof Math.min): Cell => ({ x: pick(a.x, b.x), y: pick(a.y, b.y), z: pick(a.z, b.z) })
  const [from, to] = [corner(Math.min), corner(Math.max)]
  const length = (axis: (typeof AXES)[number]): number => to[axis] - from[axis] + 1
  if (!(length('x') * length('y') * length('z') > FILL_LIMIT)) return [{ from, to, block }]
  const longest = AXES.reduce((best, axis) => (length(axis) > length(best) ? axis : best))
  const middle = Math.floor((from[longest] + to[longest]) / 2)
  return [
    { from, to: { ...to, [longest]: middle }, block },
    { from: { ...from, [longest]: middle + 1 }, to, block },
  ].flatMap(withinFillLimit)
}

/** The lowest corner of each chunk that a box from `withinFillLimit` reaches into. */
export function chunksUnder({ from, to }: Omit<Box, 'block'>): Cell[] {
  const chunks: Cell[] = []
  for (let x = from.x & ~15; x <= to.x; x += 16) {
    for (let z = from.z & ~15; z <= to.z; z += 16) chunks.push({ x, y: 0, z })
  }
  return chunks
}

/** The lowest corner of a point's chunk. */
export function chunkAt({ x, z }: Point): Cell {
  return { x: Math.floor(x) & ~15, y: 0, z: Math.floor(z) & ~15 }
}
