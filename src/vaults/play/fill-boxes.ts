// Turns scenery into as few boxes as it can, since each costs one `fill` command.
import { tileKey, type Tile } from '../../grid/grid.js'
import { boxRound, type TileBox } from '../rules/index.js'
import type { Box } from '../../ports/dungeon-stage.js'
import { isInFloor, SHAPES, type Piece } from './scenery.js'
import { boxOver, GALLERY_HEIGHT, type Arena } from './arena.js'

const FLOOR = 'polished_andesite'
/** Marks the middle of each bare tile. */
const STUD = 'chiseled_deepslate'
const SHELL = 'deepslate_tiles'
const CEILING = 2
const ROOF = GALLERY_HEIGHT + 3

/**
 * The whole vault. Every block inside its opaque shell is set, so nothing shows of what stood on the plot before,
 * whether or not this run of the plugin built it. Someone standing there always has a floor and a wall round them.
 */
export function boxesForVault(arena: Arena, pieces: Iterable<Piece>): Box[] {
  const { tiles } = arena
  const { from, to } = boxOver(arena, tiles, { low: -1, high: ROOF, insetX: -1, insetZ: -1 }, SHELL)
  const shell = [
    { from, to: { ...to, x: from.x } },
    { from, to: { ...to, z: from.z } },
    { from: { ...from, x: to.x }, to },
    { from: { ...from, z: to.z }, to },
    { from: { ...from, y: to.y }, to },
  ]
  const layer = (low: number, high: number, block: string): Box => boxOver(arena, tiles, { low, high }, block)
  return [
    layer(-1, -1, STUD),
    ...shell.map((side) => ({ ...side, block: SHELL })),
    layer(CEILING, CEILING, 'barrier'),
    layer(CEILING + 1, CEILING + 1, 'light[level=14]'),
    layer(CEILING + 2, ROOF - 1, 'air'),
    layer(GALLERY_HEIGHT - 1, GALLERY_HEIGHT - 1, 'barrier'),
    layer(0, CEILING - 1, 'air'),
    ...pavingOf(arena),
    ...runsOf([...pieces]).flatMap((run) => boxesOfRun(arena, run)),
  ]
}

export function boxesOfRun(arena: Arena, { area, piece, pieces }: PieceRun): Box[] {
  const { shape, block, stud } = piece
  const studs = stud ? pieces.map((each) => boxOver(arena, boxRound(each, []), SHAPES.stud, stud)) : []
  return [boxOver(arena, area, SHAPES[shape], block), ...studs]
}

/** The floor is first filled with studs. These strips then cover all but the middle block of each tile. */
function pavingOf(arena: Arena): Box[] {
  const { from, to } = boxOver(arena, arena.tiles, SHAPES.floor, FLOOR)
  return (['x', 'z'] as const).flatMap((axis) => {
    const strips: Box[] = []
    for (let edge = from[axis]; edge <= to[axis] + 1; edge += 3) {
      const first = Math.max(edge - 1, from[axis])
      const last = Math.min(edge, to[axis])
      strips.push({ from: { ...from, [axis]: first }, to: { ...to, [axis]: last }, block: FLOOR })
    }
    return strips
  })
}

export function boxesToClear(arena: Arena, piece: Piece): Box[] {
  const area = boxRound(piece, [])
  if (!isInFloor(piece)) return [boxOver(arena, area, SHAPES[piece.shape], 'air')]
  return [boxOver(arena, area, SHAPES.floor, FLOOR), boxOver(arena, area, SHAPES.stud, STUD)]
}

export interface PieceRun {
  readonly area: TileBox
  /** Any one of `pieces`, which are all alike. */
  readonly piece: Piece
  readonly pieces: readonly Piece[]
}

/** Joins neighbouring floors or walls of the same block into straight runs. */
export function runsOf(all: readonly Piece[]): PieceRun[] {
  const keyOf = ({ shape, block, stud }: Piece, tile: Tile): string => `${shape} ${block} ${stud} ${tileKey(tile)}`
  const left = new Map([...all].sort((a, b) => a.y - b.y || a.x - b.x).map((piece) => [keyOf(piece, piece), piece]))
  const runs: PieceRun[] = []
  for (const piece of left.values()) {
    const along = (x: number, y: number): Piece[] => {
      const line: Piece[] = []
      for (let next = piece as Piece | undefined; next; next = left.get(keyOf(piece, { x: next.x + x, y: next.y + y })))
        line.push(next)
      return line
    }
    const canJoin = piece.shape === 'floor' || piece.shape === 'wall'
    const across = canJoin || piece.shape === 'eastWestLine' ? along(1, 0) : [piece]
    const down = canJoin || piece.shape === 'northSouthLine' ? along(0, 1) : []
    const pieces = across.length >= down.length ? across : down
    for (const each of pieces) left.delete(keyOf(each, each))
    runs.push({ area: boxRound(piece, pieces), piece, pieces })
  }
  return runs
}
