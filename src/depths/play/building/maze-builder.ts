import type { Point } from '../../../core/space.js'
import { stepFrom } from '../../../grid/grid.js'
import { spotKey, type Maze, type MazeSpot } from '../../rules/index.js'
import type { Log } from '../../../core/log.js'
import type { DungeonStage, PieceLayer } from '../../../ports/dungeon-stage.js'
import type { TileEdge } from '../layout.js'
import { walksFrom } from '../../../grid/walks.js'
import { blueprintOf, boxesOf } from './blueprint.js'
import { doorBars } from './furnishings.js'
import { areNeighbours, patchesWithin, patchOf, type Patch } from './patches.js'

/** Five seconds of sprinting, and further than most corridors are straight. What lies behind a wall can wait. */
const STEPS_AHEAD = 7
/** What has to stand before someone is put down: their tile and those round it. */
const LANDING = 1.5
/** The far end of a ladder or chute is built once someone is this near to it. */
const STEPS_TO_CONNECTOR = 2
/** How many patches are remembered besides those wanted now. One that is forgotten is built again when it is next wanted. */
export const PATCHES_REMEMBERED = 1024
/** A patch spends most of its time waiting for the server's answers, so several are under way at once. */
const PATCHES_AT_ONCE = 4
const RETRY_MS = 2000

export interface MazeBuilderPorts {
  readonly stage: DungeonStage
  readonly maze: Maze
  readonly log: Log
  readonly nowMs: () => number
  /** Whether a spot's patch may be built. The default is all of them. */
  readonly mayBuild?: (spot: MazeSpot) => boolean
  /** Each player inside: the tile that they have walked to, and where they were last seen. */
  readonly players: () => readonly { readonly spot: MazeSpot; readonly position: Point }[]
}

interface Arrival {
  readonly spot: MazeSpot
  readonly settle: (isBuilt: boolean) => void
}

/** Builds the maze round the players, the nearest patches first, and knows what stands. */
export class MazeBuilder {
  /** The patches that stand, the least recently wanted first. */
  private built = new Set<string>()
  /** The doors that have bars in them, with the patches on either side. */
  private readonly barred = new Map<string, string[]>()
  private arrivals: Arrival[] = []
  private readonly underWay = new Set<Patch>()
  private retryAtMs = -Infinity

  constructor(private readonly ports: MazeBuilderPorts) {}

  readonly isBuilt = (spot: MazeSpot): boolean => this.built.has(spotKey(patchOf(spot)))

  private readonly mayBuild = (spot: MazeSpot): boolean => this.ports.mayBuild?.(spot) ?? true

  canLandAt(spot: MazeSpot): boolean {
    return this.isBuilt(spot) && patchesWithin(spot, LANDING).filter(this.mayBuild).every(this.isBuilt)
  }

  /** Goes before all other building. False if the server did not do it. */
  prepare(spot: MazeSpot): Promise<boolean> {
    if (this.canLandAt(spot)) return Promise.resolve(true)
    const prepared = new Promise<boolean>((settle) => this.arrivals.push({ spot, settle }))
    this.work()
    return prepared
  }

  /** For when the server may have lost blocks, as it does in a crash. */
  forget(): void {
    this.built = new Set()
    this.barred.clear()
  }

  /** Puts bars in a door that is near a player, or takes them out, if that is not already so. */
  setDoorBars(door: TileEdge, isLocked: boolean): void {
    const key = `${spotKey(door)},${door.side}`
    if (this.barred.has(key) === isLocked) return
    const patches = [door, { ...door, ...stepFrom(door, door.side) }].map(patchOf)
    if (!patches.every(this.isBuilt)) return
    if (isLocked) this.barred.set(key, patches.map(spotKey))
    else this.barred.delete(key)
    this.ports.stage.redraw([doorBars(door, isLocked)])
  }

  work(): void {
    this.settle(({ spot }) => !this.mayBuild(spot) || this.canLandAt(spot))
    const isResting = this.ports.nowMs() < this.retryAtMs && this.arrivals.length === 0
    if (isResting || this.underWay.size >= PATCHES_AT_ONCE) return
    const wanted = this.wanted()
    for (const key of wanted.map(spotKey)) if (this.built.delete(key)) this.built.add(key)
    for (const key of this.built) {
      if (this.built.size <= PATCHES_REMEMBERED + wanted.length) break
      this.drop(key)
    }
    for (const patch of wanted) {
      if (this.underWay.size >= PATCHES_AT_ONCE) break
      // Of two neighbours, the later has to know that the earlier stands, or neither would open their border.
      const mustWait = [...this.underWay].some((other) => areNeighbours(patch, other))
      if (!mustWait && !this.isBuilt(patch)) void this.build(patch)
    }
  }

  /** The most urgent first. */
  private wanted(): Patch[] {
    const { maze, players } = this.ports
    const ahead = players().flatMap(({ spot: { level, x, y } }) =>
      [...walksFrom({ x, y }, STEPS_AHEAD, (tile, direction) => maze.edge(level, tile, direction) !== 'wall')].flatMap(
        ({ end, steps }) => {
          const connector = steps.length <= STEPS_TO_CONNECTOR ? maze.connectorAt({ level, ...end }) : undefined
          const beyond =
            connector && connector.kind !== 'landing'
              ? patchesWithin({ level: connector.toLevel, ...end }, LANDING)
              : []
          return [patchOf({ level, ...end }), ...beyond].map((patch) => ({ patch, rank: steps.length }))
        },
      ),
    )
    const awaited = this.arrivals.flatMap(({ spot }) => patchesWithin(spot, LANDING))
    const patches = [...awaited, ...ahead.sort((a, b) => a.rank - b.rank).map(({ patch }) => patch)]
    return [...new Map(patches.map((patch) => [spotKey(patch), patch])).values()].filter(this.mayBuild)
  }

  private async build(patch: Patch): Promise<void> {
    const { built } = this
    const key = spotKey(patch)
    this.underWay.add(patch)
    this.drop(key)
    const isDone = await this.raise(patch).catch((error: unknown) => {
      this.ports.log.error({ err: error, patch }, 'Could not build a part of the Depths')
      return false
    })
    this.underWay.delete(patch)
    if (isDone) built.add(key)
    else this.retryAtMs = this.ports.nowMs() + RETRY_MS

    if (!isDone) this.settle(({ spot }) => patchesWithin(spot, LANDING).map(spotKey).includes(key))
    this.work()
  }

  private settle(isOver: (arrival: Arrival) => boolean): void {
    for (const { spot, settle } of this.arrivals.filter(isOver)) settle(this.canLandAt(spot))
    this.arrivals = this.arrivals.filter((arrival) => !isOver(arrival))
  }

  private async raise(patch: Patch): Promise<boolean> {
    const { stage, maze, players } = this.ports
    const standing = players().map(({ position }) => position)
    const { shell, openings } = blueprintOf(patch, { maze, isBuilt: this.isBuilt, standing })
    const lay = (layers: PieceLayer[]): Promise<boolean> => stage.build(boxesOf(layers), layers)
    return (await lay(shell)) && (openings.length === 0 || lay(openings))
  }

  /** Forgets a patch, and its barred doors too, since building it again takes their bars out. */
  private drop(key: string): void {
    this.built.delete(key)
    for (const [door, patches] of this.barred) if (patches.includes(key)) this.barred.delete(door)
  }
}
