// What goes into the game, and what comes out.
import type { Direction, Tile } from '../../grid/grid.js'
import type { EnemyType, EntityType, ItemType } from './entities.js'

export type VaultStep =
  | { readonly kind: 'move'; readonly direction: Direction }
  | { readonly kind: 'wait' }
  | { readonly kind: 'use'; readonly item: string }
  | { readonly kind: 'build'; readonly item: string }
  | { readonly kind: 'interact'; readonly id: number }
  | { readonly kind: 'rewind'; readonly ticks: number }

/** A step as it is written in a script. */
export type ScriptStep =
  | Direction
  | 'wait'
  | { readonly use: string }
  | { readonly build: string }
  /** With the nearest entity of this type, or with the entity that has this id. */
  | { readonly interact: string | number }
  | { readonly rewind: number }

export type VaultRefusal =
  | { readonly code: 'unknown-mode' | 'unknown-recipe'; readonly name: string }
  | { readonly code: 'not-held' | 'cannot-use'; readonly item: string }
  | { readonly code: 'missing-materials' | 'zombies-about'; readonly item: ItemType }
  | {
      readonly code: 'cannot-interact' | 'already-ally' | 'out-of-range' | 'nothing-to-pay' | 'no-weapon'
      readonly type: EntityType
    }
  | { readonly code: 'unknown-entity' | 'bad-rewind' | 'no-time-turner' | 'player-dead' }

export interface Refused {
  readonly ok: false
  readonly refusal: VaultRefusal
}

export type StepOutcome = { readonly ok: true; readonly events: readonly VaultEvent[] } | Refused

export const POTION_EFFECTS = ['invincibility', 'invisibility'] as const
export type PotionEffect = (typeof POTION_EFFECTS)[number]

/** Whom or what an event is about. */
export interface Subject<Type = EntityType> {
  readonly id: number
  readonly type: Type
}

export interface Round {
  readonly playerLost: number
  /** Negative when a hydra grows a head. */
  readonly enemyLost: number
  /** After the round, and after any revival. */
  readonly playerHealth: number
  readonly enemyHealth: number
  /** The One Ring was spent. */
  readonly revived: boolean
  readonly wornOut: readonly ItemType[]
}

/** In the order in which they happened. */
export type VaultEvent =
  /** The player, an enemy, an ally or a pushed boulder. */
  | ({
      readonly kind: 'moved'
      readonly from: Tile
      readonly to: Tile
      readonly byPortal: boolean
    } & Subject<EntityType | 'player'>)
  /** The player's move went nowhere. The tick passes all the same. */
  | { readonly kind: 'blocked'; readonly by: EntityType; readonly at: Tile }
  | ({ readonly kind: 'picked-up'; readonly at: Tile } & Subject<ItemType>)
  | { readonly kind: 'unlocked'; readonly id: number; readonly at: Tile; readonly with: 'key' | 'sun_stone' }
  /** A switch, wire, bulb or door went on (lit, open) or off. `type` is what it is now. */
  | ({ readonly kind: 'switched'; readonly at: Tile; readonly on: boolean } & Subject)
  | { readonly kind: 'drank'; readonly item: ItemType; readonly worked: boolean }
  | { readonly kind: 'wore-off'; readonly effect: PotionEffect }
  | { readonly kind: 'bomb-placed'; readonly id: number; readonly at: Tile }
  /** Each bomb of a chain has its own. */
  | { readonly kind: 'blast'; readonly id: number; readonly at: Tile; readonly destroyed: readonly Subject[] }
  /** An invincible player's has no rounds. */
  | ({
      readonly kind: 'battle'
      readonly at: Tile
      readonly rounds: readonly Round[]
      readonly won: boolean
      readonly drops: readonly ItemType[]
    } & Subject<EnemyType>)
  | { readonly kind: 'died'; readonly by: EnemyType }
  | ({ readonly kind: 'spawned'; readonly at: Tile } & Subject<EnemyType>)
  | { readonly kind: 'built'; readonly item: ItemType; readonly spent: readonly ItemType[] }
  | ({ readonly kind: 'bribed'; readonly with: 'treasure' | 'sun_stone' } & Subject)
  | ({ readonly kind: 'controlled'; readonly ticks: number } & Subject)
  | ({ readonly kind: 'control-ended' } & Subject)
  | {
      readonly kind: 'spawner-destroyed'
      readonly id: number
      readonly at: Tile
      readonly with: ItemType
      readonly wornOut: boolean
    }
  /** Anything may have changed, so draw the view again. `ticks` is how far it really went. */
  | { readonly kind: 'rewound'; readonly by: 'time_turner' | 'time_travelling_portal'; readonly ticks: number }
  /** The older player reached the end of its path. */
  | { readonly kind: 'vanished'; readonly id: number; readonly at: Tile }

export function refused(refusal: VaultRefusal): Refused {
  return { ok: false, refusal }
}
