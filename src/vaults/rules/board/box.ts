import type { Tile } from '../../../grid/grid.js'

/** A rectangle of tiles, its edges included. */
export interface TileBox {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export function boxRound(first: Tile, others: readonly Tile[]): TileBox {
  return others.reduce(stretchedTo, { left: first.x, top: first.y, right: first.x, bottom: first.y })
}

export function stretchedTo({ left, top, right, bottom }: TileBox, { x, y }: Tile): TileBox {
  return { left: Math.min(left, x), top: Math.min(top, y), right: Math.max(right, x), bottom: Math.max(bottom, y) }
}

export function grown({ left, top, right, bottom }: TileBox, tiles: number): TileBox {
  return { left: left - tiles, top: top - tiles, right: right + tiles, bottom: bottom + tiles }
}

export function widthOf({ left, right }: TileBox): number {
  return right - left + 1
}

export function heightOf({ top, bottom }: TileBox): number {
  return bottom - top + 1
}

/** 0 for a tile inside. */
export function stepsOutside({ left, top, right, bottom }: TileBox, { x, y }: Tile): number {
  return Math.max(left - x, 0, x - right) + Math.max(top - y, 0, y - bottom)
}

export function nearestInside({ left, top, right, bottom }: TileBox, { x, y }: Tile): Tile {
  return { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top), bottom) }
}

/** A tile's place in the box, counted in reading order from 0. */
export function indexIn(box: TileBox, { x, y }: Tile): number {
  return (y - box.top) * widthOf(box) + (x - box.left)
}

export function tileAt(box: TileBox, index: number): Tile {
  return { x: box.left + (index % widthOf(box)), y: box.top + Math.floor(index / widthOf(box)) }
}

/** Where enemies may walk on a map with no walls round it. */
export function roamingBox(bounds: TileBox, player: Tile): TileBox {
  return grown(stretchedTo(bounds, player), 1)
}

/** Row by row. */
export function tilesIn(box: TileBox): Tile[] {
  return Array.from({ length: widthOf(box) * heightOf(box) }, (_, index) => tileAt(box, index))
}
