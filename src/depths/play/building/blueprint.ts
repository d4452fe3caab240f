// The layers of one patch. Nothing solid goes where someone is standing, so a patch can be built again over itself or
// over an earlier version's. Its border is a wall until the patch beyond is there too.
import { shifted, type Point } from '../../../core/space.js'
import type { Maze, MazeSpot } from '../../rules/index.js'
import type { Box, PieceLayer } from '../../../ports/dungeon-stage.js'
import { boxAt, EDGE, isOnLevel, pointAt, TILE_BLOCKS, type Offset, type TileEdge } from '../layout.js'
import { Decorator } from './decorator.js'
import { patchOf, type Patch } from './patches.js'
import { COMMON, PIECES, type Piece } from './pieces/catalogue.js'
import { PATTERNS } from './pieces/patterns.js'

export interface BuildContext {
  readonly maze: Maze
  readonly isBuilt: (spot: MazeSpot) => boolean
  /** Where players are, who may be on what an earlier run built. */
  readonly standing: readonly Point[]
}

interface Blueprint {
  /** Shut on every side. */
  readonly shell: PieceLayer[]
  /** The borders with the patches beside it, for once the shell is known to stand. */
  readonly openings: PieceLayer[]
}

/** A tile, its east or south edge, or its south-east corner. */
interface Place extends MazeSpot {
  readonly part: 'tile' | TileEdge['side'] | 'corner'
}

const MIDDLES: Readonly<Record<Place['part'], Offset>> = {
  tile: [0, 0, 0],
  right: [EDGE, 0, 0],
  down: [0, 0, EDGE],
  corner: [EDGE, 0, EDGE],
}
/** From a piece's middle to the middle of a player who touches its furthest block. */
const TOUCHING = 1.8

export function blueprintOf(patch: Patch, { maze, isBuilt, standing }: BuildContext): Blueprint {
  const decorator = new Decorator(maze, patch)
  const { kit } = decorator
  const players = standing.filter((point) => isOnLevel(point, patch.level))
  const isStoodIn = (place: Place): boolean => {
    const { x, z } = pointAt(place, MIDDLES[place.part])
    return players.some((at) => Math.abs(at.x - x) < TOUCHING && Math.abs(at.z - z) < TOUCHING)
  }
  const isOpen = ({ part, ...spot }: Place): boolean =>
    part === 'corner' ? decorator.isFreeCorner(spot) : part === 'tile' || maze.edge(spot.level, spot, part) !== 'wall'
  const beyond = (place: Place): MazeSpot[] => tilesAround(place).filter((spot) => !isIn(patch, spot))
  const isOutermost = (place: Place): boolean => beyond(place).length === 3
  const isJoined = (place: Place): boolean => !isOutermost(place) && beyond(place).every(isBuilt)

  const finished = (place: Place): Piece => {
    const { part, ...spot } = place
    if (part === 'tile') return decorator.tile(spot)
    if (part !== 'corner') return decorator.edge({ ...spot, side: part })
    return isStoodIn(place) && isOpen(place) ? COMMON.bareCorner : decorator.corner(spot)
  }
  const sealed = (place: Place): Piece => {
    const { part, ...spot } = place
    if (isJoined(place) || part === 'tile') return COMMON.nothing
    // Four patches meet at an outermost corner, so it is always a post and nobody can be in it.
    if (!isOutermost(place) && isStoodIn(place) && isOpen(place)) return COMMON.nothing
    return part === 'corner' ? decorator.post(spot) : kit.seal[part]
  }
  const layer = (pattern: PieceLayer['pattern'], start: Offset, choose: (place: Place) => Piece): PieceLayer => ({
    pattern,
    origin: boxAt(patch, 'air', start).from,
    pieces: PATTERNS[pattern].map(
      ([east, , south]) => choose(placeAt(patch, start[0] + east, start[2] + south)).number,
    ),
  })
  const border = (choose: (place: Place) => Piece): PieceLayer => layer('border', [-EDGE, 0, -EDGE], choose)

  const shell = [
    layer('single', MIDDLES.tile, () => kit.groundwork),
    border(sealed),
    ...Object.values(MIDDLES).map((start) =>
      layer('grid', start, (place) => (beyond(place).length > 0 ? COMMON.nothing : finished(place))),
    ),
    layer('grid', MIDDLES.tile, (place) => decorator.fitting(place)),
  ]
  const openings = border((place) => (isJoined(place) ? finished(place) : COMMON.nothing))
  return { shell, openings: openings.pieces.some((number) => number !== COMMON.nothing.number) ? [openings] : [] }
}

/** The blocks that the layers come to. */
export function boxesOf(layers: readonly PieceLayer[]): Box[] {
  return layers.flatMap(({ pattern, origin, pieces }) =>
    PATTERNS[pattern].flatMap((offset, index) => {
      const middle = shifted(origin, ...offset)
      const shape = PIECES[pieces[index] ?? COMMON.nothing.number]?.shape ?? []
      return shape.map((fill) => ({ ...fill, from: shifted(middle, ...fill.from), to: shifted(middle, ...fill.to) }))
    }),
  )
}

/** What lies that many blocks from the middle of a patch's first tile. */
function placeAt({ level, x, y }: Patch, east: number, south: number): Place {
  const isBetweenColumns = east % TILE_BLOCKS !== 0
  const isBetweenRows = south % TILE_BLOCKS !== 0
  const part = isBetweenColumns ? (isBetweenRows ? 'corner' : 'right') : isBetweenRows ? 'down' : 'tile'
  return { level, x: x + Math.floor(east / TILE_BLOCKS), y: y + Math.floor(south / TILE_BLOCKS), part }
}

function tilesAround({ level, x, y, part }: Place): MazeSpot[] {
  const [east, , south] = MIDDLES[part]
  const rows = south === 0 ? [y] : [y, y + 1]
  return (east === 0 ? [x] : [x, x + 1]).flatMap((column) => rows.map((row) => ({ level, x: column, y: row })))
}

function isIn(patch: Patch, spot: MazeSpot): boolean {
  const { x, y } = patchOf(spot)
  return x === patch.x && y === patch.y
}
