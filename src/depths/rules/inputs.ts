import type { Direction } from '../../grid/grid.js'
import type { Slot } from '../../grid/items.js'
import type { MazeSpot } from './places.js'
import type { Blessing, Thing } from './state.js'

/** What a player chooses to do. */
export type DepthsAction =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'turn'; readonly direction: Direction }
  /** Up or down the ladder on their tile. */
  | { readonly type: 'climb' }
  /** Down the known chute on their tile. */
  | { readonly type: 'jump' }
  /** The one on their tile, or within reach. */
  | { readonly type: 'openVaultDoor' }
  | { readonly type: 'attack'; readonly monsterId: number }
  | { readonly type: 'open'; readonly containerId: number }
  /** All that they can carry, of one thing or of everything. */
  | { readonly type: 'take'; readonly containerId: number; readonly thing?: Thing }
  | { readonly type: 'pick'; readonly lockId: number }
  | { readonly type: 'use'; readonly thing: Thing }
  | { readonly type: 'equip'; readonly thing: Thing }
  | { readonly type: 'unequip'; readonly slot: Slot }
  /** The whole stack, unless a count is given. */
  | { readonly type: 'drop'; readonly thing: Thing; readonly count?: number }
  /** All gear that is in no way better than another piece of theirs. */
  | { readonly type: 'dropSpareGear' }
  | { readonly type: 'useEgg' }
  | { readonly type: 'invite'; readonly toId: string }
  | { readonly type: 'accept'; readonly fromId: string }
  | { readonly type: 'leaveParty' }
  | { readonly type: 'revive'; readonly paid: boolean }
  /** One stack of anything with a worth, or every valuable that is not gear. */
  | { readonly type: 'bank'; readonly thing?: Thing }
  /** Every valuable that is not gear, and all spare gear. */
  | { readonly type: 'bankAll' }
  /** By its index in the reward table. Once, unless they ask for more. */
  | { readonly type: 'claim'; readonly reward: number; readonly times?: number }
  /** One of the altar's wares, into their pack. */
  | { readonly type: 'buy'; readonly item: string }
  /** The next rank of it. */
  | { readonly type: 'bless'; readonly blessing: Blessing }
  /** From a hub, to the hub of the first level of a region that is open to them. */
  | { readonly type: 'takeShortcut'; readonly level: number }
  /** Home, from a hub. */
  | { readonly type: 'leave' }

export type OutsideCause = 'outside' | 'haunting'

/** What happens to a player. It has no sequence number and no rate limit. */
export type Happening =
  /** They arrive at `at`, or else where they last were, or at the first hub if they are new. `seq` starts again. */
  | { readonly type: 'enter'; readonly name: string; readonly at?: MazeSpot }
  | { readonly type: 'disconnect' }
  /** From anywhere. They resume on the same tile, so it is no way to carry loot to safety. */
  | { readonly type: 'sendHome' }
  /** They have left by choice in a fight or a hunt. It follows their `disconnect` or `sendHome`. */
  | { readonly type: 'fled' }
  /** A death like any other: the Ring or the Egg may save them. */
  | { readonly type: 'slay'; readonly cause: OutsideCause }
  /** The claim has reached them in Minecraft, and can be forgotten. */
  | { readonly type: 'delivered'; readonly claimId: number }
  /** The claim can never reach them, so its price goes back into their bank. */
  | { readonly type: 'refunded'; readonly claimId: number; readonly price: number }
  /** They have solved the vault behind the door that they opened. Each door pays only once. */
  | { readonly type: 'vaultSolved' }
  /** They are out of that vault, or never got into it. Entering the Depths ends an errand too. */
  | { readonly type: 'errandEnded' }
  /** They are about to enter after a dragged friend, or have left again. */
  | { readonly type: 'rescueBegan' }
  | { readonly type: 'rescueEnded' }

/** An action's `seq` must be above that of the player's last accepted one, so that no click counts twice. */
export type Input = { readonly playerId: string } & (Happening | (DepthsAction & { readonly seq: number }))

export type Refusal =
  | { readonly code: 'cooldown' | 'rateLimited' | 'stunned' | 'immobilised'; readonly untilMs: number }
  | { readonly code: 'inCombat' | 'recentlyAttacked' | 'notYours'; readonly untilMs: number }
  | { readonly code: 'locked'; readonly lockId: number }
  | { readonly code: 'unskilled'; readonly skill: number; readonly difficulty: number }
  | { readonly code: 'tooPoor'; readonly price: number; readonly banked: number }
  | { readonly code: 'carryLimit'; readonly item: string; readonly limit: number }
  /** A guardian holds the way down. */
  | { readonly code: 'guarded'; readonly creature: string; readonly hall: MazeSpot }
  | { readonly code: PlainRefusal }

type PlainRefusal =
  | 'notInside'
  | 'stillInside'
  | 'noSuchPlace'
  | 'staleSequence'
  | 'dead'
  | 'notDead'
  | 'rescuing'
  | 'wall'
  | 'noLadder'
  | 'noChute'
  | 'noVaultDoor'
  /** No vault door opens for someone in combat. */
  | 'fighting'
  | 'doorOpening'
  /** The monster, container or lock is gone, or is not on or beside their tile. */
  | 'outOfReach'
  /** Nobody fights from a hub, or while invisible. */
  | 'inHub'
  | 'invisible'
  | 'notInHub'
  | 'unopened'
  | 'nothingToTake'
  | 'packFull'
  | 'notCarried'
  | 'notUsable'
  /** It would be used up and do nothing. */
  | 'noNeed'
  | 'notGear'
  | 'noSpareGear'
  | 'noBetterGear'
  | 'slotEmpty'
  | 'noEgg'
  | 'channelling'
  | 'noSuchPlayer'
  | 'inParty'
  | 'notInParty'
  | 'partyFull'
  | 'notInvited'
  | 'stillInvited'
  | 'nothingToRestore'
  | 'nothingToBank'
  | 'noSuchReward'
  | 'noSuchWare'
  | 'noShortcut'
  /** A blessing has no more ranks than the deepest level that they have reached. */
  | 'blessedEnough'
  /** Nobody of their party who is here has this guardian still to beat. */
  | 'alreadyPassed'
