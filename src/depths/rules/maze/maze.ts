import { DIRECTIONS, type Direction, type Tile } from '../../../grid/grid.js'
import {
  chunkIndex,
  chunkNumber,
  chunkOf,
  eachChunkWithin,
  isInCircle,
  type ChunkAt,
  type MazeSpot,
} from '../places.js'
import type { Plan, World } from '../state.js'
import { carve, type Carving } from './carving.js'
import { cellAt, cellNumber, DOOR, OPEN, LOCKABLE_DOOR, sideAt, sideOf, tileOfCell, WALL } from './cells.js'
import { connectorsOf, type Connector } from './connectors.js'
import { homewardSides } from './homeward.js'
import { isInRoom, type Room } from './rooms.js'
import { vaultDoorsOf, type VaultDoor } from './vault-doors.js'

export type Edge = 'wall' | 'open' | 'door'

/** Each door is named once, from the tile to its left or above it. */
export interface MazeDoor extends MazeSpot {
  readonly side: 'right' | 'down'
  readonly lockable: boolean
}

interface Layout extends Carving {
  readonly at: ChunkAt
  readonly connectors: readonly Connector[]
  readonly doors: readonly MazeDoor[]
  homeward?: Int8Array
  vaultDoors?: readonly VaultDoor[]
}

/** About 10 kB each, and enough for hundreds of players who are far apart. */
const CACHED_CHUNKS = 2048
/** So many are kept however far off they are, since players come back up ladders and carving takes time. */
const SPARED_CHUNKS = 128

/** The walls, doors, ladders and chutes, which depend only on the plan and its seed. It caches the carved chunks. */
export class Maze {
  private readonly layouts = new Map<number, Layout>()
  private latest: Layout | undefined

  constructor(readonly plan: Plan) {}

  edge(level: number, { x, y }: Tile, direction: Direction): Edge {
    return this.edgeAt(level, x, y, direction)
  }

  /** For the loops of every tick, where a record for each tile would cost more than the answer. */
  edgeAt(level: number, x: number, y: number, direction: Direction): Edge {
    const kind = sideAt(this.layout(level, chunkIndex(x), chunkIndex(y)).sides, cellAt(x, y), sideOf(direction))
    return kind === WALL ? 'wall' : kind === OPEN ? 'open' : 'door'
  }

  /** The end of a ladder or chute on that tile, whether or not anyone has found it. */
  connectorAt(spot: MazeSpot): Connector | undefined {
    const { level, x, y } = spot
    return this.layout(level, chunkIndex(x), chunkIndex(y)).connectors.find((end) => end.x === x && end.y === y)
  }

  connectorsWithin(centre: MazeSpot, radius: number): Connector[] {
    return this.within(centre, radius, ({ connectors }) => connectors)
  }

  doorsWithin(centre: MazeSpot, radius: number): MazeDoor[] {
    return this.within(centre, radius, ({ doors }) => doors)
  }

  vaultDoorAt({ level, x, y }: MazeSpot): VaultDoor | undefined {
    const layout = this.layout(level, chunkIndex(x), chunkIndex(y))
    return this.vaultDoorsIn(layout).find((door) => door.x === x && door.y === y)
  }

  vaultDoorsWithin(centre: MazeSpot, radius: number): VaultDoor[] {
    return this.within(centre, radius, (layout) => this.vaultDoorsIn(layout))
  }

  /** The hub is a room too. */
  roomAt(spot: MazeSpot): Room | undefined {
    return this.roomsIn(chunkOf(spot)).find((room) => isInRoom(spot, room))
  }

  roomsIn(at: ChunkAt): readonly Room[] {
    return this.layout(at.level, at.x, at.y).rooms
  }

  /** The next step of a way that no lock or chute can bar. Undefined at the altar. */
  stepToHub(spot: MazeSpot): Direction | undefined {
    const layout = this.layout(spot.level, chunkIndex(spot.x), chunkIndex(spot.y))
    layout.homeward ??= homewardSides(layout.at, layout.sides, chutesAmong(layout.connectors))
    return DIRECTIONS[layout.homeward[cellNumber(spot)] ?? -1]
  }

  /** Frees the chunks that were carved longest ago, other than those still wanted. Any can be carved again. */
  forgetAllBut(isWanted: (at: ChunkAt) => boolean): void {
    const unwanted = [...this.layouts].filter(([, { at }]) => !isWanted(at))
    for (const [key] of unwanted.slice(0, -SPARED_CHUNKS)) this.layouts.delete(key)
  }

  private vaultDoorsIn(layout: Layout): readonly VaultDoor[] {
    return (layout.vaultDoors ??= vaultDoorsOf(this.plan, layout.at, layout.sides, layout.connectors))
  }

  private within<Found extends Tile>(
    { level, x, y }: MazeSpot,
    radius: number,
    listOf: (layout: Layout) => readonly Found[],
  ): Found[] {
    const found: Found[] = []
    eachChunkWithin(x, y, radius, (column, row) => {
      for (const each of listOf(this.layout(level, column, row)))
        if (isInCircle(each.x - x, each.y - y, radius)) found.push(each)
    })
    return found
  }

  private layout(level: number, x: number, y: number): Layout {
    const { latest, layouts } = this
    if (latest?.at.level === level && latest.at.x === x && latest.at.y === y) return latest
    const key = chunkNumber(x, y) * 64 + level
    let layout = layouts.get(key)
    if (!layout) {
      if (layouts.size >= CACHED_CHUNKS) layouts.delete(layouts.keys().next().value ?? key)
      layouts.set(key, (layout = layOut(this.plan, { level, x, y })))
    }
    return (this.latest = layout)
  }
}

function chutesAmong(connectors: readonly Connector[]): Connector[] {
  return connectors.filter(({ kind }) => kind === 'chute')
}

function layOut(plan: Plan, at: ChunkAt): Layout {
  const connectors = connectorsOf(plan, at)
  const { sides, rooms } = carve(plan, at, chutesAmong(connectors))
  const doors: MazeDoor[] = []
  sides.forEach((kind, index) => {
    const side = DIRECTIONS[index % 4]
    if ((kind !== DOOR && kind !== LOCKABLE_DOOR) || (side !== 'right' && side !== 'down')) return
    const { x, y } = tileOfCell(at, Math.floor(index / 4))
    doors.push({ level: at.level, x, y, side, lockable: kind === LOCKABLE_DOOR })
  })
  return { at, sides, rooms, connectors, doors }
}

const mazes = new WeakMap<Plan, Maze>()

/** The same object each time, so that its cache lasts as long as the world and is no part of its state. */
export function mazeOf({ core: { plan } }: World): Maze {
  let maze = mazes.get(plan)
  if (!maze) mazes.set(plan, (maze = new Maze(plan)))
  return maze
}
