import type { Tile } from '../../../grid/grid.js'
import { tilesOf, type MazeSpot } from '../../rules/index.js'

/** A square of one level that is built in one go, named by its top left tile. */
export type Patch = MazeSpot

export const PATCH_TILES = 8
/** It puts the hub in the middle of a patch, and a patch's border on a chunk's. */
const SHIFT = PATCH_TILES / 2

function startOf(coordinate: number): number {
  return Math.floor((coordinate + SHIFT) / PATCH_TILES) * PATCH_TILES - SHIFT
}

export function patchOf({ level, x, y }: MazeSpot): Patch {
  return { level, x: startOf(x), y: startOf(y) }
}

/** In tiles, and 0 for a tile of its own. */
function gapTo(patch: Patch, { x, y }: Tile): number {
  const gap = (start: number, at: number): number => Math.max(0, start - at, at - (start + PATCH_TILES - 1))
  return Math.hypot(gap(patch.x, x), gap(patch.y, y))
}

export function patchesWithin(centre: MazeSpot, reach: number): Patch[] {
  const patches: Patch[] = []
  for (let x = startOf(centre.x - reach); x <= centre.x + reach; x += PATCH_TILES) {
    for (let y = startOf(centre.y - reach); y <= centre.y + reach; y += PATCH_TILES) {
      patches.push({ level: centre.level, x, y })
    }
  }
  return patches.filter((patch) => gapTo(patch, centre) <= reach)
}

/** Whether they share a border or a corner, or are the same. */
export function areNeighbours(a: Patch, b: Patch): boolean {
  return a.level === b.level && Math.abs(a.x - b.x) <= PATCH_TILES && Math.abs(a.y - b.y) <= PATCH_TILES
}

export function spotsOf({ level, x, y }: Patch): MazeSpot[] {
  return tilesOf({ x, y, width: PATCH_TILES, height: PATCH_TILES }).map((tile) => ({ level, ...tile }))
}
