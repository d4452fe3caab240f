// Where a vault's tiles lie in the dungeon dimension.
import type { Cell, Point } from '../../core/space.js'
import type { Tile } from '../../grid/grid.js'
import { grown, heightOf, stepsOutside, stretchedTo, widthOf, type TileBox } from '../rules/index.js'
import type { Box } from '../../ports/dungeon-stage.js'

/** Wide enough that someone can lean into a boulder's or a door's tile, and is seen on each tile that they cross. */
export const TILE_BLOCKS = 3
export const MAX_TILES_ACROSS = 64
/** The feet of someone who looks down on the vault from its gallery, above those of someone on its floor. */
export const GALLERY_HEIGHT = 7
/** Room to walk round a map that has no walls, and behind a boulder on its edge. */
const MARGIN_TILES = 2

export interface Arena {
  /** The tiles that can be walked on. A wall stands round them. */
  readonly tiles: TileBox
  /** The north-west block of the arena, at the height of a player's feet. */
  readonly corner: Cell
}

/** The map with a margin, or undefined if that is too large for a plot. A game saved elsewhere may have its player outside the map. */
export function walkableTiles(bounds: TileBox, player: Tile): TileBox | undefined {
  const tiles = stretchedTo(grown(bounds, MARGIN_TILES), player)
  return Math.max(widthOf(tiles), heightOf(tiles)) <= MAX_TILES_ACROSS + 2 * MARGIN_TILES ? tiles : undefined
}

export function isInArena({ tiles }: Arena, tile: Tile): boolean {
  return stepsOutside(tiles, tile) === 0
}

export function middleOf({ tiles, corner }: Arena, { x, y }: Tile, height = 0): Point {
  return {
    x: corner.x + (x - tiles.left + 0.5) * TILE_BLOCKS,
    y: corner.y + height,
    z: corner.z + (y - tiles.top + 0.5) * TILE_BLOCKS,
  }
}

/** Where a point is in fractions of a tile, with each tile's middle at whole numbers. */
export function tilePositionOf({ tiles, corner }: Arena, { x, z }: Point): Tile {
  return { x: tiles.left + (x - corner.x) / TILE_BLOCKS - 0.5, y: tiles.top + (z - corner.z) / TILE_BLOCKS - 0.5 }
}

export interface Extent {
  /** Heights above the feet, so the floor is -1. */
  readonly low: number
  readonly high: number
  /** Blocks left out on both sides. */
  readonly insetX?: number
  readonly insetZ?: number
}

export function boxOver({ tiles, corner }: Arena, area: TileBox, extent: Extent, block: string): Box {
  const { low, high, insetX = 0, insetZ = 0 } = extent
  const x = (tile: number): number => corner.x + (tile - tiles.left) * TILE_BLOCKS
  const z = (tile: number): number => corner.z + (tile - tiles.top) * TILE_BLOCKS
  return {
    from: { x: x(area.left) + insetX, y: corner.y + low, z: z(area.top) + insetZ },
    to: { x: x(area.right + 1) - 1 - insetX, y: corner.y + high, z: z(area.bottom + 1) - 1 - insetZ },
    block,
  }
}
