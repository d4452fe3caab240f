// Finds a player some way to win. Getting back to a known win is far quicker than searching to the end.
import type { Content } from '../../../grid/content.js'
import { tileKey } from '../../../grid/grid.js'
import type { VaultGame } from '../game.js'
import type { VaultMap } from '../map.js'
import { DEFAULT_SEED, startGame } from '../play.js'
import { playScriptStep } from '../script.js'
import { copyOf } from '../snapshot.js'
import type { ScriptStep } from '../steps.js'
import type { Work } from '../work.js'
import { searchForWin, type SearchResult } from './search.js'

/** A guess costs as much as many states, and where enemies roam most guesses fail. */
const MAX_GUESSES = 300

interface Stop {
  readonly steps: readonly ScriptStep[]
  readonly taken: number
}

export class Guide {
  /** The points along each known win, by how the game looks there. */
  private readonly stops = new Map<string, Stop[]>()

  constructor(
    private readonly content: Content,
    map: VaultMap | undefined,
  ) {
    if (map?.solution) this.learn(startGame(map, 'standard', DEFAULT_SEED, content), map.solution)
  }

  /** Whoever follows one answer is given the rest of it next time, or a shorter way. */
  wayFrom(game: VaultGame, maxStates: number): Work<SearchResult> {
    return this.search(copyOf(game), maxStates)
  }

  private *search(game: VaultGame, maxStates: number): Work<SearchResult> {
    let guessed = 0
    const guesses = (here: VaultGame): ScriptStep[][] => {
      const stops = guessed < MAX_GUESSES ? (this.stops.get(lookOf(here)) ?? []) : []
      guessed += stops.length
      return stops.map(({ steps, taken }) => steps.slice(taken)).sort((a, b) => a.length - b.length)
    }
    const result = yield* searchForWin(game, this.content, { maxStates, guesses })
    if (result.outcome === 'won' && result.states > 1) this.learn(game, result.steps)
    return result
  }

  private learn(game: VaultGame, steps: readonly ScriptStep[]): void {
    for (const [taken, step] of steps.entries()) {
      const look = lookOf(game)
      this.stops.set(look, [...(this.stops.get(look) ?? []), { steps, taken }])
      playScriptStep(game, step, this.content)
    }
  }
}

/** Rough, since each guess is tried before it is believed. */
function lookOf({ player, board }: VaultGame): string {
  const boulders = board.ofTypes(['boulder']).map(tileKey).sort()
  const pack = player.inventory.map(({ type }) => type).sort()
  return [tileKey(player.tile), boulders, pack, board.count('key'), board.count('wall')].join(' ')
}
