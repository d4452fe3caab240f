// Finds a player some way to win. Getting back to a known win is far quicker than searching to the end.
import type { Content } from '../../../grid/content.js'
import { tileKey } from '../../../grid/grid.js'
import { stepsOutside, type TileBox } from '../board/box.js'
import type { VaultGame } from '../game.js'
import type { VaultMap } from '../map.js'
import type { Mode } from '../modes.js'
import { DEFAULT_SEED, startGame } from '../play.js'
import { playScriptStep } from '../script.js'
import { copyOf } from '../snapshot.js'
import type { ScriptStep } from '../steps.js'
import type { UndoTrail } from '../undo.js'
import type { Work } from '../work.js'
import { searchForWin, type SearchResult } from './search.js'

const HINT_STATES = 20_000
/** For each earlier game that is tried. */
const GOING_BACK_STATES = 2500

type Advice = SearchResult & {
  /** If no win was found: this many undos lead to a game that has one. */
  readonly undos?: number
}

interface Stop {
  readonly steps: readonly ScriptStep[]
  readonly taken: number
}

/** The points along one win, by how the game looks there. */
type Route = ReadonlyMap<string, readonly Stop[]>

export class Guide {
  /** The map's own solutions, traced when the first hint is asked for. */
  private known: readonly Route[] | undefined
  /** The last answer, as it goes in the player's own game. Another mode or other dice make that look different. */
  private latest: Route = new Map()

  /** `fence` is for a front end that lets neither the player nor a boulder past it. */
  constructor(
    private readonly content: Content,
    private readonly map: VaultMap | undefined,
    private readonly fence?: TileBox,
  ) {}

  /**
   * A way to win, or else a way back to one. Whoever follows one answer is given the rest of it next time, or a shorter
   * way. Drop the work if the player takes a step or an undo meanwhile.
   */
  *advise(game: VaultGame, trail: UndoTrail): Work<Advice> {
    const result = yield* this.search(copyOf(game), HINT_STATES)
    if (result.outcome === 'won') return result
    // The gaps double, so that a recent slip costs few steps and an old one few searches.
    for (let undos = 0; undos < trail.reach;) {
      undos = Math.min(Math.max(1, 2 * undos), trail.reach)
      const earlier = trail.gameBefore(undos)
      yield
      if (earlier && (yield* this.search(earlier, GOING_BACK_STATES)).outcome === 'won') return { ...result, undos }
    }
    return result
  }

  private *search(game: VaultGame, maxStates: number): Work<SearchResult> {
    const { fence } = this
    this.known ??= [
      yield* this.solved('standard', this.map?.solution),
      yield* this.solved('hard', this.map?.hardSolution),
    ]
    const routes = [this.latest, ...this.known]
    let guessedSteps = 0
    const guesses = (here: VaultGame): ScriptStep[][] => {
      // Where enemies roam most guesses fail, so they get only a share of the work.
      if (guessedSteps >= maxStates) return []
      const look = lookOf(here)
      const stops = routes.flatMap((route) => route.get(look) ?? [])
      const ways = stops.map(({ steps, taken }) => steps.slice(taken))
      for (const way of ways) guessedSteps += way.length
      return ways.sort((a, b) => a.length - b.length)
    }
    const outside = countOutside(game, fence)
    const isPointless = (here: VaultGame): boolean => countOutside(here, fence) > outside
    const result = yield* searchForWin(game, this.content, { maxStates, guesses, isPointless })
    if (result.outcome === 'won') this.latest = yield* this.trace(game, result.steps)
    return result
  }

  private *solved(mode: Mode, steps: readonly ScriptStep[] | undefined): Work<Route> {
    const { map, content } = this
    return map && steps ? yield* this.trace(startGame(map, mode, DEFAULT_SEED, content), steps) : new Map()
  }

  private *trace(game: VaultGame, steps: readonly ScriptStep[]): Work<Route> {
    const route = new Map<string, Stop[]>()
    for (const [taken, step] of steps.entries()) {
      const look = lookOf(game)
      route.set(look, [...(route.get(look) ?? []), { steps, taken }])
      playScriptStep(game, step, this.content)
      yield
    }
    return route
  }
}

function countOutside({ player, board }: VaultGame, fence: TileBox | undefined): number {
  return fence ? [player.tile, ...board.ofTypes(['boulder'])].filter((tile) => stepsOutside(fence, tile) > 0).length : 0
}

/** Rough, since each guess is tried before it is believed. */
function lookOf({ player, board }: VaultGame): string {
  const boulders = board.ofTypes(['boulder']).map(tileKey).sort()
  const pack = player.inventory.map(({ type }) => type).sort()
  return [tileKey(player.tile), boulders, pack, board.count('key'), board.count('wall')].join(' ')
}
