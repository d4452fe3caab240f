import type { Attack } from '../../grid/creatures.js'
import type { Direction } from '../../grid/grid.js'
import type { Slot } from '../../grid/items.js'
import type { Loot } from './content.js'
import type { OutsideCause } from './inputs.js'
import type { MazeSpot } from './places.js'
import type { Hazard } from './region-table.js'
import type { Blessing, Claim, Container, Lock, Skill, Stack, Status, Thing, TrapKind } from './state.js'

export type Cause =
  | { readonly kind: 'monster'; readonly monsterId: number; readonly creature: string }
  | { readonly kind: 'trap' | 'poison' | 'fall' | OutsideCause }

export type TeleportKind = 'ladder' | 'jump' | 'fall' | 'egg' | 'death' | 'shortcut'

/** Why someone who had yet to beat a guardian has no part in its fall. */
export type Shortfall =
  { readonly kind: 'blows'; readonly blows: number; readonly needed: number } | { readonly kind: 'damage' | 'rescue' }

export type PlayerEvent = { readonly playerId: string } & (
  | { readonly type: 'entered'; readonly at: MazeSpot; readonly firstVisit: boolean }
  | { readonly type: 'left'; readonly how: 'leave' | 'sendHome' | 'disconnect' }
  | { readonly type: 'moved'; readonly to: MazeSpot }
  | { readonly type: 'turned'; readonly facing: Direction }
  /** Every change of place that is not a step. */
  | { readonly type: 'transported'; readonly from: MazeSpot; readonly to: MazeSpot; readonly by: TeleportKind }
  | { readonly type: 'newDepth'; readonly level: number }
  | { readonly type: 'struck'; readonly monsterId: number; readonly damage: number; readonly regrew: boolean }
  | { readonly type: 'monsterKilled'; readonly monsterId: number; readonly creature: string; readonly at: MazeSpot }
  | { readonly type: 'noticed'; readonly monsterId: number; readonly creature: string }
  | { readonly type: 'ambushed' | 'called' | 'enraged'; readonly creature: string }
  /** A monster has begun a blow that will fall on their tile. */
  | { readonly type: 'threatened'; readonly monsterId: number; readonly creature: string; readonly attack: Attack }
  /** They were its quarry, and were not there when it fell. */
  | { readonly type: 'dodged' }
  | { readonly type: 'shotAt'; readonly from: MazeSpot; readonly to: MazeSpot }
  /** `shortcutTo` is the first level of the next region, if there is one. */
  | { readonly type: 'guardianBeaten'; readonly creature: string; readonly shortcutTo: number | undefined }
  /** It is no victory of theirs. One who had beaten it before has no `shortfall`. */
  | {
      readonly type: 'guardianFell'
      readonly creature: string
      readonly at: MazeSpot
      readonly shortfall: Shortfall | undefined
    }
  | { readonly type: 'steppedOnHazard'; readonly hazard: Hazard }
  | { readonly type: 'wareBought'; readonly thing: Thing; readonly price: number }
  | {
      readonly type: 'blessed'
      readonly blessing: Blessing
      readonly rank: number
      readonly nextPrice: number | undefined
    }
  /** The damage is 0 for one who is invincible. */
  | { readonly type: 'hurt'; readonly damage: number; readonly health: number; readonly cause: Cause }
  | { readonly type: 'statusBegan'; readonly status: Status; readonly untilMs: number }
  | { readonly type: 'statusEnded'; readonly status: Status }
  | { readonly type: 'saved'; readonly by: 'ring' | 'egg'; readonly cause: Cause }
  | { readonly type: 'died'; readonly at: MazeSpot; readonly cause: Cause; readonly corpseId: number | undefined }
  | { readonly type: 'revived'; readonly price: number; readonly restored: readonly Stack[] }
  | { readonly type: 'channelBegan'; readonly endMs: number }
  | { readonly type: 'channelBroken' }
  | { readonly type: 'eggUsed' }
  | {
      readonly type: 'opened'
      readonly containerId: number
      readonly kind: Container['kind']
      readonly at: MazeSpot
      /** Whether it is a loot chest that nobody had opened before. */
      readonly first: boolean
      readonly items: readonly Stack[]
    }
  | { readonly type: 'took'; readonly containerId: number; readonly items: readonly Stack[] }
  /** What they could not carry is in a pile where the monster fell. */
  | { readonly type: 'spoils'; readonly items: readonly Stack[]; readonly leftBehind: readonly Stack[] }
  | { readonly type: 'used'; readonly thing: Thing }
  | { readonly type: 'equipped' | 'unequipped'; readonly slot: Slot; readonly thing: Thing }
  | { readonly type: 'dropped'; readonly stack: Stack }
  | { readonly type: 'droppedSpareGear'; readonly items: readonly Stack[] }
  | { readonly type: 'skillRose'; readonly skill: Skill; readonly to: number }
  | { readonly type: 'detected'; readonly what: TrapKind | 'chute'; readonly inChest: boolean; readonly at: MazeSpot }
  | { readonly type: 'trapSprung'; readonly kind: TrapKind; readonly at: MazeSpot }
  | { readonly type: 'invited'; readonly fromId: string; readonly untilMs: number }
  /** `otherIds` is the rest of the party. */
  | { readonly type: 'joinedParty' | 'leftParty'; readonly otherIds: readonly string[] }
  | { readonly type: 'banked'; readonly items: readonly Stack[]; readonly worth: number; readonly banked: number }
  | { readonly type: 'claimed'; readonly claim: Claim; readonly price: number }
  /** One for a whole purchase, after a `claimed` for each time that the reward was bought. */
  | { readonly type: 'bought'; readonly reward: Loot['rewards'][number]; readonly times: number }
  | { readonly type: 'vaultDoorOpened'; readonly door: MazeSpot }
  /** `waiting` is the part of `items` that they have no room for yet. */
  | { readonly type: 'prizeWon'; readonly items: readonly Stack[]; readonly waiting: readonly Stack[] }
  | { readonly type: 'prizeCollected'; readonly items: readonly Stack[] }
)

export type Unlocking = 'killed' | 'despawned' | 'picked'

type WorldEvent =
  | { readonly type: 'paused' }
  | { readonly type: 'resumed'; readonly pausedMs: number }
  | { readonly type: 'monsterSpawned'; readonly monsterId: number; readonly creature: string; readonly at: MazeSpot }
  | { readonly type: 'monsterTraversed'; readonly monsterId: number; readonly from: MazeSpot; readonly to: MazeSpot }
  | { readonly type: 'monsterDespawned'; readonly monsterId: number }
  | { readonly type: 'locked'; readonly lock: Lock }
  | { readonly type: 'unlocked'; readonly lock: Lock; readonly how: Unlocking; readonly byId: string | undefined }
  | {
      readonly type: 'containerAdded' | 'containerGone'
      readonly containerId: number
      readonly kind: Container['kind']
      readonly at: MazeSpot
    }
  | { readonly type: 'trapSet' | 'trapGone'; readonly trapId: number; readonly at: MazeSpot }

/** A monster's steps are not events: they are many, and the view has where it stands. */
export type DepthsEvent = PlayerEvent | WorldEvent
