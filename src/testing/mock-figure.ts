import { cellKey, cellOf, direction, distance, footing, offsetTo, shifted } from '../core/space.js'
import type { Cell, Place, Point } from '../core/space.js'
import { USUAL_APPEARANCE, type Appearance } from '../haunting/rules/appearance.js'
import type { Sighting } from '../haunting/rules/stalking.js'
import type { Move } from '../haunting/rules/paths.js'
import type { Reach } from '../haunting/rules/reach.js'
import { WATCH_RANGE, type Figure } from '../ports/game-server.js'
import type { MockPlayer } from './mock-player.js'
import type { MockWorld } from './mock-world.js'

const BODY_HEIGHT = 1.8
const HALF_WIDTH = 0.3

/** A Dread standing in a `MockServer`. Its guards look at the world as it is, whatever the plugin last saw. */
export class MockFigure implements Figure, Place {
  readonly id: number
  readonly victim: string
  /** Every cell that it has stood in or passed, in order. */
  readonly trail: Cell[]
  /** Every appearance that it has had, in order. */
  readonly appearances: Appearance[]
  /** The cells that it has jumped to, which are in `trail` too. */
  readonly jumps: Cell[] = []
  /** The game times at which it swung its limbs, turned its head to its victim, and put its face in theirs. */
  readonly strides: number[] = []
  readonly gazes: number[] = []
  readonly confrontations: number[] = []
  position: Point

  constructor(
    figure: Figure,
    readonly dimension: string,
    cell: Cell,
    public yaw: number,
    appearance = USUAL_APPEARANCE,
  ) {
    this.id = figure.id
    this.victim = figure.victim
    this.trail = [cell]
    this.appearances = [appearance]
    this.position = footing(cell)
  }

  get appearance(): Appearance {
    return this.appearances.at(-1) ?? USUAL_APPEARANCE
  }

  jump(cell: Cell, yaw: number): void {
    this.yaw = yaw
    this.position = footing(cell)
    this.jumps.push(cell)
    this.trail.push(cell)
  }

  move(world: MockWorld, moves: readonly Move[], yaw: number): void {
    this.yaw = yaw
    for (const { from, to, through } of moves) {
      if (cellKey(from) !== cellKey(cellOf(this.position)) || !world.isAsSeen(through, this.dimension)) return
      this.position = footing(to)
      this.trail.push(to)
    }
  }

  sighting(players: readonly MockPlayer[], viewAngle: number): Sighting {
    const near = players.filter(
      ({ pose }) => pose.dimension === this.dimension && distance(pose.position, this.position) <= WATCH_RANGE,
    )
    const victim = near.find(({ uuid }) => uuid === this.victim)
    const facing = near.filter((player) => !player.isVanished && this.isFacedBy(player, viewAngle))
    return {
      figure: this.position,
      victim: victim?.pose.position,
      victimIsFacing: facing.some((player) => player === victim),
      onlookers: facing.filter((player) => player !== victim).map(({ pose }) => pose.position),
    }
  }

  reaches(world: MockWorld, { pose }: MockPlayer, { victimCell, through }: Reach): boolean {
    return (
      pose.dimension === this.dimension &&
      touches(pose.position, victimCell) &&
      touches(this.position, through[0]?.cell ?? victimCell) &&
      world.isAsSeen(through, this.dimension)
    )
  }

  /** Their eyes are as high above their feet as its own, so the line between the feet will do. */
  isFacedBy({ pose, condition }: MockPlayer, viewAngle: number): boolean {
    if (condition.gameMode === 'spectator' || !condition.alive) return false
    const look = direction(pose.yaw, pose.pitch)
    const line = offsetTo(pose.position, this.position)
    const along = look.x * line.x + look.y * line.y + look.z * line.z
    return along >= distance(pose.position, this.position) * Math.cos((viewAngle * Math.PI) / 360)
  }
}

/** Whether any of a body is in a cell, which is how the game's selectors test for a volume. */
function touches(feet: Point, cell: Cell): boolean {
  const low = shifted(feet, -HALF_WIDTH, 0, -HALF_WIDTH)
  const high = shifted(feet, HALF_WIDTH, BODY_HEIGHT, HALF_WIDTH)
  return (['x', 'y', 'z'] as const).every((axis) => low[axis] < cell[axis] + 1 && high[axis] > cell[axis])
}
