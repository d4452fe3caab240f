// The raw packets that the bot reads, where mineflayer's own view of them is missing or wrong on some version.
import type { Bot } from 'mineflayer'
import { GAME_MODES, type Listing } from '../player-list.js'

/** A 64-bit number, in whichever of its shapes the protocol library gives it. */
export type Long = readonly [high: number, low: number] | bigint | number

export interface TimePacket {
  readonly age: Long
  /** Up to 1.21.11. Negative up to 1.21.1 while the daylight cycle is off. */
  readonly time?: Long
  readonly tickDayTime?: boolean
  /** From 26.1, and only the clocks that have changed. */
  readonly clockUpdates?: readonly { readonly id: number; readonly totalTicks: Long; readonly rate: number }[]
}

interface PlayerInfoPacket {
  readonly data: readonly {
    readonly uuid: string
    readonly player?: { readonly name: string }
    readonly gamemode?: number
  }[]
}

export interface CommandTreePacket {
  readonly rootIndex: number
  readonly nodes: readonly {
    readonly children: readonly number[]
    readonly extraNodeData?: { readonly name?: string }
  }[]
}

interface BorderCentrePacket {
  readonly x: number
  readonly z: number
}

export interface BorderResizePacket {
  readonly oldDiameter: number
  readonly newDiameter: number
}

interface Packets {
  login: {
    readonly entityId: number
    readonly worldNames: readonly string[]
    readonly viewDistance: number
    readonly worldState: { readonly name: string }
  }
  respawn: { readonly worldState: { readonly name: string } }
  registry_data: { readonly id: string; readonly entries: readonly { readonly key: string }[] }
  update_time: TimePacket
  initialize_world_border: BorderCentrePacket & BorderResizePacket
  world_border_center: BorderCentrePacket
  world_border_lerp_size: BorderResizePacket
  world_border_size: { readonly diameter: number }
  player_info: PlayerInfoPacket
  player_remove: { readonly players: readonly string[] }
  declare_commands: CommandTreePacket
  entity_status: { readonly entityId: number; readonly entityStatus: number }
  player_chat: {
    readonly senderUuid: string
    readonly plainMessage: string
    /** A place in the registry of chat types, unless the server has spelt out a type of its own. */
    readonly type: { readonly chatType?: number }
  }
  system_chat: { readonly content: unknown }
  difficulty: { readonly difficulty: string | number }
}

/** Has `read` called with each packet of that name. */
export type RoutePacket = <Name extends keyof Packets>(name: Name, read: (packet: Packets[Name]) => void) => void

/** Returns a function that stops the listening. */
export function onPacket<Name extends keyof Packets>(
  bot: Bot,
  name: Name,
  read: (packet: Packets[Name]) => void,
): () => void {
  bot._client.on(name, read)
  return () => void bot._client.off(name, read)
}

/** An unknown game mode counts as spectator, so that such a player is left alone. */
export function listingsIn({ data }: PlayerInfoPacket): Listing[] {
  return data.map(({ uuid, player, gamemode }) => ({
    uuid,
    name: player?.name,
    gameMode: gamemode === undefined ? undefined : (GAME_MODES[gamemode] ?? 'spectator'),
  }))
}

export function numberOf(long: Long): number {
  return typeof long === 'object' ? long[0] * 2 ** 32 + (long[1] >>> 0) : Number(long)
}
