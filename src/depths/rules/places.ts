import type { Tile } from '../../grid/grid.js'

/** A tile of one level. Levels count down from 1. */
export interface MazeSpot extends Tile {
  readonly level: number
}

/** A chunk's column and row. */
export type ChunkAt = MazeSpot

const CHUNK_BITS = 5
export const CHUNK_TILES = 1 << CHUNK_BITS
/** Chunks are shifted by half their width, which puts the hub in the middle of one and not at the corner of four. */
const CHUNK_SHIFT = CHUNK_TILES / 2

export const HUB: Tile = { x: 0, y: 0 }
/** The hub is the square room that reaches this far from its middle, where the altar stands. */
export const HUB_REACH = 1

export function isInHub({ x, y }: Tile): boolean {
  return Math.abs(x) <= HUB_REACH && Math.abs(y) <= HUB_REACH
}

/** A copy of the place alone, for an event or a record that must not follow whoever stands there. */
export function spotOf({ level, x, y }: MazeSpot): MazeSpot {
  return { level, x, y }
}

export function spotKey({ level, x, y }: MazeSpot): string {
  return `${level},${x},${y}`
}

export function spotOn(level: number, { x, y }: Tile): MazeSpot {
  return { level, x, y }
}

export function tilesApart(a: Tile, b: Tile): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
}

export function isWithin(a: Tile, b: Tile, radius: number): boolean {
  return isInCircle(a.x - b.x, a.y - b.y, radius)
}

/** For hot loops. `isWithin` is called with so many shapes of object that V8 cannot optimise its field reads. */
export function isInCircle(dx: number, dy: number, radius: number): boolean {
  return dx * dx + dy * dy <= radius * radius
}

/** It shifts in place of dividing, since every look along a passage asks for several. */
export function chunkIndex(coordinate: number): number {
  return Math.floor(coordinate + CHUNK_SHIFT) >> CHUNK_BITS
}

/** The lowest coordinate in a column or row of chunks. */
export function chunkStart(index: number): number {
  return index * CHUNK_TILES - CHUNK_SHIFT
}

export function chunkOf({ level, x, y }: MazeSpot): ChunkAt {
  return { level, x: chunkIndex(x), y: chunkIndex(y) }
}

/** It is safe as a file's name. */
export function chunkKey({ level, x, y }: ChunkAt): string {
  return `${level}_${x}_${y}`
}

/** Every chunk with a tile in the circle, row after row. It is asked so often that it makes no list. */
export function eachChunkWithin(
  centreX: number,
  centreY: number,
  radius: number,
  visit: (x: number, y: number) => void,
): void {
  const left = chunkIndex(centreX - radius)
  const right = chunkIndex(centreX + radius)
  const bottom = chunkIndex(centreY + radius)
  for (let y = chunkIndex(centreY - radius); y <= bottom; y++) {
    for (let x = left; x <= right; x++) if (isInCircle(gapTo(x, centreX), gapTo(y, centreY), radius)) visit(x, y)
  }
}

function gapTo(index: number, coordinate: number): number {
  return Math.max(0, chunkStart(index) - coordinate, coordinate - chunkStart(index + 1) + 1)
}

/** A number for a chunk of one level. Near the hub it is a small integer, which maps hash fastest. */
export function chunkNumber(x: number, y: number): number {
  return x * 2 ** 20 + y
}
