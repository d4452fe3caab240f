// Which way a player should look to see the puzzle.
import { yawTowards, type Facing } from '../../core/space.js'
import { DIRECTIONS, OFFSETS, stepFrom, tileKey, type Tile } from '../../grid/grid.js'
import type { View } from '../rules/index.js'

const FLOOR_PITCH = 12
const GALLERY_PITCH = 35

/** Along the open way that leads most nearly to the middle of the pieces. */
export function facingOnFloor(view: View): Facing {
  const walls = new Set(view.entities.filter(({ type }) => type === 'wall').map(tileKey))
  const { x, y } = towardsPieces(view)
  const ways = DIRECTIONS.filter((way) => !walls.has(tileKey(stepFrom(view.player, way)))).map((way) => OFFSETS[way])
  const [best = OFFSETS.up] = ways.sort((a, b) => b.x * x + b.y * y - (a.x * x + a.y * y))
  return { yaw: yawOf(best), pitch: FLOOR_PITCH }
}

export function facingFromGallery(view: View): Facing {
  return { yaw: yawOf(towardsPieces(view)), pitch: GALLERY_PITCH }
}

function towardsPieces({ entities, player }: View): Tile {
  const pieces = entities.filter(({ type }) => type !== 'wall')
  const sum = (axis: keyof Tile): number => pieces.reduce((total, piece) => total + piece[axis] - player[axis], 0)
  return { x: sum('x'), y: sum('y') }
}

function yawOf({ x, y }: Tile): number {
  return yawTowards({ x: 0, y: 0, z: 0 }, { x, y: 0, z: y })
}
