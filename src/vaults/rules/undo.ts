// Undo plays a game again from a little way back. The dice are part of the game, so it comes out the same.
import type { Content } from '../../grid/content.js'
import type { VaultGame } from './game.js'
import { play } from './play.js'
import { gameOf, snapshot, type VaultSnapshot } from './snapshot.js'
import type { VaultStep } from './steps.js'

/** At least this many steps can be undone. */
const UNDO_STEPS = 250
/** More would make an undo hold up the game on a crowded map, and fewer would take more memory. */
const STEPS_A_SNAPSHOT = 10

export class UndoTrail {
  /** The first is from before the first of `steps`, and the rest follow at even intervals. */
  private readonly snapshots: VaultSnapshot[]
  private readonly steps: VaultStep[] = []
  private forgotten = 0

  constructor(
    game: VaultGame,
    private readonly content: Content,
  ) {
    this.snapshots = [snapshot(game)]
  }

  /** How many steps have been played, and not undone. */
  get length(): number {
    return this.forgotten + this.steps.length
  }

  /** How many of those can be undone. */
  get reach(): number {
    return this.steps.length
  }

  /** Call it with each step that the game has accepted, and the game as that left it. */
  record(step: VaultStep, game: VaultGame): void {
    if (this.steps.push(step) % STEPS_A_SNAPSHOT === 0) this.snapshots.push(snapshot(game))
    if (this.steps.length < UNDO_STEPS + STEPS_A_SNAPSHOT) return
    this.snapshots.shift()
    this.forgotten += this.steps.splice(0, STEPS_A_SNAPSHOT).length
  }

  /** The game as it was that many steps ago, or as long ago as is kept. Undefined if there is nothing to undo. */
  gameBefore(count: number): VaultGame | undefined {
    const kept = Math.max(0, this.steps.length - count)
    const index = Math.floor(kept / STEPS_A_SNAPSHOT)
    const start = this.snapshots[index]
    if (!start || kept === this.steps.length) return undefined
    const game = gameOf(start)
    for (const step of this.steps.slice(index * STEPS_A_SNAPSHOT, kept)) play(game, step, this.content)
    return game
  }

  /** Gives that earlier game, and forgets the steps since. */
  undo(count = 1): VaultGame | undefined {
    const game = this.gameBefore(count)
    this.steps.length = Math.max(0, this.steps.length - count)
    this.snapshots.length = Math.floor(this.steps.length / STEPS_A_SNAPSHOT) + 1
    return game
  }
}
