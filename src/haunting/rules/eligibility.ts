import { groundDistance, type Place } from '../../core/space.js'
import { ticks } from '../../core/time.js'
import type { Hold } from './director/terms.js'
import { isCoolingDown, type SpawnProbabilityState } from './spawn-probability.js'

export type GameMode = 'survival' | 'creative' | 'adventure' | 'spectator'

/** A circle on the map, from the bottom of the world to the top. */
export interface SafeZone {
  readonly name: string
  readonly dimension: string
  readonly x: number
  readonly z: number
  readonly radius: number
}

export interface EligibilityRules {
  readonly joinGraceSeconds: number
  readonly idleSeconds: number
  readonly excludedDimensions: readonly string[]
  readonly safeZones: readonly SafeZone[]
}

/** Reasons that hold even against an admin who forces a scare. */
export type Protection =
  'opted-out' | 'exempt' | 'exempt-tag' | 'creative' | 'spectator' | 'in-vanish' | 'dead' | 'in-dungeon' | 'in-hub'
export type Shelter = 'excluded-dimension' | 'safe-zone'
/** Reasons that hold for the whole server. */
export type Lull = 'paused' | 'outside-hours'
export type Ineligibility = Protection | Lull | Shelter | 'join-grace' | 'idle'
/** Every reason that a player is not rolled. */
export type Blocker =
  Ineligibility | 'in-scare' | 'quiet' | 'cooldown' | 'shared-dread' | 'vetoed' | 'awaiting-network' | Hold

/** What the rules need to know of someone online. */
export interface Candidate {
  readonly state: SpawnProbabilityState
  readonly profile: { readonly optedOut: boolean; readonly exempt: boolean }
  readonly gameMode: GameMode
  readonly alive: boolean
  /** Staff in vanish, whom a figure or a blue torch would give away. */
  readonly vanished?: boolean | undefined
  /** The server's own way to exempt someone. It is read afresh each second, and never saved. */
  readonly hasExemptTag?: boolean | undefined
  readonly joinedTick: number
  /** When they last turned or mined. Moving does not count, because water moves idle players. */
  readonly activeTick: number
  readonly quietEndTick: number
  readonly shelter: Shelter | undefined
  readonly inScare: boolean
  /** Dread has come for someone whom they stand with. */
  readonly sharesDread?: boolean
  /** They have just joined, and their state has yet to come from the network's other backends. */
  readonly awaitsNetwork?: boolean
  readonly inDungeon?: boolean
  /** Set while they stand in the Depths, the one dungeon that Dread haunts. */
  readonly delver?: { readonly isInHub: boolean } | undefined
}

export function shelterAt({ dimension, position }: Place, rules: EligibilityRules): Shelter | undefined {
  if (rules.excludedDimensions.includes(dimension)) return 'excluded-dimension'
  const covers = (zone: SafeZone): boolean =>
    zone.dimension === dimension && groundDistance({ ...zone, y: 0 }, position) <= zone.radius
  return rules.safeZones.some(covers) ? 'safe-zone' : undefined
}

export function protectionOf(
  candidate: Pick<Candidate, 'profile' | 'gameMode' | 'alive' | 'vanished' | 'hasExemptTag' | 'inDungeon' | 'delver'>,
): Protection | undefined {
  const { profile, gameMode, alive, inDungeon } = candidate
  if (profile.optedOut) return 'opted-out'
  if (profile.exempt) return 'exempt'
  if (candidate.hasExemptTag) return 'exempt-tag'
  if (inDungeon && !candidate.delver) return 'in-dungeon'
  if (inDungeon && candidate.delver?.isInHub) return 'in-hub'
  if (gameMode === 'creative' || gameMode === 'spectator') return gameMode
  if (candidate.vanished) return 'in-vanish'
  return alive ? undefined : 'dead'
}

/** Why a player may not be haunted now. A scare that is under way ends when this gives a reason. */
export function ineligibilityOf(
  candidate: Candidate,
  now: number,
  lull: Lull | undefined,
  rules: EligibilityRules,
): Ineligibility | undefined {
  const reason = protectionOf(candidate) ?? lull ?? candidate.shelter
  if (reason) return reason
  if (now - candidate.joinedTick < ticks(rules.joinGraceSeconds)) return 'join-grace'
  return now - candidate.activeTick >= ticks(rules.idleSeconds) ? 'idle' : undefined
}

/** Why a player is not rolled now. */
export function blockerOf(
  candidate: Candidate,
  now: number,
  lull: Lull | undefined,
  rules: EligibilityRules,
): Blocker | undefined {
  if (candidate.inScare) return 'in-scare'
  const reason = ineligibilityOf(candidate, now, lull, rules)
  if (reason) return reason
  if (candidate.awaitsNetwork) return 'awaiting-network'
  if (isCoolingDown(candidate.state, now)) return 'cooldown'
  if (now < candidate.quietEndTick) return 'quiet'
  return candidate.sharesDread ? 'shared-dread' : undefined
}
