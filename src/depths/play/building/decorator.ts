import { seededDice, weightedChoice, type Dice } from '../../../core/dice.js'
import { DIRECTIONS, isSameTile, stepFrom, type Direction, type Tile } from '../../../grid/grid.js'
import { hazardAt, HUB, isInHub, regionAt, spotKey, type Edge, type Maze, type MazeSpot } from '../../rules/index.js'
import type { TileEdge } from '../layout.js'
import type { Patch } from './patches.js'
import { COMMON, KITS, type Kit, type Piece, type RoomKit } from './pieces/catalogue.js'

/** What share of the tiles has each fitting. Those with none are the dark between the pools of light. */
const FITTINGS = [
  { kind: 'torch', weight: 0.15 },
  { kind: 'lamp', weight: 0.05 },
  { kind: 'ornament', weight: 0.1 },
  { kind: 'none', weight: 0.7 },
] as const
const BEACON_CHANCE = 0.2
const ARCH_CHANCE = 0.4

interface FurnishedRoom {
  readonly kit: RoomKit
  /** The tile at whose south-east corner the centrepiece stands. */
  readonly centre: Tile
}

/** Chooses the pieces of one patch. Asked in the same order, it always chooses the same. */
export class Decorator {
  readonly kit: Kit
  private readonly dice: Dice
  private readonly rooms = new Map<object, FurnishedRoom>()

  constructor(
    private readonly maze: Maze,
    patch: Patch,
  ) {
    this.kit = KITS[regionAt(patch.level).id]
    this.dice = seededDice(maze.plan.seed, `builder/${spotKey(patch)}`)
  }

  tile(spot: MazeSpot): Piece {
    if (isInHub(spot)) return COMMON.bareTile
    if (hazardAt(this.maze, spot)) return this.kit.hazard
    return this.roomOf([spot])?.kit.tile ?? this.anyOf(this.kit.pavings).piece
  }

  edge(edge: TileEdge): Piece {
    const { kit, dice } = this
    const { side } = edge
    const kind = this.kindOf(edge, side)
    if (kind === 'door') return kit.door[side]
    if (kind === 'wall') return this.anyOf(kit.walls).sided[dice.roll('face') < 0.5 ? side : BEHIND[side]]
    const ends = [edge, { ...edge, ...stepFrom(edge, side) }]
    if (ends.every(isInHub)) return COMMON.bareEdge[side]
    const isWayIntoRoom = ends.some((end) => this.maze.roomAt(end))
    const hasArch = isWayIntoRoom || dice.roll('arch') < ARCH_CHANCE
    return this.roomOf(ends)?.kit.spans[side] ?? (hasArch ? kit.arch : kit.gap)[side]
  }

  /** For the tile's south-east corner. */
  corner(spot: MazeSpot): Piece {
    const four = [0, 1].flatMap((east) => [0, 1].map((south) => ({ ...spot, x: spot.x + east, y: spot.y + south })))
    if (four.every(isInHub)) return COMMON.bareCorner
    const room = this.roomOf(four)
    if (room) return isSameTile(spot, room.centre) ? room.kit.centrepiece : room.kit.furniture
    return this.isFreeCorner(spot) ? COMMON.waystones[quarterOf(spot)] : this.post(spot)
  }

  /** A corner of whole blocks. */
  post(spot: MazeSpot): Piece {
    return this.edgesAtCorner(spot).includes('door') ? this.kit.doorPost : this.kit.post
  }

  /** Whether no wall or door reaches the tile's south-east corner. */
  isFreeCorner(spot: MazeSpot): boolean {
    return this.edgesAtCorner(spot).every((kind) => kind === 'open')
  }

  /** A hidden chute's tile is like any other. */
  fitting(spot: MazeSpot): Piece {
    const { maze, kit, dice } = this
    if (isInHub(spot)) return isSameTile(spot, HUB) ? COMMON.altar : COMMON.nothing
    const end = maze.connectorAt(spot)
    if (end?.kind === 'ladder') return end.toLevel < end.level ? COMMON.ladderUp : COMMON.ladderDown
    if (end?.kind === 'landing') return COMMON.landing
    const door = maze.vaultDoorAt(spot)
    if (door) return door.wall ? COMMON.vaultDoor[door.wall] : COMMON.vaultFloor

    const walls = DIRECTIONS.filter((side) => this.kindOf(spot, side) === 'wall')
    const isJunction = walls.length <= 1 && !maze.roomAt(spot)
    if (isJunction && dice.roll('beacon') < BEACON_CHANCE) return COMMON.beacons[quarterOf(spot)]
    const { kind } = this.anyOf(FITTINGS)
    const wall = walls[Math.floor(dice.roll('wall') * walls.length)]
    if (kind === 'lamp') return kit.lamp
    if (kind === 'none' || !wall) return COMMON.nothing
    return (kind === 'torch' ? COMMON.torch : kit.ornament)[wall]
  }

  private kindOf(spot: MazeSpot, side: Direction): Edge {
    return this.maze.edge(spot.level, spot, side)
  }

  private edgesAtCorner(spot: MazeSpot): Edge[] {
    const opposite = { level: spot.level, x: spot.x + 1, y: spot.y + 1 }
    return DIRECTIONS.map((side) => this.kindOf(side === 'right' || side === 'down' ? spot : opposite, side))
  }

  /** The room that holds all of these. It has dice of its own, since it may lie in several patches. */
  private roomOf([first, ...others]: readonly MazeSpot[]): FurnishedRoom | undefined {
    const room = first && this.maze.roomAt(first)
    if (!room || others.some((spot) => this.maze.roomAt(spot) !== room)) return undefined
    const known = this.rooms.get(room)
    if (known) return known
    const roll = seededDice(this.maze.plan.seed, `room/${spotKey({ ...room, level: first.level })}`).roll('kind')
    const kit = this.kit.rooms[Math.floor(roll * this.kit.rooms.length)]
    const centre = { x: room.x + Math.floor(room.width / 2) - 1, y: room.y + Math.floor(room.height / 2) - 1 }
    if (kit) this.rooms.set(room, { kit, centre })
    return this.rooms.get(room)
  }

  private anyOf<Choice extends { readonly weight: number }>(choices: readonly Choice[]): Choice {
    const choice = weightedChoice(choices, this.dice.roll('choice'))
    if (!choice) throw new Error('A region of the Depths has nothing to choose from')
    return choice
  }
}

const BEHIND = { right: 'left', down: 'up' } as const

/** The way from the hub that a tile mostly lies. */
function quarterOf({ x, y }: Tile): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left'
  return y > 0 ? 'down' : 'up'
}
