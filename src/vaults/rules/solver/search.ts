// An A* search that plays every step through the real rules, with the game's own dice.
import TinyQueue from 'tinyqueue'
import type { Content } from '../../../grid/content.js'
import { turnsTaken, type VaultGame } from '../game.js'
import { playScriptStep } from '../script.js'
import type { ScriptStep } from '../steps.js'
import { statusOf } from '../turn/goals.js'
import type { Work } from '../work.js'
import { candidateSteps } from './candidate-steps.js'
import { fewestTurnsTest } from './fewest-turns.js'
import { canTravelInTime } from './obtainable.js'
import { PositionKeys } from './position-keys.js'
import { bulkOf, Positions, type Position } from './positions.js'
import { winBy, type Win } from './replay.js'
import { strandingTest } from './stranded-boulders.js'
import { fewestTurnsByTimeTravel } from './time-travel-detour.js'

export type SearchResult = { readonly states: number } & (
  | ({ readonly outcome: 'won'; readonly isShortest: boolean } & Win)
  /** `unwinnable` is proved. `no-win-found` has run out of steps to try in a vault with time travel. */
  | { readonly outcome: 'unwinnable' | 'no-win-found' | 'too-many-states' }
)

export interface SearchOptions {
  /** A bulky state counts as several, so that this limits memory too. */
  readonly maxStates: number
  /** Whether nothing that follows from this game needs trying. */
  readonly isPointless?: (game: VaultGame) => boolean
  /** Steps that may well win from this game. The search ends with the first that do, so its win may not be shortest. */
  readonly guesses?: (game: VaultGame) => readonly (readonly ScriptStep[])[]
}

interface Trail {
  readonly step: ScriptStep
  readonly before: Trail | undefined
}

interface Node {
  readonly position: Position
  readonly trail: Trail | undefined
  /** Undefined for a game that is won. */
  readonly key: string | undefined
  readonly turns: number
  /** No win that goes this way takes fewer turns in all. */
  readonly atBest: number
  /** Breaks ties, so that the same search always finds the same win. */
  readonly order: number
}

/** Searches from the game as it is at this call, and leaves it alone. */
export function searchForWin(game: VaultGame, content: Content, options: SearchOptions): Work<SearchResult> {
  return search(new Positions(game, content), content, options)
}

function* search(positions: Positions, content: Content, options: SearchOptions): Work<SearchResult> {
  const fewestTurns = yield* fewestTurnsTest(positions.open(positions.first), content)
  return yield* new Search(positions, fewestTurns, content, options).run()
}

class Search {
  private readonly keys: PositionKeys
  private readonly isStranded: (game: VaultGame) => boolean
  private readonly queue = new TinyQueue<Node>(
    [],
    (a, b) => a.atBest - b.atBest || b.turns - a.turns || a.order - b.order,
  )
  /** The fewest turns in which each key has been reached. */
  private readonly reached = new Map<string, number>()
  private queued = 0
  private bulk = 0
  /** Games with one key may have different pasts, so some wins by time travel may be missed. */
  private doesPastMatter: boolean

  constructor(
    private readonly positions: Positions,
    private readonly fewestTurns: (game: VaultGame) => number,
    private readonly content: Content,
    private readonly options: SearchOptions,
  ) {
    const first = positions.open(positions.first)
    this.keys = new PositionKeys(first)
    this.isStranded = strandingTest(first, content)
    this.doesPastMatter = first.tick > 0 && canTravelInTime(first, content)
    this.consider(first, undefined, undefined)
  }

  *run(): Work<SearchResult> {
    const { positions, content, options, queue, reached } = this
    for (let node = queue.pop(); node; node = queue.pop()) {
      const { position, trail, key, turns } = node
      if (key === undefined) return this.won(node, { turns: 0, steps: [] }, yield* this.isShortest(turns))
      if (reached.get(key) !== turns) continue
      if (reached.size + this.bulk >= options.maxStates) return { outcome: 'too-many-states', states: reached.size }
      for (const guess of options.guesses?.(positions.open(position)) ?? []) {
        const rest = yield* winBy(positions.open(position), guess, content)
        if (rest) return this.won(node, rest, false)
      }
      for (const step of candidateSteps(positions.open(position), content)) {
        const game = positions.open(position)
        playScriptStep(game, step, content)
        this.doesPastMatter ||= game.rewoundTicks > position.rewoundTicks
        this.consider(game, { step, before: trail }, position)
        yield
      }
    }
    return { outcome: this.doesPastMatter ? 'no-win-found' : 'unwinnable', states: reached.size }
  }

  private consider(game: VaultGame, trail: Trail | undefined, before: Position | undefined): void {
    const status = statusOf(game)
    if (status === 'lost') return
    const turns = turnsTaken(game)
    // A goal that is met from the start counts only after a step, so that first game is kept apart from all others.
    const key = status === 'playing' ? this.keys.of(game) : trail ? undefined : 'start'
    if (key !== undefined) {
      if ((this.reached.get(key) ?? Infinity) <= turns) return
      this.reached.set(key, turns)
      if (this.isStranded(game) || this.options.isPointless?.(game)) return
    }
    const atBest = turns + this.fewestTurns(game)
    if (atBest === Infinity) return
    const position = this.positions.putAside(game)
    this.bulk += bulkOf(position, before)
    this.queue.push({ position, trail, key, turns, atBest, order: this.queued++ })
  }

  /** The first win to leave the queue is as short as any that keeps out of the past. */
  private *isShortest(turns: number): Work<boolean> {
    const { positions, content } = this
    return !this.doesPastMatter || turns <= (yield* fewestTurnsByTimeTravel(positions.open(positions.first), content))
  }

  private won(node: Node, rest: Win, isShortest: boolean): SearchResult {
    const taken: ScriptStep[] = []
    for (let trail = node.trail; trail; trail = trail.before) taken.push(trail.step)
    const turns = node.turns - turnsTaken(this.positions.first) + rest.turns
    return { outcome: 'won', turns, steps: taken.reverse().concat(rest.steps), isShortest, states: this.reached.size }
  }
}
