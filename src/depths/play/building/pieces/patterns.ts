// A patch is a chequer of tiles, edges and the corners between them. These are the places that one layer fills.
import type { PieceLayer } from '../../../../ports/dungeon-stage.js'
import { EDGE, TILE_BLOCKS, type Offset } from '../../layout.js'
import { PATCH_TILES } from '../patches.js'

const PATCH_BLOCKS = PATCH_TILES * TILE_BLOCKS

const upTo = (end: number, step: number): number[] => Array.from({ length: end / step }, (_, index) => index * step)

/** The four sides, each from one corner up to the next. */
const round = (along: number): Offset[] => [
  [along, 0, 0],
  [PATCH_BLOCKS, 0, along],
  [PATCH_BLOCKS - along, 0, PATCH_BLOCKS],
  [0, 0, PATCH_BLOCKS - along],
]

export const PATTERNS: Readonly<Record<PieceLayer['pattern'], readonly Offset[]>> = {
  single: [[0, 0, 0]],
  grid: upTo(PATCH_BLOCKS, TILE_BLOCKS).flatMap((south) =>
    upTo(PATCH_BLOCKS, TILE_BLOCKS).map((east): Offset => [east, 0, south]),
  ),
  // The edges come first, since furniture on a corner reaches into them.
  border: [EDGE, 0].flatMap((start) => upTo(PATCH_BLOCKS, TILE_BLOCKS).flatMap((along) => round(start + along))),
}
