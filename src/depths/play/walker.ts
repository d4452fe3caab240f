// Turns where a player is seen into the rules' moves. A stalled connection looks like standing still and then leaping,
// so a leap passes if a walk in that time could have made it. Its steps then wait their turn, and the rules take one
// each time that the move cooldown has run out, traps and all.
import { groundDistance, type Point } from '../../core/space.js'
import { directionTo, isSameTile, type Direction, type Tile } from '../../grid/grid.js'
import { walksFrom } from '../../grid/walks.js'
import {
  ACCEPTED,
  lockOnDoor,
  mazeOf,
  refused,
  type DepthsAction,
  type DepthsPlayer,
  type Refusal,
  type Verdict,
} from '../rules/index.js'
import { isOnLevel, tileUnder } from './layout.js'
import type { DepthsSimulation } from './simulation.js'

/** Why someone has to be pulled back. */
export type StepRefusal = Refusal | { readonly code: 'tooFast' | 'leapt' }

const LONGEST_STALL_MS = 5000
/** Movement that a stalled connection held up can keep arriving for this long. */
const BACKLOG_MS = 1000
/** The least that a step takes at a sprint, cutting corners. */
const QUICKEST_STEP_MS = 400
/** Steps that are always allowed, since someone can get round the end of a wall between two readings. */
const SPARE_STEPS = 2
/** How far ahead of the cooldown someone may get, as a sprinter does on a winding stretch. */
const STEPS_AHEAD = 5
/** A step seen this soon after someone was stopped may have been made before. */
const REACTION_MS = 300

interface Step extends Tile {
  readonly seenMs: number
  /** The earliest that someone who kept to the cooldown can have made it. */
  readonly dueMs: number
}

export class Walker {
  /** The tiles that they have walked and the rules have not. */
  private trail: Step[] = []
  /** The `dueMs` of the last step that the rules have taken. */
  private lastDueMs = -Infinity
  private lastMovedMs: number
  private stall = { sinceMs: 0, untilMs: 0 }

  constructor(
    private readonly simulation: DepthsSimulation,
    private readonly player: DepthsPlayer,
    public position: Point,
    private readonly perform: (action: DepthsAction) => Verdict,
  ) {
    this.lastMovedMs = simulation.nowMs()
  }

  /** How long the rules will take to catch up with them. */
  get backlogMs(): number {
    return this.trail.length * this.cooldownMs
  }

  get lastTile(): Tile {
    return this.trail.at(-1) ?? this.player
  }

  private get cooldownMs(): number {
    return this.simulation.context().rules.pace.moveCooldownMs
  }

  /** They have been put down on the tile where the rules have them. */
  restart(position: Point): void {
    this.halt()
    this.position = position
    this.lastMovedMs = this.simulation.nowMs()
  }

  halt(): void {
    this.trail = []
    this.lastDueMs = -Infinity
    this.stall = { sinceMs: 0, untilMs: 0 }
  }

  follow(position: Point): Verdict<StepRefusal> {
    const { player } = this
    const nowMs = this.simulation.nowMs()
    if (!isOnLevel(position, player.level)) return refused({ code: 'leapt' })
    if (groundDistance(position, this.position) === 0) return this.catchUp()

    if (nowMs >= this.stall.untilMs || nowMs - this.lastMovedMs > BACKLOG_MS / 2) {
      const hasStalled = nowMs - this.lastMovedMs > BACKLOG_MS / 2
      this.stall = { sinceMs: this.lastMovedMs, untilMs: hasStalled ? nowMs + BACKLOG_MS : 0 }
    }
    const sinceMs = Math.max(this.stall.sinceMs, nowMs - LONGEST_STALL_MS)
    this.position = position
    this.lastMovedMs = nowMs

    const { x, y } = this.lastTile
    const to = tileUnder(position, { level: player.level, x, y })
    const mostSteps = SPARE_STEPS + Math.floor((nowMs - sinceMs) / QUICKEST_STEP_MS)
    // A path through a locked door is the last resort. The rules then refuse it, and tell the player of the lock.
    const path = this.path({ x, y }, to, mostSteps, false) ?? this.path({ x, y }, to, mostSteps, true)
    if (!path) return refused({ code: 'leapt' })
    for (const tile of path) this.extend(tile, sinceMs, nowMs)
    // Steps that only a stall has held up do not count, however many of them are waiting.
    const stepsAhead = this.trail.filter(({ dueMs }) => dueMs > nowMs).length
    const verdict = this.catchUp()
    return verdict.ok && stepsAhead > STEPS_AHEAD ? refused({ code: 'tooFast' }) : verdict
  }

  /** Makes the next step if the cooldown has run out, after turning them that way. */
  catchUp(): Verdict<StepRefusal> {
    const { player, simulation } = this
    const nowMs = simulation.nowMs()
    for (let step = this.trail[0]; step && player.nextMoveMs <= nowMs; step = this.trail[0]) {
      const direction = directionTo(player, step)
      if (!direction) return refused({ code: 'leapt' })
      if (this.isHeldSinceWalking(nowMs)) return ACCEPTED
      // A move needs no facing, so one who has only just turned to strike steps sideways.
      if (direction !== player.facing) this.perform({ type: 'turn', direction })
      this.lastDueMs = step.dueMs
      const verdict = this.perform({ type: 'move', direction })
      if (!verdict.ok) return verdict.refusal.code === 'rateLimited' ? ACCEPTED : verdict
      this.trail.shift()
    }
    return ACCEPTED
  }

  /** Steps that were made before they were stunned or snared wait until it has worn off. */
  private isHeldSinceWalking(nowMs: number): boolean {
    const { stunned, immobilised } = this.player.statuses
    const holds = [stunned, immobilised].flatMap((hold) => (hold && nowMs < hold.untilMs ? hold : []))
    const lastSeenMs = this.trail.at(-1)?.seenMs ?? nowMs
    return holds.length > 0 && holds.every(({ sinceMs }) => lastSeenMs < sinceMs + REACTION_MS)
  }

  /** A loop is cut out, so running round a pillar never gets anyone ahead of the cooldown. */
  private extend(tile: Tile, sinceMs: number, seenMs: number): void {
    const visited = [this.player, ...this.trail].findIndex((each) => isSameTile(each, tile))
    const dueMs = Math.max(sinceMs, (this.trail.at(-1)?.dueMs ?? this.lastDueMs) + this.cooldownMs)
    if (visited >= 0) this.trail.length = visited
    else this.trail.push({ ...tile, seenMs, dueMs })
  }

  private path(from: Tile, to: Tile, mostSteps: number, passesLocks: boolean): readonly Tile[] | undefined {
    for (const { end, steps } of walksFrom(from, mostSteps, (tile, direction) =>
      this.isOpen(tile, direction, passesLocks),
    )) {
      if (isSameTile(end, to)) return steps
    }
    return undefined
  }

  private isOpen(from: Tile, direction: Direction, passesLocks: boolean): boolean {
    const { world } = this.simulation
    const { level } = this.player
    const edge = mazeOf(world).edge(level, from, direction)
    if (edge !== 'door' || passesLocks) return edge !== 'wall'
    return !lockOnDoor(world, level, from, direction)
  }
}
