// Where front ends get vaults to play, and keep games.
import type { VaultGame, Mode, VaultMap } from '../rules/index.js'

/** The owner of the games saved in a terminal. Any other owner is a player's UUID. */
export const TERMINAL_OWNER = 'terminal'

/** In order, from the easiest to the hardest. */
export const SHIPPED_VAULTS = [
  'first-steps',
  'dead-weight',
  'fools-gold',
  'four-winds',
  'one-coin',
  'the-long-night',
  'short-fuse',
  'the-sceptre',
  'three-draughts',
  'hide-and-seek',
  'lamplighter',
  'the-nest',
  'many-heads',
  'borrowed-time',
  'second-thoughts',
  'the-long-way-round',
] as const

export interface ListedVault {
  /** Its file's name, without `.json`. */
  readonly id: string
  readonly title: string
  /** The map's `hint`. */
  readonly about: string | undefined
  readonly map: VaultMap
}

export interface SavedGame {
  readonly vaultId: string
  readonly game: VaultGame
  /** Whether a win would count towards stars and the table of fewest turns. */
  readonly isRanked?: boolean
  /** Stands for the map that a ranked game was begun on. */
  readonly layout?: number | undefined
}

export interface SaveSummary {
  /** It may have been typed by a player, and be of any length. */
  readonly name: string
  readonly vaultId: string
  readonly mode: Mode
  readonly tick: number
  readonly health: number
  readonly savedAtMs: number
  readonly isRanked?: boolean | undefined
  readonly layout?: number | undefined
}

export type SaveRefusal =
  | { readonly code: 'empty-name' }
  /** For all but `unknown-save`, the log names the file and the cause. */
  | { readonly code: 'unknown-save' | 'damaged-save' | 'newer-save' | 'disk-failure'; readonly name: string }
  | { readonly code: 'too-many-saves'; readonly limit: number }

export interface SaveRefused {
  readonly ok: false
  readonly refusal: SaveRefusal
}

export type SaveOutcome = { readonly ok: true } | SaveRefused
export type LoadOutcome = ({ readonly ok: true } & SavedGame) | SaveRefused

/** Calls on saves take effect in the order they were made. A damaged or newer save is never replaced or removed. */
export interface VaultLibrary {
  /** The shipped vaults from the gentlest on, then the admin's by name, as the files stand now. */
  list(): Promise<readonly ListedVault[]>
  /** Keeps the game as it is at the call, so play may go on at once. It replaces a save of the same name. */
  save(owner: string, name: string, saved: SavedGame): Promise<SaveOutcome>
  load(owner: string, name: string): Promise<LoadOutcome>
  /** Those that can be read, newest first. */
  saves(owner: string): Promise<readonly SaveSummary[]>
  remove(owner: string, name: string): Promise<SaveOutcome>
}
