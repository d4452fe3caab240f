import type { Point } from '../core/space.js'
import type { Player } from './events.js'
import type { Danger } from './danger.js'
import type { DungeonId, LeaveReason } from './dimension.js'
import type { Action, DungeonStage, Touch } from './dungeon-stage.js'

export type EntryRefusal =
  | 'offline'
  | 'dead'
  | 'riding'
  | 'opted-out'
  | 'in-scare'
  /** They are on their way in or out. */
  | 'travelling'
  /** The datapack was installed without `--dungeons`, or is not running. */
  | 'no-pack'
  /** The pack has the dimension, but the server has not been restarted since. */
  | 'no-dimension'
  /** There is nothing to stand on at the place. */
  | 'no-floor'
  /** The world border leaves no room for a dungeon. */
  | 'border-too-small'
  /** The way home could not be written to disk. */
  | 'not-saved'
  /** The server did not answer, or another plugin undid the move or the game mode. They are at home. */
  | 'transfer-failed'
  /** Something in the Depths is after them, and another dungeon is no way out of that. */
  | 'fighting'
  /** The rest stop only a visit that the player chooses, and never a drag or an admin's order. */
  | Danger
  /** The settings keep the dungeons for those whom Dread drags there. */
  | 'only-dragged'
  /** Their last visit ended too lately. */
  | 'cooldown'
  /** They have lately ended an encounter by choice, as by opting out. */
  | 'quit-encounter'

export type { LeaveReason }

/** Where someone's feet land. Without a yaw they look as they did. */
export interface Landing {
  readonly position: Point
  readonly yaw?: number
}

/** Takes players in and out, and keeps their way home. No promise rejects or hangs. */
export interface Travel {
  /** Why `enter` would refuse, as far as is known without asking the server. Worth asking before building. */
  refusalFor(uuid: string): EntryRefusal | undefined
  /** For a refusal that passes with time, how long that takes. */
  secondsToWait?(uuid: string, refusal: EntryRefusal): number | undefined
  /**
   * Build the floor first. Resolves to undefined once they are known to stand there, after `entered`. Someone who is
   * already in either dungeon is moved, and keeps the way home that they had. `isWanted` is asked last of all, and a
   * no is the refusal `travelling`. A visit counts as the player's own choice, unless it answers an admin's `invite`.
   */
  enter(
    uuid: string,
    dungeon: DungeonId,
    landing: Landing,
    isWanted?: () => Promise<boolean>,
  ): Promise<EntryRefusal | undefined>
  /**
   * They stop being inside at once, with `left`. True once they are known to be home. Someone offline or dead goes
   * when they are back, and false is also the answer for someone who was not inside.
   */
  sendHome(uuid: string, reason: LeaveReason): Promise<boolean>
  /** Also for someone who is offline. */
  dungeonOf(uuid: string): DungeonId | undefined
  /** Those who are online, and have `entered` or `resumed`. */
  playersIn(dungeon: DungeonId): Player[]
}

/**
 * A dungeon's front end, as travel, the stage and the menus see it. A visit is `entered`, any number of `disconnected`
 * and `resumed`, then `left`; after a restart of the plugin it goes on with `resumed` or `left`. A fault in one of
 * these is logged and harms nothing else.
 */
export interface Dungeon {
  readonly id: DungeonId
  /** Set if it tells a newcomer how to get home in its own time. Otherwise they are told as they enter. */
  readonly tellsWayHome?: boolean
  /**
   * The player has clicked this dungeon in their menu, or an admin has sent them. Build and `enter`, or offer the
   * player a choice. A refusal is put into words for whoever asked.
   */
  invite(player: Player, by: 'player' | 'admin'): Promise<EntryRefusal | undefined>

  entered(player: Player): void
  /** They or Dread have lost the server. They are still inside, and their bars are forgotten. */
  disconnected(player: Player): void
  /** Whether they are in a fight, and so may not go on into the other dungeon. */
  isFighting?(uuid: string): boolean
  /** They are back, and stand at `position`. Show them their surroundings again, or `sendHome` as `interrupted`. */
  resumed(player: Player, position: Point): void
  /** Can come for someone who is offline. */
  left(player: Player, reason: LeaveReason): void

  /** Where someone inside is, four times a second, whether they have moved or not. In a vault, for each tick too. */
  moved(player: Player, position: Point): void
  /** Once for each click by someone in this dungeon, within a tick or so. */
  touched(player: Player, touch: Touch): void
  /** A button of this dungeon's, clicked by anyone anywhere: within a tick or so inside, and a second outside. */
  chose(player: Player, action: Action): void
  /** What anyone, anywhere, has typed after the stage's `whisperCommand`. */
  whispered?(uuid: string, text: string): void
}

/** What `startDread` makes a front end from, before passing it to `Dungeons.add`. Time is the bus's `worldTick`. */
export interface DungeonPorts {
  readonly travel: Travel
  readonly stage: DungeonStage
}
