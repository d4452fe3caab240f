// Where the Depths' tiles are in the dimension. A tile is three blocks of floor, and the fourth is its edge.
import { footing, shifted, type Cell, type Point } from '../../core/space.js'
import type { Tile } from '../../grid/grid.js'
import type { MazeDoor, MazeSpot } from '../rules/index.js'
import { DEPTHS_TOP_Y, LEVEL_HEIGHT } from '../../ports/dimension.js'
import type { Box } from '../../ports/dungeon-stage.js'

export const TILE_BLOCKS = 4
/** From a tile's middle block to its edges. */
export const EDGE = TILE_BLOCKS / 2
/** Heights count from the feet, so the floor is at -1. */
export const CEILING = LEVEL_HEIGHT - 2
export const TOP = CEILING - 1

/** The edge between two tiles, named from the tile to its left or above it, as a door is. */
export type TileEdge = Omit<MazeDoor, 'lockable'>
/** East, up and south of a tile's middle. */
export type Offset = readonly [number, number, number]
type Span = readonly [number, number]

function middleOf({ level, x, y }: MazeSpot): Cell {
  return { x: x * TILE_BLOCKS + EDGE, y: DEPTHS_TOP_Y - level * LEVEL_HEIGHT + 1, z: y * TILE_BLOCKS + EDGE }
}

export function pointAt(spot: MazeSpot, offset: Offset = [0, 0, 0]): Point {
  return shifted(footing(middleOf(spot)), ...offset)
}

/** That many blocks from a tile's middle towards another tile's, and that many up. */
export function pointTowards(spot: MazeSpot, to: Tile, blocks: number, up: number): Point {
  const share = blocks / (Math.hypot(to.x - spot.x, to.y - spot.y) || 1)
  return pointAt(spot, [(to.x - spot.x) * share, up, (to.y - spot.y) * share])
}

/** The reverse of `pointAt`, in tiles and their fractions. */
export function spotAt({ x, z }: Point, level: number): MazeSpot {
  const origin = pointAt({ level, x: 0, y: 0 })
  return { level, x: (x - origin.x) / TILE_BLOCKS, y: (z - origin.z) / TILE_BLOCKS }
}

export function boxAt(spot: MazeSpot, block: string, from: Offset, to: Offset = from): Box {
  return { from: shifted(middleOf(spot), ...from), to: shifted(middleOf(spot), ...to), block }
}

export function pointOn(edge: TileEdge, up = 0): Point {
  return pointAt(edge, edge.side === 'right' ? [EDGE, up, 0] : [0, up, EDGE])
}

/** `along` counts blocks from the middle of the edge. */
export function boxOn(edge: TileEdge, block: string, along: Span, up: Span): Box {
  const corner = (end: 0 | 1): Offset =>
    edge.side === 'right' ? [EDGE, up[end], along[end]] : [along[end], up[end], EDGE]
  return boxAt(edge, block, corner(0), corner(1))
}

export function isOnLevel(point: Point, level: number): boolean {
  const height = point.y - middleOf({ level, x: 0, y: 0 }).y
  return height > -1 && height < CEILING
}

/** An edge belongs to the tile that they came from, so someone who sways in a doorway makes no moves. */
export function tileUnder(point: Point, last: MazeSpot): Tile {
  const middle = pointAt(last)
  const steps = (blocks: number): number => (Math.abs(blocks) <= EDGE + 0.5 ? 0 : Math.round(blocks / TILE_BLOCKS))
  return { x: last.x + steps(point.x - middle.x), y: last.y + steps(point.z - middle.z) }
}

/** On the tile's own floor, where no wall can ever be. */
export function isWellInside(point: Point, spot: MazeSpot): boolean {
  const { x, z } = pointAt(spot)
  return isOnLevel(point, spot.level) && Math.max(Math.abs(point.x - x), Math.abs(point.z - z)) < EDGE - 0.5
}
