import { Vec3 } from 'vec3'
import type { Engine } from '../engine.js'
import type { Entity } from '../game/entity.js'
import { VIEW_DISTANCE } from '../game/game.js'
import { clamp } from '../game/geometry.js'
import type { Connection, Player } from '../game/player.js'
import { join, leave } from '../game/player-list.js'
import { plain, type Text } from '../text/text.js'
import { textToWire } from '../text/wire.js'
import { AdvancementView } from './advancement-view.js'
import { ChatInput } from './chat-input.js'
import { chunkPacket, type BlockUpdate, type Encode } from './chunk-packets.js'
import { ChunkView } from './chunk-view.js'
import { Digging } from './digging.js'
import { EntityView } from './entity-view.js'
import { followItemUse } from './item-use.js'
import type { Incoming, ClientContext } from './packets.js'
import { followMovement } from './movement.js'
import type { Client, Listener } from './squid.js'
import { followEntityClicks } from './entity-clicks.js'

export interface SessionContext {
  readonly engine: Engine
  readonly listener: Listener
  readonly logCommand: (command: string) => void
  readonly fault: (problem: unknown) => void
}

/** One client in play. Each packet is handled whole as it arrives, so a client's commands run in order. */
export class Session implements Connection {
  private readonly player: Player
  private readonly chunks = new ChunkView()
  private readonly entities = new EntityView()
  private readonly advancements = new AdvancementView()
  private readonly digging: Digging
  private readonly chatInput: ChatInput
  private unacknowledged: number | undefined
  private open = true

  constructor(
    private readonly client: Client,
    private readonly settings: { readonly viewDistance: number },
    private readonly context: SessionContext,
  ) {
    const { game } = context.engine
    const player = (this.player = join(game, client.username, this, client.uuid))
    const clientContext: ClientContext = {
      game,
      player,
      on: (name, handle) => this.on(name, handle),
      acknowledge: (sequence) => (this.unacknowledged = sequence),
    }
    for (const name of ['chat_command', 'chat_command_signed']) {
      client.on(name, ({ command }: Incoming['chat_command']) => context.logCommand(command))
    }
    this.chatInput = new ChatInput(clientContext, (command) => context.engine.runAs(player, command))
    this.digging = new Digging(clientContext)
    followMovement(clientContext)
    followItemUse(clientContext)
    followEntityClicks(clientContext)
    client.on('end', () => {
      // After a kick the player may already belong to a newer session.
      if (!this.open) return
      this.open = false
      leave(game, player)
    })
  }

  send(name: string, fields: object): void {
    if (!this.open) return
    try {
      this.client.writeRaw(this.encode(name, fields))
    } catch (error) {
      this.context.fault(new Error(`Could not write ${name}: ${String(error)}`))
    }
  }

  close(reason: Text): void {
    this.open = false
    this.client.end(plain(reason), textToWire(reason))
  }

  sees(entity: Entity): boolean {
    return this.entities.has(entity)
  }

  forgetWorld(): void {
    this.chunks.forget()
    this.entities.forget()
  }

  /** The player's part of a tick. */
  act(): void {
    if (!this.open) return
    this.chatInput.tick()
    this.digging.tick()
  }

  /** Brings the client up to date at the end of a tick. */
  show(updates: readonly BlockUpdate[], entities: readonly Entity[]): void {
    if (!this.open) return
    const { player, chunks } = this
    const distance = clamp(this.settings.viewDistance, 2, VIEW_DISTANCE)
    for (const { level, chunk, name, fields } of updates)
      if (level === player.level && chunks.has(chunk)) this.send(name, fields)
    if (this.unacknowledged !== undefined) this.send('acknowledge_player_digging', { sequenceId: this.unacknowledged })
    this.unacknowledged = undefined
    const { game } = this.context.engine
    const isLoaded = (x: number, z: number): boolean =>
      game.loadsChunks(player) || game.isLoaded(player.level, new Vec3(x * 16, 0, z * 16))
    chunks.update(player, distance, isLoaded, (x, z) =>
      this.client.writeRaw(chunkPacket(player.level, x, z, this.encode)),
    )
    this.entities.update(player, entities, distance, chunks)
    this.advancements.update(player, game.advancements)
  }

  private readonly encode: Encode = (name, params) => {
    const packet = this.context.listener.serializer.createPacketBuffer({ name, params })
    // minecraft-protocol skips the byte that says "a name follows", which leaves it holding whatever was in memory.
    if (name === 'sound_effect') packet[1] = 0
    return packet
  }

  private on<Name extends keyof Incoming>(name: Name, handle: (packet: Incoming[Name]) => void): void {
    this.client.on(name, (packet: Incoming[Name]) => {
      try {
        if (this.open) handle(packet)
      } catch (error) {
        this.context.fault(error)
      }
    })
  }
}
