import type { Cell, Facing, Point } from '../core/space.js'
import type { Cue } from '../haunting/rules/fake-outs.js'
import type { ChatButton, Line } from './chat.js'
import type { DungeonId } from './dimension.js'

/** Every block from one corner to the other, both included. */
export interface Box {
  readonly from: Cell
  readonly to: Cell
  /** Such as `air` or `ladder[facing=north]`. It must exist under that name in every supported version. */
  readonly block: string
  /**
   * Only blocks of this kind are changed. A torch, ladder or lantern drops as an item when its support is cleared, even
   * by a box that holds both, so take those away like this first.
   */
  readonly replacing?: string
}

/** Ready-made pieces of the Depths, which the datapack sets out for one command. */
export interface PieceLayer {
  /** Where the pieces go, from `origin`. */
  readonly pattern: 'single' | 'grid' | 'border'
  readonly origin: Cell
  /** The number of a piece for each place in the pattern. */
  readonly pieces: readonly number[]
}

export type Look =
  /** A puppet, such as `zombie`. The undead burn under an open sky. On Peaceful every mob is shown as a skull. */
  | { readonly kind: 'mob'; readonly mob: string }
  /** An item or a block's item, floating with its middle at the body's point, and lit whatever the light. */
  | { readonly kind: 'item'; readonly item: string }
  /** Floating text that turns to face each player. */
  | { readonly kind: 'label'; readonly text: string }
  /** Nothing to see. With a `hitbox` it makes a door, a chest or a ladder clickable. */
  | { readonly kind: 'spot' }

/** Something that stands in a dungeon and does nothing by itself. Everyone nearby sees it. */
export interface Body {
  readonly look: Look
  readonly at: Point
  readonly yaw?: number
  /** Shown above a mob or an item. Names and labels are cut at `MAX_NAME_LENGTH`. */
  readonly name?: string
  readonly glows?: boolean
  readonly scale?: number
  /**
   * Makes it clickable, in a box that stands on `at` and moves with it. A click goes to whatever it meets first, so
   * the box has to be a little larger than the mob or the block that it wraps, as `BLOCK_HITBOX` is.
   */
  readonly hitbox?: { readonly width: number; readonly height: number }
}

export const MAX_NAME_LENGTH = 100
/** Wraps the block whose `footing` the body is at. */
export const BLOCK_HITBOX = { width: 1.1, height: 1.05 } as const

/** What a click in chat asks of a dungeon. Old buttons stay clickable, and a player can type any number: check it. */
export interface Action {
  /** From 0 to `ACTIONS_A_DUNGEON - 1`. Its meaning is the dungeon's own. */
  readonly code: number
  /** From 0 to `MAX_ARGUMENT`. */
  readonly argument: number
}

export const ACTIONS_A_DUNGEON = 30
export const MAX_ARGUMENT = 21_000_000

export type Button = ChatButton<Action>
export type ChatLine = Line<Action>

export interface Bar {
  readonly text: string
  /** From 0 to 1. */
  readonly fill: number
  readonly colour: 'red' | 'yellow' | 'green' | 'blue' | 'purple' | 'pink' | 'white'
}

export interface Puff {
  /** One that takes no options, such as `smoke` or `explosion`. */
  readonly particle: string
  readonly count: number
  /** In blocks, each way. */
  readonly spread: number
}

/** A square, by its centre. */
export interface WorldBorder {
  readonly x: number
  readonly z: number
  readonly width: number
}

/**
 * What one dungeon can do in the dungeon dimension. Players are named by UUID, and bodies by keys of the dungeon's own
 * choosing. No promise rejects or hangs. What happens there is told to the `Dungeon`.
 */
export interface DungeonStage {
  /**
   * Sets the boxes, in order and after every earlier build that they touch, loading their chunks if nobody is there.
   * It costs a command a box, and gives way to smaller builds and to everything else that Dread sends. True once the
   * server has confirmed it; after false, any part may be missing. Blocks outlast the plugin, and so may be left from an
   * earlier run. `layers` come to the very same blocks, so a stage that has the datapack can send those instead.
   */
  build(boxes: readonly Box[], layers?: readonly PieceLayer[]): Promise<boolean>
  /**
   * The dimension's world border, past which a player is hurt and can click nothing. Its centre may be as old as
   * `maxAgeMs`. Undefined if the server does not say.
   */
  readBorder?(maxAgeMs: number): Promise<WorldBorder | undefined>
  /** Changes a few blocks beside a player at once, ahead of any building: a door, a boulder, a bulb. */
  redraw(boxes: readonly Box[]): void

  /**
   * Makes the key stand for this body. Showing the same again costs nothing, and a change of place alone is a move.
   * The stage keeps it there, through unloaded chunks and a lost connection, until it is removed or the plugin ends.
   */
  show(key: string, body: Body): void
  /** One command, or two with a hitbox. These three do nothing for a key that is not shown. */
  move(key: string, to: Point, yaw?: number): void
  /** Shows that it has been hit. */
  flinch(key: string): void
  remove(key: string): void

  /** Puts someone who is inside somewhere else inside, by default looking as they were. No `moved` from before it follows. */
  put(uuid: string, to: Point, facing?: Facing): void
  /** Only what has changed is sent, so call these freely. Undefined takes it away, and so does leaving. */
  setBar(uuid: string, bar: Bar | undefined): void
  /** Kept showing until it is changed. Text that does not fit one command, some 130 characters, is cut. */
  setActionBar(uuid: string, text: string | undefined): void
  showTitle(uuid: string, title: string, subtitle?: string): void
  /** For that player alone. Without a point it comes from where they stand. */
  playSound(uuid: string, cue: Cue, at?: Point): void
  showParticles(uuid: string, puff: Puff, at: Point): void
  /** Reaches a player outside too. The buttons come back to this dungeon's `chose`. */
  say(uuid: string, lines: readonly ChatLine[]): void
  /** What a player types before text for `Dungeon.whispered`, such as `/msg DreadBot`. Undefined if Dread cannot hear. */
  whisperCommand?(): string | undefined

  /** For someone alive and outside. True once they have it. However often it is asked, they get it once. */
  give(uuid: string, gift: Gift): Promise<boolean>
  /**
   * True only if the server has said both that it has no such item and that this player has never had the gift. So it
   * is false for someone who is offline, and when the server does not answer.
   */
  isUngivable?(uuid: string, gift: Gift): Promise<boolean>
  /** Lets the server forget a gift that will never be asked for again. */
  dropReceipt(uuid: string, giftId: number): void
}

/** Real Minecraft items. */
export interface Gift {
  readonly id: number
  readonly item: string
  readonly count: number
}

/** A click on a body's hitbox: `hit` is the attack button, `use` the other. */
export interface Touch {
  readonly key: string
  readonly hand: 'hit' | 'use'
}

export interface Stages {
  stageOf(dungeon: DungeonId): DungeonStage
}
