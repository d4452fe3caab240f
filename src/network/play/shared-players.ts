import type { OnlinePlayer } from '../../players/online-player.js'
import { emptySavedState, type NetworkState, type SavedState } from '../../ports/saved-state.js'
import { withEarlierCounts, withFound, withMissingCounts } from '../rules/adoption.js'
import { haveCountsMoved, isNews, withChanges, withChoice, withCooldowns } from '../rules/changes.js'
import type { Occasion, Snapshot } from '../rules/changes.js'
import { valueOf } from '../rules/count.js'
import { COUNTS, eachOf, mergePlayers, UNKNOWN_PLAYER, type SharedPlayer } from '../rules/shared-player.js'
import {
  applyCooldowns,
  applyCounts,
  applyPrizes,
  applyProfile,
  applyStory,
  localStory,
  snapshotOf,
} from './local-players.js'

const NO_SNAPSHOT = snapshotOf(emptySavedState(), '', undefined)

export interface SharedPlayersPorts {
  readonly saved: SavedState
  readonly moment: () => Occasion
  /** Someone who is here, or has only just left. */
  readonly visitorOf: (uuid: string) => OnlinePlayer | undefined
}

/**
 * Keeps each player's own state and this backend's copy of their shared state in step. The game knows nothing of it:
 * changes are found by comparing a player with their last snapshot.
 */
export class SharedPlayers {
  private readonly snapshots = new Map<string, Snapshot>()

  /** `bringsCounts` says whose counts are from before this backend joined, and so add to the network's. */
  constructor(
    private readonly known: NetworkState['players'],
    private readonly ports: SharedPlayersPorts,
    bringsCounts: (uuid: string) => boolean,
  ) {
    const { profiles, spawnStates } = ports.saved
    const moment = ports.moment()
    for (const uuid of new Set([...known.keys(), ...profiles.keys(), ...spawnStates.keys()])) {
      const local = this.snapshotOf(uuid)
      const found = withFound(this.get(uuid), local, moment)
      known.set(uuid, bringsCounts(uuid) ? withEarlierCounts(found, local) : found)
      this.snapshots.set(uuid, local)
      this.applyKnown(uuid)
    }
  }

  uuids(): string[] {
    return [...this.known.keys()]
  }

  get(uuid: string): SharedPlayer {
    return this.known.get(uuid) ?? UNKNOWN_PLAYER
  }

  /** What has happened to them that has yet to be recorded. */
  changeOf(uuid: string): 'news' | 'counts' | undefined {
    const before = this.lastSnapshotOf(uuid)
    const after = this.snapshotOf(uuid)
    if (isNews(before, after)) return 'news'
    return haveCountsMoved(before, after) ? 'counts' : undefined
  }

  noteChanges(uuid: string): void {
    const after = this.snapshotOf(uuid)
    this.known.set(uuid, withChanges(this.get(uuid), this.lastSnapshotOf(uuid), after, this.ports.moment()))
    this.snapshots.set(uuid, after)
  }

  /**
   * Records their choices alone, so that these are saved at once. An opt-out counts afresh even if they had opted out
   * already, since they may have opted back in on a backend that has yet to be heard from.
   */
  noteChoices(uuid: string, isOptOut: boolean): void {
    const before = this.lastSnapshotOf(uuid)
    const after = { ...before, choices: this.snapshotOf(uuid).choices }
    const moment = this.ports.moment()
    const changed = withChanges(this.get(uuid), before, after, moment)
    this.known.set(uuid, isOptOut ? withChoice(changed, 'optedOut', true, moment) : changed)
    this.snapshots.set(uuid, after)
  }

  /** A server that lags has more of a cooldown left than was worked out when it began. */
  noteCooldowns(uuid: string): void {
    this.known.set(uuid, withCooldowns(this.get(uuid), this.snapshotOf(uuid), this.ports.moment()))
  }

  /** Goes by this backend's copy. It lowers no count, since only the store can say whether one is too high. */
  applyKnown(uuid: string): void {
    const { counts } = this.snapshotOf(uuid)
    const shared = this.get(uuid)
    const higher = eachOf(COUNTS, (name) => Math.max(counts[name], valueOf(shared.counts[name])))
    this.apply(uuid, shared, higher)
  }

  /** Merges with what the store holds, and returns what it should hold. `amend` has the last word on that. */
  merge(uuid: string, stored: SharedPlayer, amend: (merged: SharedPlayer) => SharedPlayer): SharedPlayer {
    const { saved, moment, visitorOf } = this.ports
    const before = this.lastSnapshotOf(uuid)
    const story = localStory(saved, uuid, this.get(uuid).story)
    const known = { ...this.get(uuid), story }
    // New counts are added last, on top of whatever the store has under this backend's name.
    const caughtUp = withMissingCounts(mergePlayers(known, stored), known, before)
    const merged = amend(withChanges(caughtUp, before, this.snapshotOf(uuid), moment()))

    const hasBeenHere = saved.spawnStates.has(uuid)
    if (hasBeenHere && merged.story && merged.story.value !== story?.value) {
      applyStory(saved, uuid, merged.story, visitorOf(uuid))
    }
    this.known.set(uuid, hasBeenHere ? merged : { ...merged, story: undefined })
    const counts = eachOf(COUNTS, (name) => valueOf(merged.counts[name]))
    this.apply(uuid, merged, counts)
    return merged
  }

  private apply(uuid: string, shared: SharedPlayer, counts: Snapshot['counts']): void {
    const { saved, visitorOf } = this.ports
    const moment = this.ports.moment()
    const visitor = visitorOf(uuid)
    applyProfile(saved, uuid, shared, moment)
    applyPrizes(saved, uuid, shared, moment)
    applyCounts(saved, uuid, counts)
    if (visitor) applyCooldowns(visitor, shared, moment)
    this.snapshots.set(uuid, this.snapshotOf(uuid))
  }

  private snapshotOf(uuid: string): Snapshot {
    return snapshotOf(this.ports.saved, uuid, this.ports.visitorOf(uuid))
  }

  private lastSnapshotOf(uuid: string): Snapshot {
    return this.snapshots.get(uuid) ?? NO_SNAPSHOT
  }
}
