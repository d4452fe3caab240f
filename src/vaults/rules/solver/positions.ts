// A search visits up to millions of games, so it plays them all on one board and keeps only how each differs.
import type { Content } from '../../../grid/content.js'
import type { Changes, Difference } from '../board/board.js'
import { History, type SavedHistory } from '../board/history.js'
import type { VaultGame } from '../game.js'
import { copyOf } from '../snapshot.js'
import { canTravelInTime } from './obtainable.js'

/** A game, put aside. */
export interface Position extends Pick<
  VaultGame,
  'player' | 'random' | 'tick' | 'rewoundTicks' | 'nextId' | 'retrace'
> {
  readonly differences: readonly Difference[]
  readonly sinceTick: Changes
  readonly past: SavedHistory
}

const NO_CHANGES: Changes = { before: [], added: [] }
const NO_PAST: SavedHistory = { trail: [], recent: [], opening: NO_CHANGES }

/** Either takes a few kilobytes. */
const DIFFERENCES_A_BULK = 40
const TICKS_A_BULK = 200

/**
 * How many more states a position counts as. It is 0 unless a crowd has moved, or a long past is kept for rewinding.
 * A step that leaves the board alone shares its differences with the position before, and so they cost nothing.
 */
export function bulkOf({ differences, past }: Position, before: Position | undefined): number {
  const own = differences === before?.differences ? 0 : differences.length
  return Math.floor(own / DIFFERENCES_A_BULK + past.trail.length / TICKS_A_BULK)
}

/** The positions that can follow from one game. Only the game that `open` gave last is sound. */
export class Positions {
  readonly first: Position
  private readonly game: VaultGame
  private readonly keepsPast: boolean

  constructor(game: VaultGame, content: Content) {
    this.game = copyOf(game)
    this.game.board.mark()
    this.keepsPast = canTravelInTime(game, content)
    this.first = this.putAside(this.game)
  }

  open({ player, random, tick, rewoundTicks, nextId, retrace, differences, sinceTick, past }: Position): VaultGame {
    const { mode, goal, spawns, drops, entry, board } = this.game
    board.setTo(differences, sinceTick)
    return {
      mode,
      goal,
      spawns,
      drops,
      entry,
      player: { tile: player.tile, health: player.health, inventory: player.inventory, potion: player.potion },
      board,
      history: new History(past),
      random: random.slice(),
      tick,
      rewoundTicks,
      nextId,
      retrace,
    }
  }

  putAside({ player, random, tick, rewoundTicks, nextId, retrace, board, history }: VaultGame): Position {
    const sinceTick = this.keepsPast ? board.changes() : NO_CHANGES
    const past = this.keepsPast ? history.past() : NO_PAST
    return { player, random, tick, rewoundTicks, nextId, retrace, differences: board.differences(), sinceTick, past }
  }
}
