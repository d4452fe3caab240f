// What the plugin sends to the page. The page is compiled apart, so this file imports nothing.
// Any string here can hold outside text.

export type ChancePart = 'base' | 'days' | 'mining' | 'depth'

/** A player's chance from this time until their next sample. */
export interface Sample {
  readonly atMs: number
  readonly parts: Readonly<Record<ChancePart, number>>
  readonly isRolled: boolean
}

export interface Someone {
  readonly uuid: string
  readonly name: string
}

export interface PlayerCard extends Someone {
  readonly chance: number
  readonly sample: Sample
  readonly day: number
  readonly blocksMined: number
  readonly fakeOuts: number
  readonly cooldownSeconds: number
  readonly blocker: string | undefined
  /** A sentence that says why they are, or are not, being rolled. */
  readonly why: string
  readonly blockedSeconds: number | undefined
  /** The mean time to a scare at this chance. Undefined unless they are being rolled with any chance. */
  readonly expectedSeconds: number | undefined
  readonly gentle: boolean
  /** Their level of the Depths, and 0 anywhere else. */
  readonly depth: number
  readonly record: { readonly encountersSurvived: number; readonly deepestLevel: number; readonly vaultsSolved: number }
  /** Set while the director is on. `tension` is from 0 to 1, and the rest is in words. */
  readonly story?: { readonly act: string; readonly tension: number; readonly notes: readonly string[] } | undefined
}

export type Tone = 'dread' | 'fake-out' | 'dungeon' | 'reward'

export interface TimelineEntry {
  readonly atMs: number
  readonly uuid: string
  readonly name: string
  readonly tone: Tone
  readonly title: string
  readonly detail: string
  /** How an encounter ended. It is filled in when it does. */
  outcome?: string
}

/** The connection and the queue at one time. */
export interface Pulse {
  readonly atMs: number
  readonly sentPerSecond: number
  readonly waiting: number
}

export interface ConnectionFacts {
  readonly state: string
  readonly trouble: string | undefined
  readonly advice: readonly string[]
  readonly address: string
  readonly bot: string
  readonly version: string | undefined
  readonly datapack: string | undefined
  readonly joins: number
  readonly censusMs: number | undefined
  readonly commandsPerSecond: number
  readonly waiting: Readonly<Record<string, number>>
  readonly sent: number
  readonly dropped: number
  readonly refused: number
}

export interface Frame {
  readonly nowMs: number
  readonly startedMs: number
  /** How far back the charts go. */
  readonly spanMs: number
  readonly connection: ConnectionFacts
  readonly pulse: Pulse | undefined
  /** Undefined while Dread is not working. */
  readonly day: number | undefined
  readonly pauseSeconds: number
  readonly online: number
  /** Those who are being haunted come first. Fewer than `online` on a very full server. */
  readonly players: readonly PlayerCard[]
  /** Those who were online when Dread lost the server. Empty once it is back. */
  readonly lost: readonly Someone[]
  /** Whether more are online than a frame can list, so that it takes `/events?search=NAME` to find some. */
  readonly isCrowded: boolean
  /** What every listed name contains, in lower case. */
  readonly search: string
  /** How many more the search found. */
  readonly unlisted: number
  /** Whom Dread is after in the Depths. */
  readonly hunts: readonly (Someone & { readonly level: number })[]
  readonly totals: { readonly spawns: number; readonly fakeOuts: number; readonly blocks: number }
  readonly depths: {
    readonly isOpen: boolean
    readonly levels: number
    readonly occupied: readonly { readonly level: number; readonly players: number }[]
  }
  /** It rises at each reload of the settings. */
  readonly revision: number
}

/** The events of `/events`, by name. */
export interface LiveEvents {
  /** Sent once, when the stream opens. */
  past: { readonly samples: Readonly<Record<string, readonly Sample[]>>; readonly pulses: readonly Pulse[] }
  /** Newest first, and whole each time that it changes. */
  timeline: readonly TimelineEntry[]
  frame: Frame
}

export type MarkKind =
  | 'player'
  | 'dread'
  | 'monster'
  | 'keeper'
  | 'lock'
  | 'chest'
  | 'opened'
  | 'remains'
  | 'trap'
  // The hub's altar, by the name that the map's route has always given it.
  | 'temple'
  | 'down'
  | 'up'
  | 'chute'
  | 'vault'

/** In tiles. A lock on a door stands on the edge between two, and one on a chest beside it. */
export interface Mark {
  /** The same for as long as the thing lasts. A player's is their UUID. */
  readonly id: string
  readonly kind: MarkKind
  readonly x: number
  readonly y: number
  readonly label: string
  readonly detail?: string
}

export interface Area {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** The events of `/events/depths`, by name. */
export interface DepthsEvents {
  /** Only with `follow=UUID`: where that player is, on any level, or null while they are not in the Depths. */
  followed: { readonly level: number; readonly x: number; readonly y: number } | null
  /** Sent once, when the stream opens. */
  plan: {
    readonly area: Area
    /** For each row, a letter for each tile's edge on that side: `w` wall, `d` door, `o` open. */
    readonly right: readonly string[]
    readonly down: readonly string[]
    readonly rooms: readonly Area[]
    readonly marks: readonly Mark[]
  }
  /** Every player on the level, and whatever else is in the plan's area. */
  life: readonly Mark[]
}

export interface Tuning {
  readonly preset: string
  /** The director withholds most rolls, so the real waits are far longer than these. */
  readonly isDirected: boolean
  /** Sentences on whatever else shapes these waits. */
  readonly notes: readonly string[]
  readonly settings: readonly (readonly [key: string, value: string])[]
  readonly realSpawnShare: number
  readonly days: readonly number[]
  readonly blocksPerMinute: readonly number[]
  /** Between scares of either kind, by day and then by rate of mining. Null for never. */
  readonly seconds: readonly (readonly (number | null)[])[]
}
