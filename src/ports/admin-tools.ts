// What the admin's own tools on the server are given: scores to read, and commands of theirs to run.
import type { Feat } from './player-status.js'

export type PublicScore = Feat | 'act'

export interface PublicScores {
  set(uuid: string, score: PublicScore, value: number): void
}

export type CommandOutcome =
  /** It succeeded, or it gave no result, as a function does. */
  | 'ran'
  /** The server understood it, and it failed. */
  | 'failed'
  /** The server could not parse it, or does not let Dread run it. */
  | 'refused'
  /** The player was not there, so nothing ran. */
  | 'absent'
  /** The server did not say, so it may have run. */
  | 'unknown'

export interface PlayerCommands {
  /** Runs a command as the player and at their place, with Dread's rights. Wait for each before giving the next. */
  run(uuid: string, line: string): Promise<CommandOutcome>
}

/** An event command that a player has earned, and that has yet to run. */
export interface OwedCommands {
  readonly name: string
  /** What fills in its placeholders. */
  readonly values: Readonly<Record<string, string>>
  readonly earnedAtMs: number
  /** How many of its commands have been sent. */
  sent: number
}

export interface CommandHistory {
  /** By name, for those with a cooldown or `once`. Wall-clock time. */
  readonly earnedAtMs: Map<string, number>
  owed: OwedCommands[]
}
