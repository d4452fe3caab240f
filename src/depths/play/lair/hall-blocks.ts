// What the lair is built of. Every level's height is taken by its maze, so the hall stands by itself, sealed, in the
// gap between the top level and the vaults.
import { footing, shifted, type Cell, type Point } from '../../../core/space.js'
import { FIRES, HALL_REACH, MIDDLE } from '../../../haunting/rules/lair/hall.js'
import { DEPTHS_TOP_Y } from '../../../ports/dimension.js'
import type { Box } from '../../../ports/dungeon-stage.js'
import type { Offset } from '../layout.js'

const WALL = HALL_REACH + 1
/** Heights count from the feet. */
const CEILING = 6
const RIBS = [-8, -4, 4, 8]

/** The hall, at one place in the dimension. */
export class Hall {
  private readonly middle: Cell

  /** It is centred over the hubs, which the world border always leaves room round. */
  constructor(hub: Point) {
    this.middle = { x: Math.floor(hub.x), y: DEPTHS_TOP_Y + 2, z: Math.floor(hub.z) }
  }

  toWorld({ x, y, z }: Point): Point {
    return shifted(footing(this.middle), x, y, z)
  }

  fromWorld(point: Point): Point {
    const { x, y, z } = this.toWorld(MIDDLE)
    return shifted(point, -x, -y, -z)
  }

  holds(point: Point): boolean {
    const { x, y, z } = this.fromWorld(point)
    return Math.max(Math.abs(x), Math.abs(z)) < WALL + 0.5 && y > -1 && y < CEILING
  }

  /** A pale floor, walls and ribs, against which a dark figure stands out from anywhere. */
  boxes(): Box[] {
    const square = (block: string, reach: number, low: number, high = low): Box =>
      this.box(block, [-reach, low, -reach], [reach, high, reach])
    const walls = (block: string, reach: number, low: number, high: number): Box[] =>
      [-reach, reach].flatMap((side) => [
        this.box(block, [side, low, -reach], [side, high, reach]),
        this.box(block, [-reach, low, side], [reach, high, side]),
      ])
    return [
      square('sculk', WALL + 1, -1),
      square('sculk', WALL + 1, CEILING),
      ...walls('sculk', WALL + 1, 0, CEILING - 1),
      ...walls('sculk', WALL, 0, CEILING - 1),
      ...walls('dead_brain_coral_block', WALL, 0, 3),
      square('dead_tube_coral_block', HALL_REACH - 1, -1),
      square('sculk', 4, -1),
      square('calcite', 3, -1),
      this.box('calcite', [-HALL_REACH, -1, 0], [HALL_REACH, -1, 0]),
      this.box('calcite', [0, -1, -HALL_REACH], [0, -1, HALL_REACH]),
      square('crying_obsidian', 1, -1),
      ...RIBS.flatMap((along) => this.rib(along)),
      ...[-6, 6].flatMap((x) => [-6, 6].map((z) => this.box('light[level=13]', [x, 2, z]))),
      this.box('light[level=13]', [0, 3, 0]),
      ...FIRES.flatMap((fire) => [this.inWall('calcite', fire, 2, 0, 3), ...this.fire(fire, false)]),
    ]
  }

  /** Soul campfires alone are too dim for their going out to be seen across the hall. */
  fire(at: Point, isLit: boolean): Box[] {
    return [
      this.inWall(`soul_campfire[lit=${isLit}]`, at, 1, 1),
      this.inWall(isLit ? 'light[level=15]' : 'air', at, 1, 2),
    ]
  }

  /** It reaches `along` the wall each way from a point in it. */
  private inWall(block: string, { x, z }: Point, along: number, low: number, high = low): Box {
    const east = x === 0 ? along : 0
    const south = z === 0 ? along : 0
    return this.box(block, [x - east, low, z - south], [x + east, high, z + south])
  }

  /** Up the east and west walls and across the ceiling, with a post in each of the other two walls. */
  private rib(along: number): Box[] {
    return [
      this.box('bone_block', [-WALL, CEILING - 1, along], [WALL, CEILING - 1, along]),
      ...[-WALL, WALL].flatMap((side) => [
        this.box('bone_block', [side, 0, along], [side, CEILING - 1, along]),
        this.box('bone_block', [along, 0, side], [along, CEILING - 1, side]),
      ]),
    ]
  }

  private box(block: string, from: Offset, to: Offset = from): Box {
    return { from: shifted(this.middle, ...from), to: shifted(this.middle, ...to), block }
  }
}
