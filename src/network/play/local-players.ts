// Reads a player from this backend's own state, and writes what is shared back into it.
import { MS_PER_TICK } from '../../core/time.js'
import { freshState, MAX_COUNT } from '../../haunting/rules/spawn-probability.js'
import { storyFromJson, storyToJson } from '../../haunting/save/stories-file.js'
import type { OnlinePlayer } from '../../players/online-player.js'
import type { CommandHistory } from '../../ports/admin-tools.js'
import { freshProfile, type Profile, type SavedState } from '../../ports/saved-state.js'
import { CLOCK_SLACK_MS } from '../rules/adoption.js'
import type { Occasion, Snapshot } from '../rules/changes.js'
import { CHOICES, eachOf, WAITS, type SharedPlayer, type SharedStory } from '../rules/shared-player.js'
import { localVaultKey } from '../rules/vault-keys.js'

/** `visitor` is given while they are here, or have only just left. */
export function snapshotOf(saved: SavedState, uuid: string, visitor: OnlinePlayer | undefined): Snapshot {
  const profile: Partial<Profile> = saved.profiles.get(uuid) ?? {}
  const { blocksMined, fakeoutCount, lastSpawnTick, cooldownEndTick } = saved.spawnStates.get(uuid) ?? freshState()
  const { playedTicks = 0, encountersSurvived = 0, deepestLevel = 0, solvedVaults = [], welcomed = false } = profile
  return {
    counts: { playedTicks: Math.max(0, Math.round(playedTicks)), encountersSurvived, blocksMined, fakeoutCount },
    choices: eachOf(CHOICES, (name) => profile[name] ?? NOBODY[name] ?? null),
    waits: eachOf(WAITS, (name) => profile[name]),
    welcomed,
    deepestLevel,
    solvedVaults,
    vaultBests: profile.vaultBests ?? [],
    prizes: [...(saved.commandHistories?.get(uuid)?.earnedAtMs ?? [])].map(([name, atMs]) => ({ name, atMs })),
    lastSpawnTick,
    cooldownEndTick,
    quietEndTick: visitor?.quietEndTick ?? 0,
  }
}

const NOBODY: Partial<Profile> = { optedOut: false, exempt: false, gentle: false }

/** Everyone on the network gets a profile, for their opt-out and the leaderboard. */
export function applyProfile(saved: SavedState, uuid: string, shared: SharedPlayer, moment: Occasion): void {
  if (!saved.profiles.has(uuid) && !shared.values.name) return
  const profile = saved.profiles.get(uuid) ?? freshProfile('')
  saved.profiles.set(uuid, profile)
  profile.welcomed ||= shared.welcomed
  if (shared.deepestLevel > 0) profile.deepestLevel = shared.deepestLevel
  if (shared.solvedVaults.length > 0) {
    profile.solvedVaults = shared.solvedVaults.map((key) => localVaultKey(key, moment.maze))
  }
  if (shared.vaultBests.length > 0) profile.vaultBests = shared.vaultBests
  for (const name of CHOICES) {
    const choice = shared.values[name]
    if (choice) Object.assign(profile, { [name]: choice.value ?? undefined })
  }
  for (const name of WAITS) {
    const value = shared.values[name]?.value
    if (value === undefined) continue
    const sinceMs = typeof value === 'number' ? value - moment.offsetMs : undefined
    const isSame = Math.abs((profile[name] ?? 0) - (sinceMs ?? 0)) <= CLOCK_SLACK_MS
    if (!isSame) Object.assign(profile, { [name]: sinceMs })
  }
}

export function applyPrizes(saved: SavedState, uuid: string, { prizes }: SharedPlayer, { offsetMs }: Occasion): void {
  if (prizes.length === 0) return
  const histories = (saved.commandHistories ??= new Map<string, CommandHistory>())
  const history: CommandHistory = histories.get(uuid) ?? { earnedAtMs: new Map(), owed: [] }
  histories.set(uuid, history)
  for (const { name, atMs } of prizes) {
    const isSame = Math.abs((history.earnedAtMs.get(name) ?? Infinity) - (atMs - offsetMs)) <= CLOCK_SLACK_MS
    if (!isSame) history.earnedAtMs.set(name, atMs - offsetMs)
  }
}

/** The state file holds only those who have been to this backend. */
export function applyCounts(saved: SavedState, uuid: string, counts: Snapshot['counts']): void {
  const profile = saved.profiles.get(uuid)
  if (profile) {
    profile.isShared = true
    profile.playedTicks = counts.playedTicks
    if (counts.encountersSurvived > 0) profile.encountersSurvived = counts.encountersSurvived
  }
  const state = saved.spawnStates.get(uuid)
  if (!state) return
  state.blocksMined = Math.min(MAX_COUNT, counts.blocksMined)
  state.fakeoutCount = Math.min(MAX_COUNT, counts.fakeoutCount)
}

/** What is left of each, in this world's ticks. */
export function applyCooldowns(visitor: OnlinePlayer, shared: SharedPlayer, { nowMs, gameTime }: Occasion): void {
  const endTick = (endMs: number): number => (endMs > nowMs ? gameTime + Math.round((endMs - nowMs) / MS_PER_TICK) : 0)
  visitor.state.cooldownEndTick = Math.max(visitor.state.cooldownEndTick, endTick(shared.cooldownEndMs))
  visitor.quietEndTick = Math.max(visitor.quietEndTick, endTick(shared.quietEndMs))
}

/** Their story here, stamped above `last` if it has moved on from that. */
export function localStory(saved: SavedState, uuid: string, last: SharedStory | undefined): SharedStory | undefined {
  const story = saved.stories?.get(uuid)
  if (!story) return undefined
  const value = storyToJson(story)
  return value === last?.value ? last : { at: last ? last.at + 1 : 0, value, playedTicks: story.playedTicks }
}

export function applyStory(
  saved: SavedState,
  uuid: string,
  { value }: SharedStory,
  visitor: OnlinePlayer | undefined,
): void {
  const shared = storyFromJson(value)
  if (!shared) return
  saved.stories ??= new Map()
  // A scare that is under way holds the story that is there, so that one is changed in place.
  const story = Object.assign(saved.stories.get(uuid) ?? shared, shared)
  saved.stories.set(uuid, story)
  if (visitor) visitor.story = story
}
