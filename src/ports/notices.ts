import type { ScareKind } from '../haunting/rules/spawn-probability.js'
import type { DungeonId } from './dimension.js'
import type { EntryRefusal, LeaveReason } from './dungeon.js'
import type { Hindrance, Player } from './events.js'
import type { ForceOutcome, ForceRefusal, PlayerStatus, Ranking } from './player-status.js'

export type DatapackState = 'running' | 'outdated' | 'missing'

/** What stands between the plugin and its work, on the server's side. */
export interface ServerHealth {
  readonly isPeaceful: boolean
  readonly datapack: DatapackState
  /** Set while the backend is cut off from its network's store. */
  readonly isNetworkDown?: true
}

export interface ListedBehaviour {
  readonly index: number
  readonly id: string
  readonly real: boolean
  readonly needs?: string | undefined
}

export interface Language {
  /** The game's own, such as `de_de`. */
  readonly code: string
  /** The one that it has for itself. */
  readonly name: string
}

export type TravelNotice =
  | { readonly type: 'way-home' | 'dungeons-stopped' }
  | { readonly type: 'sent-home'; readonly reason: LeaveReason }
  | {
      readonly type: 'not-entered'
      readonly dungeon: DungeonId
      readonly refusal: EntryRefusal
      /** Set for a refusal that passes with time. */
      readonly waitSeconds?: number | undefined
    }
  | { readonly type: 'sent'; readonly player: Player; readonly dungeon: DungeonId }
  | { readonly type: 'fetched'; readonly player: Player; readonly outcome: 'home' | 'later' | 'outside' }

/** Something to tell a player or an admin. The adapter writes the sentences. */
export type Notice =
  | TravelNotice
  | { readonly type: 'welcome' | 'not-admin' | 'not-understood' }
  /** They have typed a short number that has not been given to any of their choices. */
  | { readonly type: 'out-of-date' }
  /** They are nearing the server's kick for spam; their order was the second half of a double click. */
  | { readonly type: 'clicking-fast' | 'repeated' }
  | {
      readonly type: 'help'
      readonly catchHurts: boolean
      readonly mayKill: boolean
      readonly catchHoldsDown?: boolean
      readonly hasWards?: boolean
      readonly hasDirector?: boolean
      /** Set where the Depths are open. */
      readonly depths?: { readonly catchDrags: boolean }
    }
  | { readonly type: 'leaderboard'; readonly rankings: readonly Ranking[] }
  | {
      readonly type: 'menu'
      readonly optedOut: boolean
      readonly gentle: boolean
      readonly typed?: boolean
      readonly isAdmin: boolean
      /** Those that are open to this player, if any is. */
      readonly dungeons?: readonly DungeonId[]
      /** Set while they must wait before they can go in. */
      readonly shutSeconds?: number
    }
  | {
      readonly type: 'languages'
      readonly offered: readonly Language[]
      readonly server: Language
      /** Undefined while they read the server's. */
      readonly chosen: string | undefined
    }
  | { readonly type: 'language-chosen'; readonly language: Language }
  | { readonly type: 'preference'; readonly which: 'opt-out' | 'gentle' | 'typed'; readonly isOn: boolean }
  | {
      readonly type: 'overview'
      readonly online: number
      readonly scares: number
      readonly pauseSeconds: number
      /** Undefined while Dread is not working. */
      readonly health: ServerHealth | undefined
    }
  | {
      readonly type: 'players'
      readonly statuses: readonly PlayerStatus[]
      readonly page: number
      readonly pages: number
    }
  | {
      readonly type: 'status'
      readonly status: PlayerStatus
      readonly isExempt: boolean
      readonly dungeons?: readonly DungeonId[]
      readonly health: ServerHealth | undefined
    }
  | { readonly type: 'refused'; readonly player: Player; readonly refusal: ForceRefusal }
  | { readonly type: 'forced'; readonly player: Player; readonly kind: ScareKind }
  | {
      readonly type: 'behaviours'
      /** Undefined for everyone online. */
      readonly player: Player | undefined
      readonly behaviours: readonly ListedBehaviour[]
      readonly page: number
      readonly pages: number
    }
  | {
      readonly type: 'scared'
      readonly behaviour: ListedBehaviour
      readonly outcomes: readonly { readonly player: Player; readonly outcome: ForceOutcome }[]
    }
  | { readonly type: 'hindered'; readonly player: Player; readonly hindrance: Hindrance }
  | { readonly type: 'banished'; readonly count: number }
  | { readonly type: 'paused'; readonly seconds: number }
  | { readonly type: 'exempted'; readonly player: Player; readonly isOn: boolean }
  | { readonly type: 'reloaded'; readonly needsRestart: readonly string[] }
  | { readonly type: 'not-reloaded' | 'not-saved'; readonly cause: string }

/** The server as the menus need it. */
export interface Messenger {
  tell(uuid: string, notice: Notice): void
  health(): ServerHealth | undefined
  /** The value of the button that was shown to them with this short number, if one was. */
  valueOfShortNumber?(uuid: string, number: number): number | undefined
}
