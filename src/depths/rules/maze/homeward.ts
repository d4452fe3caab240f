import type { Tile } from '../../../grid/grid.js'
import { HUB, type ChunkAt } from '../places.js'
import { cellBeside, cellNumber, CELLS, DOOR, OPEN, oppositeSide, sideAt, SIDE_OF, SIDES, type Sides } from './cells.js'

const UNREACHED = -1
const ARRIVED = 4

/**
 * For each cell, the side by which to leave it for the hub. Away from the hub's chunk it leads into a chunk that is
 * nearer, so the way is found at any distance without a search. It passes no lockable door and crosses no chute.
 */
export function homewardSides(at: ChunkAt, sides: Sides, chutes: readonly Tile[]): Int8Array {
  const exits = new Int8Array(CELLS).fill(UNREACHED)
  const queue: number[] = []
  const reach = (cell: number, exit: number): void => {
    if (exits[cell] !== UNREACHED) return
    exits[cell] = exit
    queue.push(cell)
  }
  const inwards = [
    ...(at.x === 0 ? [] : [at.x > 0 ? SIDE_OF.left : SIDE_OF.right]),
    ...(at.y === 0 ? [] : [at.y > 0 ? SIDE_OF.up : SIDE_OF.down]),
  ]
  if (inwards.length === 0) reach(cellNumber(HUB), ARRIVED)
  for (const side of inwards) {
    for (let cell = 0; cell < CELLS; cell++) {
      if (cellBeside(cell, side) === undefined && sideAt(sides, cell, side) === OPEN) reach(cell, side)
    }
  }
  const chuteCells = chutes.map(cellNumber)
  for (const cell of queue) {
    if (chuteCells.includes(cell)) continue
    for (const side of SIDES) {
      const other = cellBeside(cell, side)
      const kind = sideAt(sides, cell, side)
      if (other !== undefined && (kind === OPEN || kind === DOOR)) reach(other, oppositeSide(side))
    }
  }
  return exits
}
