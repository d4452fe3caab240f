import { seededDice, type Dice } from '../../../core/dice.js'
import { InputError } from '../../../core/errors.js'
import { DIRECTIONS, isSameTile, stepFrom, type Tile } from '../../../grid/grid.js'
import { grown, indexIn, stepsOutside, tileAt, type TileBox } from '../board/box.js'
import { MAP_LIMITS, type MapEntity, type VaultMap } from '../map.js'

export interface MazePlan {
  /** Both count the walls round the maze, whose top left corner is (0, 0). */
  readonly width?: number
  readonly height?: number
  /** By default the top left and bottom right corners inside the walls. */
  readonly start?: Tile
  readonly end?: Tile
}

const DEFAULT_SIDE = 50
const MIN_SIDE = 3

/** A maze whose goal is its exit. Throws an `InputError` for a plan that cannot be built. */
export function generateMaze(seed: number | string, plan: MazePlan = {}): VaultMap {
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE } = plan
  const { start = { x: 1, y: 1 }, end = { x: width - 2, y: height - 2 } } = plan
  const box = { left: 0, top: 0, right: width - 1, bottom: height - 1 }
  checkSize(width, height)
  checkEnds(grown(box, -1), start, end)

  const open = carve(box, start, seededDice(seed, 'maze'))
  // Rooms lie an even number of tiles from the start. An end that lies between them is joined to the nearest.
  const joint = { x: end.x + (Math.abs(start.x - end.x) % 2) * Math.sign(start.x - end.x), y: end.y }
  open.add(indexIn(box, end)).add(indexIn(box, joint))

  const entities: MapEntity[] = []
  for (let index = 0; index < width * height; index++) {
    if (!open.has(index)) entities.push({ type: 'wall', ...tileAt(box, index) })
  }
  entities.push({ type: 'exit', x: end.x, y: end.y })
  return { entry: start, entities, goal: { goal: 'exit' }, spawns: true }
}

/** Randomised Prim. Returns the indexes of the open tiles. */
function carve(box: TileBox, start: Tile, dice: Dice): Set<number> {
  const inside = grown(box, -1)
  const open = new Set<number>()
  const frontier = [{ passage: start, room: start }]
  while (frontier.length > 0) {
    const [next] = frontier.splice(Math.floor(dice.roll('maze') * frontier.length), 1)
    if (!next || open.has(indexIn(box, next.room))) continue
    open.add(indexIn(box, next.passage)).add(indexIn(box, next.room))
    for (const direction of DIRECTIONS) {
      const passage = stepFrom(next.room, direction)
      const room = stepFrom(passage, direction)
      if (stepsOutside(inside, room) === 0 && !open.has(indexIn(box, room))) frontier.push({ passage, room })
    }
  }
  return open
}

function checkSize(width: number, height: number): void {
  const { cellsAcross, entities } = MAP_LIMITS
  const fits = (side: number): boolean => Number.isInteger(side) && side >= MIN_SIDE && side <= cellsAcross
  if (fits(width) && fits(height) && width * height <= entities) return
  throw new InputError(
    `A maze cannot be ${width} by ${height}. Give sides of ${MIN_SIDE} to ${cellsAcross}, and at most ${entities} cells.`,
  )
}

function checkEnds(inside: TileBox, start: Tile, end: Tile): void {
  const fits = (tile: Tile): boolean =>
    Number.isInteger(tile.x) && Number.isInteger(tile.y) && stepsOutside(inside, tile) === 0
  if (fits(start) && fits(end) && !isSameTile(start, end)) return
  throw new InputError(
    `A maze's start and end must be two different cells inside its walls, from (1, 1) to (${inside.right}, ${inside.bottom}).`,
  )
}
