import { Vec3 } from 'vec3'
import { SURFACE_Y } from '../constants.js'
import { offlineUuid } from '../syntax/uuid.js'
import type { Text } from '../text/text.js'
import { textToWire } from '../text/wire.js'
import { Entity, entityKind } from './entity.js'
import type { RelativeAxes } from './geometry.js'
import { Inventory, stackToWire } from './inventory.js'
import type { Level } from './level.js'

/** In the order of their ids. */
export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const
export type GameMode = (typeof GAME_MODES)[number]

export const SPAWN = new Vec3(0.5, SURFACE_Y, 0.5)

/** In ticks. */
export const FULL_AIR = 300
export const NOT_BURNING = -20

export const POSES = {
  standing: { id: 0, width: 0.6, height: 1.8, eyeHeight: 1.62 },
  gliding: { id: 1, width: 0.6, height: 0.6, eyeHeight: 0.4 },
  sleeping: { id: 2, width: 0.2, height: 0.2, eyeHeight: 0.2 },
  crouching: { id: 5, width: 0.6, height: 1.5, eyeHeight: 1.27 },
}

export interface SpawnPoint {
  readonly level: Level
  readonly position: Vec3
  readonly yaw: number
  /** Set by a command, and so needs no bed. */
  readonly isForced: boolean
}

/** All that the game asks of a client, so that it can run without sockets. */
export interface Connection {
  send(name: string, fields: object): void
  close(reason: Text): void
  /** Whether the client has been shown this entity. */
  sees(entity: Entity): boolean
  /** The client has thrown away its chunks and entities, as it does on changing dimension. */
  forgetWorld(): void
}

/** A player's state. It is kept between sessions, as the game keeps a player's file. */
export class Player extends Entity {
  gameMode: GameMode = 'survival'
  /** Whether their latest command came in the packet that the game's client uses for one with a message in it. */
  signedLastCommand = false
  /** Whether the sneak key is down. A player who is flying does not crouch for it. */
  sneaking = false
  isSprinting = false
  /** How often the whole player has been serialised, which is dear on a real server. */
  nbtReads = 0
  /** Flying as in creative mode. Flight with an elytra is `isGliding`. */
  isFlying = false
  /** The head of the bed that they are asleep in. */
  bed: Vec3 | undefined
  sleepTicks = 0
  spawn: SpawnPoint | undefined
  fallDistance = 0
  isGliding = false
  fireTicks = NOT_BURNING
  air = FULL_AIR
  /** The points of their golden hearts. */
  absorption = 0
  readonly inventory = new Inventory()
  /** By advancement id, when the player earned it, in milliseconds since 1970. */
  readonly advancements = new Map<string, number>()
  advancementRevision = 0
  /** The health that was last written to `health` objectives. */
  recordedHealth: number | undefined
  /** Movement counts for nothing until the client confirms the teleport with this id. */
  awaitedTeleport: number | undefined
  private teleports = 0

  constructor(
    readonly username: string,
    level: Level,
    public connection: Connection,
    uuid = offlineUuid(username),
  ) {
    super(entityKind('player'), uuid, level, SPAWN)
    this.attributes.set('movement_speed', Math.fround(0.1))
  }

  override get holder(): string {
    return this.username
  }

  override get name(): Text {
    return { text: this.username }
  }

  override get eyes(): Vec3 {
    return this.position.offset(0, Math.fround(POSES[this.pose].eyeHeight) * this.attribute('scale'), 0)
  }

  override size(side: 'width' | 'height'): number {
    return POSES[this.pose][side] * this.attribute('scale')
  }

  get pose(): keyof typeof POSES {
    if (this.bed) return 'sleeping'
    if (this.isGliding) return 'gliding'
    return this.sneaking && !this.isFlying ? 'crouching' : 'standing'
  }

  get vulnerable(): boolean {
    return this.gameMode === 'survival' || this.gameMode === 'adventure'
  }

  send(name: string, fields: object): void {
    this.connection.send(name, fields)
  }

  tell(text: Text, isActionBar = false): void {
    this.send('system_chat', { content: textToWire(text), isActionBar })
  }

  /** With `keepLook` the angles are sent as a relative turn of zero, since the server's copy of them may be stale. */
  sendPosition(keepLook = false, relative?: { from: Vec3; axes: RelativeAxes }): void {
    const [x, y, z] = (['x', 'y', 'z'] as const).map(
      (axis) => this.position[axis] - (relative?.axes[axis] ? relative.from[axis] : 0),
    )
    const look = keepLook ? { yaw: 0, pitch: 0 } : { yaw: this.yaw, pitch: this.pitch }
    const flags = { ...relative?.axes, yaw: keepLook, pitch: keepLook }
    this.awaitedTeleport = ++this.teleports
    this.send('position', { teleportId: this.awaitedTeleport, x, y, z, dx: 0, dy: 0, dz: 0, ...look, flags })
  }

  sendHealth(): void {
    this.send('update_health', { health: this.health, food: 20, foodSaturation: 5 })
  }

  sendInventory(): void {
    const items = this.inventory.slots.map(stackToWire)
    this.send('window_items', { windowId: 0, stateId: 0, items, carriedItem: stackToWire(undefined) })
  }

  sendAbilities(): void {
    const flags =
      { survival: 0, adventure: 0, creative: 0b1101, spectator: 0b0101 }[this.gameMode] | (this.isFlying ? 0b0010 : 0)
    this.send('abilities', { flags, flyingSpeed: 0.05, walkingSpeed: 0.1 })
  }
}
