// Takes in what a backend's files hold that was not seen to happen: from before it joined, or from just before a crash.
import { withChoice, withPrizes, withRecord, withWait, type Occasion, type Snapshot } from './changes.js'
import { addTo, lifetimeOf, mergeCounts, NO_COUNT, valueOf } from './count.js'
import { onNetworkClock, prizesSince } from './prizes.js'
import { CHOICES, COUNTS, eachOf, PROTECTIONS, WAITS, withValue, type SharedPlayer } from './shared-player.js'
import { isVaultAmong } from './vault-keys.js'

/** Two readings of the network's clock can differ by this much and mean the same time. */
export const CLOCK_SLACK_MS = 500

/** The writer of counts whose origin is not known. */
const FOUND = '=found'

/**
 * Everything but the counts. Where the files disagree with what is shared they may be the older, so they win only if
 * they protect the player.
 */
export function withFound(known: SharedPlayer, local: Snapshot, moment: Occasion): SharedPlayer {
  const vaults = local.solvedVaults.filter((key) => !isVaultAmong(key, known.solvedVaults))
  let player = withRecord(known, local, vaults, moment.maze)
  for (const name of CHOICES) {
    const value = local.choices[name]
    const shared = known.values[name]
    if (PROTECTIONS.some((each) => each === name)) {
      if (value && !shared?.value) player = withChoice(player, name, value, moment)
    } else if (value !== null && !shared) player = withValue(player, name, { at: 0, value })
  }
  for (const name of WAITS) {
    const sinceMs = local.waits[name]
    const isLater = sinceMs !== undefined && sinceMs + moment.offsetMs > (known.values[name]?.at ?? 0) + CLOCK_SLACK_MS
    if (isLater) player = withWait(player, name, sinceMs, moment)
  }
  return withPrizes(player, prizesSince(known.prizes, onNetworkClock(local.prizes, moment.offsetMs), CLOCK_SLACK_MS))
}

/**
 * For counts from before the backend joined, which add to those of the others. Their writer is named after the counts
 * themselves, so two copies of one data folder bring them only once.
 */
export function withEarlierCounts(known: SharedPlayer, { counts }: Snapshot): SharedPlayer {
  const writer = `=${COUNTS.map((name) => counts[name].toString(36)).join('-')}`
  return {
    ...known,
    counts: eachOf(COUNTS, (name) => mergeCounts(known.counts[name], addTo(NO_COUNT, writer, counts[name]))),
  }
}

/**
 * For counts that the files hold beyond what `known` explains. The store may well have them already, so only what it
 * lacks is added.
 */
export function withMissingCounts(merged: SharedPlayer, known: SharedPlayer, local: Snapshot): SharedPlayer {
  const counts = eachOf(COUNTS, (name) => {
    const unexplained = Math.max(0, local.counts[name] - valueOf(known.counts[name]))
    const missing = lifetimeOf(known.counts[name]) + unexplained - lifetimeOf(merged.counts[name])
    return addTo(merged.counts[name], FOUND, missing)
  })
  return { ...merged, counts }
}
