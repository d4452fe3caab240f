import type { Point, Pose } from '../core/space.js'
import type { GameMode } from '../haunting/rules/eligibility.js'
import type { Danger } from './danger.js'
import type { DungeonId } from './dimension.js'
import type { Landing } from './dungeon.js'
import type { Stages, Touch } from './dungeon-stage.js'

export interface WayHome {
  readonly pose: Pose
  readonly gameMode: GameMode
}

/** Someone who is in a dungeon, or may be: it is on disk from before they are moved until they are known to be out. */
export interface Traveller extends WayHome {
  dungeon: DungeonId
  /** Their visit is over, and they have yet to get home. */
  isLeaving: boolean
}

export interface TravellerPosition extends Point {
  /** In a vault, where they were in each tick since footsteps were last taken, the earliest first. */
  readonly via?: readonly Point[]
}

export type GatewayState = 'open' | 'no-pack' | 'no-dimension'

/** What the gateway tells travel of a player in a dungeon. */
export interface GatewayNews {
  /** A `DungeonStage` has just moved them. */
  put(uuid: string): void
  /** A real Minecraft death inside. */
  died(uuid: string): void
  touched(uuid: string, dungeon: DungeonId, touch: Touch): void
  /** They have whispered to Dread, from inside or not. */
  whispered?(uuid: string, text: string): void
}

/**
 * What travel asks of a server. The server keeps its own copy of each way home, and by itself takes home whoever asks,
 * falls out of the world or respawns, and gives their game mode back to whoever is found outside.
 */
export interface Gateway extends Stages {
  news: GatewayNews | undefined
  /** Undefined while there is no working connection. */
  state(): GatewayState | undefined
  isRiding(uuid: string): Promise<boolean>
  /** Riding, gliding, asleep or leading an animal. Also true if the server does not say. */
  isTethered(uuid: string): Promise<boolean>
  hasFloor(feet: Point): Promise<boolean>
  /** Someone who is already inside keeps the way home that they had. */
  takeIn(uuid: string, landing: Landing): void
  /** They count as hurt for `calmTicks` after any damage. Undefined if they are safe, or the server does not say. */
  dangerTo(uuid: string, calmTicks: number): Promise<Danger | undefined>
  /** The server checks and moves them in one step. Resolves to the danger that kept them where they were, if one did. */
  takeInIfSafe(uuid: string, landing: Landing, calmTicks: number): Promise<Danger | undefined>
  /**
   * Everyone online who was taken in and is still in the dimension, alive or dead. It is cheaper with a list of those
   * who are `expected`, and may then leave out anyone else. Each footstep is given only once, so only the caller that
   * passes them on to the vaults may take them.
   */
  whereabouts(
    expected?: readonly string[],
    footsteps?: 'take-footsteps',
  ): Promise<Map<string, TravellerPosition> | undefined>
  /**
   * True only if the server itself says that they are not on it. Going from the player list proves nothing: vanish,
   * skin and nickname plugins drop players from it, and everyone goes when Dread is cut off or the server stops.
   */
  isOffline?(uuid: string): Promise<boolean>
  /** Someone who is already outside stays where they are. True once they are known to be outside. */
  takeHome(uuid: string, way: WayHome): Promise<boolean>
  /** Takes someone home by the server's own copy of the way. */
  rescue(uuid: string): void
  clearScreen(uuid: string): void
}
