// Undo plays a game again from a little way back. The dice are part of the game, so it comes out the same.
import type { Content } from '../../grid/content.js'
import type { VaultGame } from './game.js'
import { play } from './play.js'
import { copyOf } from './snapshot.js'
import type { VaultStep } from './steps.js'

/** At least this many steps can be undone, and at most twice as many. */
export const UNDO_STEPS = 250

export class UndoTrail {
  private readonly base: VaultGame
  private readonly steps: VaultStep[] = []
  private forgotten = 0

  constructor(
    game: VaultGame,
    private readonly content: Content,
  ) {
    this.base = copyOf(game)
  }

  /** How many steps have been played, and not undone. */
  get length(): number {
    return this.forgotten + this.steps.length
  }

  /** Call it for each step that the game has accepted. */
  record(step: VaultStep): void {
    this.steps.push(step)
    if (this.steps.length <= 2 * UNDO_STEPS) return
    for (const old of this.steps.splice(0, UNDO_STEPS)) play(this.base, old, this.content)
    this.forgotten += UNDO_STEPS
  }

  /** The game as it was that many steps ago, or as long ago as is kept. Undefined if there is nothing to undo. */
  undo(count = 1): VaultGame | undefined {
    if (this.steps.splice(-count).length === 0) return undefined
    const game = copyOf(this.base)
    for (const step of this.steps) play(game, step, this.content)
    return game
  }
}
