// A chunk's tiles by number, row after row, which keeps carving and searching free of allocation.
import { DIRECTIONS, type Direction, type Tile } from '../../../grid/grid.js'
import { chunkIndex, chunkStart, CHUNK_TILES, type ChunkAt } from '../places.js'

export const CELLS = CHUNK_TILES * CHUNK_TILES

export const WALL = 0
export const OPEN = 1
export const DOOR = 2
/** A door that the maze is connected without. */
export const LOCKABLE_DOOR = 3

/** Four entries for each cell, in the order of `DIRECTIONS`. */
export type Sides = Uint8Array

export const SIDE_OF: Readonly<Record<Direction, number>> = { up: 0, right: 1, down: 2, left: 3 }
export const SIDES = DIRECTIONS.map((direction) => SIDE_OF[direction])

export function oppositeSide(side: number): number {
  return (side + 2) % 4
}

/** Comparing is several times quicker than looking up `SIDE_OF` by a name that varies. */
export function sideOf(direction: Direction): number {
  if (direction === 'up') return SIDE_OF.up
  return direction === 'right' ? SIDE_OF.right : direction === 'down' ? SIDE_OF.down : SIDE_OF.left
}

export function cellNumber({ x, y }: Tile): number {
  return cellAt(x, y)
}

export function cellAt(x: number, y: number): number {
  return (y - chunkStart(chunkIndex(y))) * CHUNK_TILES + x - chunkStart(chunkIndex(x))
}

export function tileOfCell(at: ChunkAt, cell: number): Tile {
  return { x: chunkStart(at.x) + (cell % CHUNK_TILES), y: chunkStart(at.y) + Math.floor(cell / CHUNK_TILES) }
}

/** Undefined past the chunk's border. */
export function cellBeside(cell: number, side: number): number | undefined {
  if (side === SIDE_OF.up) return cell >= CHUNK_TILES ? cell - CHUNK_TILES : undefined
  if (side === SIDE_OF.down) return cell < CELLS - CHUNK_TILES ? cell + CHUNK_TILES : undefined
  if (side === SIDE_OF.left) return cell % CHUNK_TILES > 0 ? cell - 1 : undefined
  return (cell + 1) % CHUNK_TILES > 0 ? cell + 1 : undefined
}

export function sideAt(sides: Sides, cell: number, side: number): number {
  return sides[cell * 4 + side] ?? WALL
}

/** Sets an edge as both of its cells see it. */
export function setSide(sides: Sides, cell: number, side: number, kind: number): void {
  sides[cell * 4 + side] = kind
  const other = cellBeside(cell, side)
  if (other !== undefined) sides[other * 4 + oppositeSide(side)] = kind
}
