import type { Dice } from '../../core/dice.js'
import type { RandomState } from '../../core/random-state.js'
import type { Content } from '../../grid/content.js'
import type { Tile } from '../../grid/grid.js'
import type { Costs } from '../../grid/paths.js'
import type { Board } from './board/board.js'
import type { History } from './board/history.js'
import type { ItemType, Logic } from './entities.js'
import type { Goal } from './map.js'
import type { Mode } from './modes.js'
import type { PotionEffect, VaultEvent } from './steps.js'

export interface Carried {
  readonly type: ItemType
  /** Rounds of battle that it has been through. */
  readonly wear: number
  readonly key?: number
  readonly logic?: Logic
}

export interface VaultPlayer {
  tile: Tile
  health: number
  /** Oldest first. */
  inventory: readonly Carried[]
  potion: { readonly effect: PotionEffect; readonly ticksLeft: number } | undefined
}

/** A vault in play. `play` changes it in place; read it through `viewOf`, and keep it with `snapshot`. */
export interface VaultGame {
  readonly mode: Mode
  readonly goal: Goal | undefined
  readonly spawns: boolean
  readonly drops: boolean
  readonly entry: Tile
  readonly player: VaultPlayer
  readonly board: Board
  readonly history: History
  readonly random: RandomState
  tick: number
  /** How many ticks all the rewinds so far have undone. */
  rewoundTicks: number
  /** A rewind leaves it alone, so that no id is used twice. */
  nextId: number
  /** The older player's tile on each tick from `startTick`. */
  retrace: { readonly startTick: number; readonly path: readonly Tile[] }
}

export type VaultRoll = 'wander' | 'spawn-tile' | 'assassin' | 'regrow' | `drop:${ItemType}`
export type VaultDice = Dice<VaultRoll>

/** One step being played. */
export interface VaultTurn {
  readonly game: VaultGame
  readonly content: Content
  readonly dice: VaultDice
  readonly events: VaultEvent[]
  /** The ids of hunters who have heard a battle, and get an extra step. */
  readonly roused: Set<number>
  /** These two are worked out at the tick's first battle and then kept, as a crowded tile may see thousands. */
  alliedAttack?: number
  earshot?: { readonly steps: Costs; eventsHeard: number }
}

export function isUnder({ player }: VaultGame, effect: PotionEffect): boolean {
  return player.potion?.effect === effect
}

/** What a game is scored by. Unlike the tick, it never goes back. */
export function turnsTaken({ tick, rewoundTicks }: Pick<VaultGame, 'tick' | 'rewoundTicks'>): number {
  return tick + rewoundTicks
}

export function isDead({ player }: VaultGame): boolean {
  return player.health <= 0
}
