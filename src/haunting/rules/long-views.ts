// Where a figure can stand far off and still be seen.
import type { Range } from '../../core/dice.js'
import { cellOf, direction, distance, footing, shifted, turnBetween, yawTowards } from '../../core/space.js'
import type { Cell, Point, Pose } from '../../core/space.js'
import { isInPlainSight } from './sight.js'
import { ahead, bestOf, HEADINGS, isOnScreen, uprightFace } from './staging.js'
import { canStand, type Terrain } from './terrain.js'

/** A multiple of four, so that one runs along any tunnel. At 40 blocks they are four blocks apart. */
const RAYS = 64
const MAX_CLIMB = 10
const MAX_DESCENT = 24
/** A ray that has gone through this much rock is not coming out anywhere in sight. */
const MAX_BURIED_COLUMNS = 3
const CHEST_HEIGHT = 1.1
/** Any further, and the frame of a pane is wide enough to hide it. */
const FARTHEST_THROUGH_GLASS = 14
/** Just past the edge of the screen, where a small turn finds it. */
const BEST_TURN = 70

/** What each merit of a spot is worth, in blocks away from the distance that is wanted. */
const WORTH = { offScreen: 12, degreeOfTurn: 0.04, cover: 3, blockOfHeight: 0.5, mostForHeight: 4 }

export interface WantedView {
  /** In blocks. */
  readonly range: Range
  readonly wanted: number
  /** Which side of the player is favoured: 1 for their right, and -1 for their left. */
  readonly side: 1 | -1
  /** Whether it may appear before their eyes, if there is nowhere else. */
  readonly mayBeOnScreen: boolean
}

/** A floor in plain sight, for choice just off the screen, beside a trunk or a wall, and above the player. */
export function spotInView(terrain: Terrain, player: Pose, view: WantedView): Cell | undefined {
  const floors = floorsAlongRays(terrain, player.position, view.range)
  return bestOf(
    floors.filter((cell) => view.mayBeOnScreen || !isOnScreen(player, footing(cell))),
    (cell) => meritOf(terrain, player, cell, view),
    (cell) => isWhollyInView(terrain, player.position, cell),
  )
}

/** By night only its face shows, and by day a face with no body is too small to notice. */
function isWhollyInView(terrain: Terrain, player: Point, cell: Cell): boolean {
  const parts = [uprightFace(terrain, cell), shifted(footing(cell), 0, CHEST_HEIGHT, 0)]
  const seenThrough = distance(footing(cell), player) > FARTHEST_THROUGH_GLASS ? withoutWindows(terrain) : terrain
  return parts.every((part) => isInPlainSight(seenThrough, player, part))
}

function withoutWindows(terrain: Terrain): Terrain {
  return {
    blockAt(cell) {
      const block = terrain.blockAt(cell)
      return block?.feature === 'glass' ? { ...block, opaque: true } : block
    },
  }
}

function meritOf(terrain: Terrain, player: Pose, cell: Cell, { wanted, side }: WantedView): number {
  const feet = footing(cell)
  const hasCover = HEADINGS.some((heading) => terrain.blockAt(ahead(cell, heading, 1, 1))?.opaque)
  return (
    (isOnScreen(player, feet) ? 0 : WORTH.offScreen) +
    (hasCover ? WORTH.cover : 0) +
    Math.min(WORTH.mostForHeight, WORTH.blockOfHeight * (feet.y - player.position.y)) -
    WORTH.degreeOfTurn * turnBetween(player.yaw + side * BEST_TURN, yawTowards(player.position, feet)) -
    Math.abs(distance(feet, player.position) - wanted)
  )
}

/** Follows the ground outwards in every direction, which reads a few thousand blocks where a box would read 100,000. */
function floorsAlongRays(terrain: Terrain, player: Point, range: Range): Cell[] {
  const centre = footing(cellOf(player))
  const floors: Cell[] = []
  for (let ray = 0; ray < RAYS; ray++) {
    const along = direction((360 * ray) / RAYS)
    let height = centre.y
    let buried = 0
    for (let blocks = 1; blocks <= range.max && buried < MAX_BURIED_COLUMNS; blocks++) {
      const cell = { ...cellOf(ahead(centre, along, blocks)), y: height }
      const floor = floorOfColumn(terrain, cell)
      buried = !floor && terrain.blockAt(cell)?.opaque !== false ? buried + 1 : 0
      if (!floor) continue
      height = floor.y
      const gap = distance(footing(floor), player)
      if (gap >= range.min && gap <= range.max) floors.push(floor)
    }
  }
  return floors
}

/** Where someone would stand who fell from a cell, or climbed out of it. A treetop is not ground. */
function floorOfColumn(terrain: Terrain, cell: Cell): Cell | undefined {
  const isOpen = (height: number): boolean => {
    const block = terrain.blockAt(shifted(cell, 0, height, 0))
    return block?.kind === 'clear' || block?.feature === 'leaves'
  }
  let height = 0
  if (isOpen(0)) while (height > -MAX_DESCENT && isOpen(height - 1)) height--
  else while (height < MAX_CLIMB && !isOpen(height)) height++
  const floor = shifted(cell, 0, height, 0)
  return !isOpen(height - 1) && canStand(terrain, floor) ? floor : undefined
}
