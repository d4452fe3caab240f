import type { Cell, Place } from '../core/space.js'
import type { VaultBest } from '../core/vault-bests.js'
import type { Story } from '../haunting/rules/director/story.js'
import type { SpawnProbabilityState } from '../haunting/rules/spawn-probability.js'
import type { Torch } from '../haunting/rules/terrain.js'
import type { CommandHistory } from './admin-tools.js'
import type { SharedPlayer } from '../network/rules/shared-player.js'
import type { Stamped } from '../network/rules/stamped.js'
import type { Traveller } from './gateway.js'
import type { SceneryChange } from './scenery.js'

/** What is kept of a player besides their odds. */
export interface Profile {
  /** The name that they last joined under. */
  name: string
  optedOut: boolean
  gentle: boolean
  exempt: boolean
  /** Whether they have been told how to opt out. */
  welcomed: boolean
  /** Game ticks online while the plugin ran. */
  playedTicks: number
  lastSoundScare: string | undefined
  /** Each of these is left out until there is something to keep, as there never is for most visitors. */
  encountersSurvived?: number
  deepestLevel?: number
  /** Vaults from the menu by their ids, and those behind doors by the door's place. */
  solvedVaults?: readonly string[]
  vaultBests?: readonly VaultBest[]
  /** These three are wall-clock times. */
  draggedAtMs?: number
  leftDungeonAtMs?: number
  /** When they last ended an encounter by choice, as by opting out. */
  quitEncounterAtMs?: number
  /** They logged out of a fight in the Depths, and have yet to be told where their pack is. */
  isUntoldOfFleeing?: true
  /** The language that they chose, in the game's own code. Left out, they read the server's. */
  language?: string
  /** Their counts have been shared with a network, and must not be added to it again. */
  isShared?: true
  /** Whether they have turned typed mode on or off. Left out, it is on for a Bedrock player. */
  typed?: boolean
  /** The last short number that typed mode gave to one of their choices. */
  lastShortNumber?: number
}

/** A change to the world that has yet to be undone. */
export type JournalEntry =
  | { readonly kind: 'figure'; readonly id: number; readonly place: Place }
  | { readonly kind: 'torch'; readonly dimension: string; readonly torch: Torch }
  | SceneryChange

/** The mining scores that have been counted for one name, so that only what is added to them counts again. */
export interface CountedScores {
  /** By objective. */
  readonly scores: Map<string, number>
  /** Blocks that were counted by kind, and that the datapack has yet to add to its total. */
  credit: number
}

/** This backend's copy of what a network of servers shares. */
export interface NetworkState {
  /** How far the network's clock was ahead of the machine's. */
  clockOffsetMs: number
  pause: Stamped<number> | undefined
  /** By UUID. */
  readonly players: Map<string, SharedPlayer>
}

/** Everything that outlives the process. */
export interface SavedState {
  /** By UUID. */
  readonly spawnStates: Map<string, SpawnProbabilityState>
  /** By UUID. */
  readonly profiles: Map<string, Profile>
  /** By UUID. Left out until the director has begun one. */
  stories?: Map<string, Story>
  /** By UUID. Left out until someone has earned an event command. */
  commandHistories?: Map<string, CommandHistory>
  /** Wall-clock time, so that a pause runs out while the plugin or the server is down. */
  pausedUntilMs: number
  /** By `journalKey`. */
  readonly journal: Map<string, JournalEntry>
  /** By UUID. */
  readonly travellers: Map<string, Traveller>
  /** By player name, as the server keeps scores. Undefined until the plugin has first set up its objectives. */
  counted: Map<string, CountedScores> | undefined
  /** Left out until the backend has first reached a network's store. */
  network?: NetworkState
}

export interface Store {
  readonly memory: SavedState
  /** Resolves once everything that has changed is on disk, and rejects if it could not be written. */
  save(): Promise<void>
  /** The same for the journal and the travellers, which must be on disk before the world is touched. */
  saveJournal(): Promise<void>
}

export function emptySavedState(): SavedState {
  return {
    spawnStates: new Map(),
    profiles: new Map(),
    pausedUntilMs: 0,
    journal: new Map(),
    travellers: new Map(),
    counted: undefined,
  }
}

export function freshProfile(name: string): Profile {
  return {
    name,
    optedOut: false,
    gentle: false,
    exempt: false,
    welcomed: false,
    playedTicks: 0,
    lastSoundScare: undefined,
  }
}

export function figureKey(id: number): string {
  return `figure ${id}`
}

export function journalKey(entry: JournalEntry): string {
  if (entry.kind === 'figure') return figureKey(entry.id)
  if (entry.kind === 'props') return `props ${entry.id}`
  const { dimension, position } = placeOf(entry)
  return blockKey(entry.kind, dimension, position)
}

/** The journal holds one change of each kind for a block. */
export function blockKey(kind: JournalEntry['kind'], dimension: string, { x, y, z }: Cell): string {
  return `${kind} ${dimension} ${x} ${y} ${z}`
}

export function placeOf(entry: JournalEntry): Place {
  if ('place' in entry) return entry.place
  return { dimension: entry.dimension, position: 'door' in entry ? entry.door.cell : entry.torch.cell }
}
