// What the plugin can say about a player: why they are haunted or not, and what they have achieved.
import type { Act, Habit } from '../haunting/behaviours/behaviour.js'
import type { ActName, ChosenScare, WaitReason } from '../haunting/rules/director/terms.js'
import type { Blocker, Protection } from '../haunting/rules/eligibility.js'
import type { ChanceParts, SpawnProbabilityState } from '../haunting/rules/spawn-probability.js'
import type { Hindrance, Player } from './events.js'

/** Why a player is, or is not, being haunted. */
export interface PlayerStatus {
  readonly player: Player
  readonly state: Readonly<SpawnProbabilityState>
  readonly gentle: boolean
  readonly day: number
  /** `frozen` is the world's day while the daylight cycle is off. */
  readonly dayKind: 'world' | 'frozen' | 'played'
  /** Their level of the Depths, and 0 anywhere else. */
  readonly depth: number
  readonly chancePerCheck: number
  readonly parts: ChanceParts
  readonly cooldownSeconds: number
  /** Undefined when they are being rolled. */
  readonly blocker: Blocker | undefined
  /** Set for a blocker that runs out by itself. */
  readonly blockedSeconds: number | undefined
  /** The reason that an add-on gave, when the blocker is `vetoed`. */
  readonly vetoReason?: string
  readonly record: PlayerRecord
  /** Set while the director is on. */
  readonly story?: StoryStatus
}

export interface StoryStatus {
  readonly act: Act
  readonly actName: ActName
  /** From 0 to 1. It builds with each fake-out, peaks, and falls during the rest. */
  readonly tension: number
  /** The strongest first. */
  readonly habits: readonly Habit[]
  /** Since their story began, less the time that they were idle or could not be haunted at all. */
  readonly hoursPlayed: number
  readonly lastScare: ChosenScare | undefined
  /** Set while a hit is being kept for them. */
  readonly waitReason: WaitReason | undefined
  /** The play that is left of the peace after act 4, or 0. */
  readonly peaceSeconds: number
}

/** Why a scare could not be forced. */
export type ForceRefusal = Protection | 'offline' | 'in-scare' | 'vetoed'

/** How forcing one behaviour went. `misfit` is a place or moment that does not suit it, and `too-harsh` is gentle mode. */
export type ForceOutcome =
  'begun' | 'misfit' | 'too-harsh' | 'called-off' | ForceRefusal | Exclude<Hindrance, 'no-spot'>

export const FEATS = ['encountersSurvived', 'deepestLevel', 'vaultsSolved', 'vaultStars'] as const
export type Feat = (typeof FEATS)[number]
/** Dread always gives `vaultStars`. It is optional for the programs that make records of their own. */
export type PlayerRecord = Readonly<Record<Exclude<Feat, 'vaultStars'>, number> & { vaultStars?: number }>

export interface Standing {
  readonly player: Player
  /** Equal scores share a rank. */
  readonly rank: number
  readonly score: number
}

export interface Ranking {
  readonly feat: Feat
  readonly leaders: readonly Standing[]
  /** Undefined for someone who has yet to score. */
  readonly own: Standing | undefined
}
