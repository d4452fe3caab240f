// One dragged player's call for help, and how it stands.
import { isInHub, tilesApart, type DepthsPlayer, type MazeSpot } from '../../rules/index.js'
import type { Player } from '../../../ports/events.js'

export const CALL_MS = 15 * 60_000
/** How many tiles behind their friend a rescuer may be as that friend steps into the hub. */
const ESCORT_TILES = 3

export interface Call {
  readonly victim: Player
  /** Where they woke, and where their rescuers land. */
  readonly spot: MazeSpot
  readonly endMs: number
  /** The friends who may still answer it. Each has one try. */
  readonly friends: Set<string>
  /** Those who have come down, and whether each has reached the victim yet. */
  readonly rescuers: Map<string, 'searching' | 'escorting'>
}

export type CallOutcome =
  | { readonly type: 'brought-out'; readonly escorts: readonly DepthsPlayer[] }
  /** `safe` is for a victim who has reached the hub or gone home by themselves. */
  | { readonly type: 'safe' | 'lost' }

export function hasFound(rescuer: DepthsPlayer, victim: DepthsPlayer): boolean {
  return rescuer.level === victim.level && !isInHub(victim) && tilesApart(rescuer, victim) <= 1
}

/** Undefined while it goes on. A victim who is first into the hub is given time for their escort to catch up. */
export function outcomeOf(
  call: Call,
  victim: DepthsPlayer | undefined,
  escorts: readonly DepthsPlayer[],
  nowMs: number,
): CallOutcome | undefined {
  if (!victim || victim.health === 0 || victim.level !== call.spot.level || nowMs >= call.endMs) return { type: 'lost' }
  if (victim.presence !== 'inside') return { type: victim.presence === 'home' ? 'safe' : 'lost' }
  if (!isInHub(victim)) return undefined
  if (escorts.length === 0) return { type: 'safe' }
  const near = escorts.filter((escort) => tilesApart(escort, victim) <= ESCORT_TILES)
  return near.some(isInHub) ? { type: 'brought-out', escorts: near } : undefined
}
