// What the backends share of one player. Merging gives the same result in any order, however often it is repeated.
import { bestOfEach, type VaultBest } from '../../core/vault-bests.js'
import { mergeCounts, NO_COUNT, type Count } from './count.js'
import { latestOfEach, type Prize } from './prizes.js'
import { laterOf, type Stamped } from './stamped.js'

export const COUNTS = ['playedTicks', 'encountersSurvived', 'blocksMined', 'fakeoutCount'] as const
/** Those that spare a player something. */
export const PROTECTIONS = ['optedOut', 'exempt', 'gentle'] as const
export const CHOICES = [...PROTECTIONS, 'name', 'language', 'typed', 'lastSoundScare'] as const
/** When each wait began. */
export const WAITS = ['draggedAtMs', 'leftDungeonAtMs', 'quitEncounterAtMs'] as const
/** `host` is the backend that they are on, until it has sent the last of their visit. */
const VALUES = [...CHOICES, ...WAITS, 'host'] as const

export type CountName = (typeof COUNTS)[number]
export type ChoiceName = (typeof CHOICES)[number]
export type WaitName = (typeof WAITS)[number]
export type ValueName = (typeof VALUES)[number]

/** Two stories cannot be added up, so the one that has been played for longer holds. */
export interface SharedStory extends Stamped<string> {
  readonly playedTicks: number
}

/** Its times are on the network's clock. No world's ticks are in it. */
export interface SharedPlayer {
  readonly counts: Readonly<Record<CountName, Count>>
  readonly values: { readonly [Name in ValueName]?: Stamped | undefined }
  readonly welcomed: boolean
  readonly deepestLevel: number
  readonly solvedVaults: readonly string[]
  readonly vaultBests: readonly VaultBest[]
  readonly prizes: readonly Prize[]
  readonly cooldownEndMs: number
  readonly quietEndMs: number
  readonly story?: SharedStory | undefined
}

export const UNKNOWN_PLAYER: SharedPlayer = {
  counts: eachOf(COUNTS, () => NO_COUNT),
  values: {},
  welcomed: false,
  deepestLevel: 0,
  solvedVaults: [],
  vaultBests: [],
  prizes: [],
  cooldownEndMs: 0,
  quietEndMs: 0,
}

export function mergePlayers(a: SharedPlayer, b: SharedPlayer): SharedPlayer {
  return {
    counts: eachOf(COUNTS, (name) => mergeCounts(a.counts[name], b.counts[name])),
    values: eachOf(VALUES, (name) => laterOf(a.values[name], b.values[name])),
    welcomed: a.welcomed || b.welcomed,
    deepestLevel: Math.max(a.deepestLevel, b.deepestLevel),
    solvedVaults: [...new Set([...a.solvedVaults, ...b.solvedVaults])].sort(),
    vaultBests: bestOfEach([...a.vaultBests, ...b.vaultBests]),
    prizes: latestOfEach([...a.prizes, ...b.prizes]),
    cooldownEndMs: Math.max(a.cooldownEndMs, b.cooldownEndMs),
    quietEndMs: Math.max(a.quietEndMs, b.quietEndMs),
    story: longerOf(a.story, b.story),
  }
}

export function withValue(player: SharedPlayer, name: ValueName, value: Stamped): SharedPlayer {
  return { ...player, values: { ...player.values, [name]: value } }
}

export function eachOf<Name extends string, Value>(
  names: readonly Name[],
  valueFor: (name: Name) => Value,
): Record<Name, Value> {
  const values = {} as Record<Name, Value>
  for (const name of names) values[name] = valueFor(name)
  return values
}

function longerOf(a: SharedStory | undefined, b: SharedStory | undefined): SharedStory | undefined {
  if (!a || !b || a.playedTicks === b.playedTicks) return laterOf(a, b)
  return a.playedTicks > b.playedTicks ? a : b
}
