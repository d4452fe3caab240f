// Turns what has happened to a player on this backend into what is shared.
import { bestOfEach, type VaultBest } from '../../core/vault-bests.js'
import { MS_PER_TICK } from '../../core/time.js'
import { addTo, reset } from './count.js'
import { latestOfEach, onNetworkClock, prizesSince, type Prize } from './prizes.js'
import { CHOICES, COUNTS, eachOf, WAITS, withValue } from './shared-player.js'
import type { ChoiceName, CountName, SharedPlayer, WaitName } from './shared-player.js'
import { replacing, undoing, type Plain } from './stamped.js'
import { sharedVaultKey } from './vault-keys.js'

/** A player as this backend's own state had them at one moment. Its times are the machine's, and its ticks the world's. */
export interface Snapshot {
  readonly counts: Readonly<Record<CountName, number>>
  readonly choices: Readonly<Record<ChoiceName, Plain>>
  readonly waits: Readonly<Record<WaitName, number | undefined>>
  readonly welcomed: boolean
  readonly deepestLevel: number
  readonly solvedVaults: readonly string[]
  readonly vaultBests: readonly VaultBest[]
  readonly prizes: readonly Prize[]
  readonly lastSpawnTick: number
  readonly cooldownEndTick: number
  readonly quietEndTick: number
}

/** Where and when a change is recorded. */
export interface Occasion {
  /** The entry of each count that is this backend's to raise. */
  readonly writer: string
  /** On the network's clock. */
  readonly nowMs: number
  /** How far that clock is ahead of the machine's. */
  readonly offsetMs: number
  readonly gameTime: number
  /** Tells this backend's Depths from those of others. */
  readonly maze: string
}

const RESET_BY_SPAWN: readonly CountName[] = ['blocksMined', 'fakeoutCount']

export function withChanges(known: SharedPlayer, before: Snapshot, after: Snapshot, moment: Occasion): SharedPlayer {
  const hasSpawned = hasSpawnedBetween(before, after)
  const counts = eachOf(COUNTS, (name) =>
    hasSpawned && RESET_BY_SPAWN.includes(name)
      ? addTo(reset(known.counts[name]), moment.writer, after.counts[name])
      : addTo(known.counts[name], moment.writer, after.counts[name] - before.counts[name]),
  )
  const newVaults = after.solvedVaults.filter((key) => !before.solvedVaults.includes(key))
  let player = withRecord({ ...known, counts }, after, newVaults, moment.maze)
  for (const name of CHOICES) {
    if (after.choices[name] !== before.choices[name]) player = withChoice(player, name, after.choices[name], moment)
  }
  for (const name of WAITS) {
    if (after.waits[name] !== before.waits[name]) player = withWait(player, name, after.waits[name], moment)
  }
  player = withPrizes(player, onNetworkClock(prizesSince(before.prizes, after.prizes), moment.offsetMs))
  return haveCooldownsMoved(before, after) ? withCooldowns(player, after, moment) : player
}

/** Mining and time played are not news. They wait for the next scare or logout, which keeps the store's load low. */
export function isNews(before: Snapshot, after: Snapshot): boolean {
  return (
    haveCooldownsMoved(before, after) ||
    after.counts.encountersSurvived !== before.counts.encountersSurvived ||
    after.deepestLevel !== before.deepestLevel ||
    after.solvedVaults.length !== before.solvedVaults.length ||
    JSON.stringify(after.vaultBests) !== JSON.stringify(before.vaultBests) ||
    prizesSince(before.prizes, after.prizes).length > 0 ||
    after.welcomed !== before.welcomed ||
    CHOICES.some((name) => after.choices[name] !== before.choices[name]) ||
    WAITS.some((name) => after.waits[name] !== before.waits[name])
  )
}

export function haveCountsMoved(before: Snapshot, after: Snapshot): boolean {
  return COUNTS.some((name) => after.counts[name] !== before.counts[name])
}

/** Opting back in undoes only the opt-out that this backend has heard of, so that no other is lost to it. */
export function withChoice(player: SharedPlayer, name: ChoiceName, value: Plain, { nowMs }: Occasion): SharedPlayer {
  const last = player.values[name]
  return withValue(player, name, name === 'optedOut' && !value ? undoing(last, value) : replacing(last, value, nowMs))
}

/**
 * A wait is stamped with the time that it began, so the one that began last holds. An undefined `sinceMs` takes it back,
 * as after a drag that failed.
 */
export function withWait(
  player: SharedPlayer,
  name: WaitName,
  sinceMs: number | undefined,
  { offsetMs }: Occasion,
): SharedPlayer {
  const value = sinceMs === undefined ? null : Math.max(0, Math.round(sinceMs + offsetMs))
  return withValue(player, name, replacing(player.values[name], value, value ?? 0))
}

export function withRecord(player: SharedPlayer, local: Snapshot, vaults: string[], maze: string): SharedPlayer {
  return {
    ...player,
    welcomed: player.welcomed || local.welcomed,
    deepestLevel: Math.max(player.deepestLevel, local.deepestLevel),
    solvedVaults: [...new Set([...player.solvedVaults, ...vaults.map((key) => sharedVaultKey(key, maze))])].sort(),
    vaultBests: bestOfEach([...player.vaultBests, ...local.vaultBests]),
  }
}

export function withPrizes(player: SharedPlayer, prizes: readonly Prize[]): SharedPlayer {
  return { ...player, prizes: latestOfEach([...player.prizes, ...prizes]) }
}

export function withCooldowns(player: SharedPlayer, local: Snapshot, { nowMs, gameTime }: Occasion): SharedPlayer {
  const endMs = (endTick: number): number => (endTick > gameTime ? nowMs + (endTick - gameTime) * MS_PER_TICK : 0)
  return {
    ...player,
    cooldownEndMs: Math.max(player.cooldownEndMs, endMs(local.cooldownEndTick)),
    quietEndMs: Math.max(player.quietEndMs, endMs(local.quietEndTick)),
  }
}

function haveCooldownsMoved(before: Snapshot, after: Snapshot): boolean {
  return after.cooldownEndTick !== before.cooldownEndTick || after.quietEndTick > before.quietEndTick
}

/** A fake-out moves `lastSpawnTick` too, but leaves a count of at least one. */
function hasSpawnedBetween(before: Snapshot, after: Snapshot): boolean {
  if (after.lastSpawnTick !== before.lastSpawnTick && after.counts.fakeoutCount === 0) return true
  return RESET_BY_SPAWN.some((name) => after.counts[name] < before.counts[name])
}
