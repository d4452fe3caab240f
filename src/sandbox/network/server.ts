import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { LOOPBACK } from '../constants.js'
import { SandboxError, type Ports, type SandboxOptions } from '../contract.js'
import { NotAPack } from '../datapack/folder.js'
import { Engine } from '../engine.js'
import { kick } from '../game/player-list.js'
import { RconServer } from '../rcon/server.js'
import { translate } from '../text/text.js'
import { floodgateUuid } from '../syntax/uuid.js'
import { refusalOf } from './admission.js'
import { blockUpdates } from './chunk-packets.js'
import { openCommandLog } from './command-log.js'
import { listenFailure } from './listen-failure.js'
import { Session, type SessionContext } from './session.js'
import { startSquid, type Client, type Listener } from './squid.js'

/** The socket errors that a killed client causes. They are no fault of the sandbox. */
const RESETS = ['ECONNRESET', 'EPIPE', 'ERR_STREAM_WRITE_AFTER_END', 'ERR_STREAM_DESTROYED']
const GOODBYE_MS = 300
/** Like the game, the server catches up on a short stall and skips a long one. */
const MAX_BACKLOG_MS = 2000

/** Serves the engine on a loopback port, and runs its ticks. */
export class SandboxServer {
  readonly engine: Engine
  readonly rcon: RconServer | undefined
  private readonly logCommand: (command: string) => void
  private readonly listener: Listener
  private readonly clients = new Map<Client, { viewDistance: number }>()
  private readonly sessions = new Set<Session>()
  private port: number
  private isHung = false
  private timer: NodeJS.Timeout | undefined

  constructor(
    options: SandboxOptions,
    private readonly fault: (problem: unknown) => void,
  ) {
    try {
      this.engine = new Engine(options, fault)
    } catch (error) {
      throw error instanceof NotAPack ? new SandboxError('bad-datapack', error.message) : error
    }
    this.logCommand = openCommandLog(options.commandLog)
    this.rcon = options.rcon && new RconServer(options.rcon, this.engine, fault)
    this.port = options.port
    this.listener = startSquid({
      port: options.port,
      maxPlayers: this.engine.game.maxPlayers,
      beforeLogin: (client) => {
        if (options.floodgate?.includes(client.username)) client.uuid = floodgateUuid(client.username)
        const refusal = refusalOf(client.username, this.engine.game, options)
        if (refusal) client.end('refused', JSON.stringify(refusal))
      },
      onJoin: (client) => this.admit(client),
      onClientError: (error) => {
        if (!RESETS.includes(error.code ?? '')) fault(error)
      },
    })
    this.listener.on('connection', (client: Client) => {
      // A real client sends its settings before it is a player.
      const settings = { viewDistance: 2 }
      client.on('settings', ({ viewDistance }: typeof settings) => (settings.viewDistance = viewDistance))
      client.socket.on('close', () => this.clients.delete(client))
      this.clients.set(client, settings)
    })
  }

  /** Resolves once the ports are open. */
  async listen(): Promise<Ports> {
    await once(this.listener, 'listening').catch((error: unknown) => {
      throw listenFailure(error, this.port, 'port-busy')
    })
    this.port = (this.listener.socketServer.address() as AddressInfo).port
    this.tickAt(performance.now())
    return { port: this.port, rconPort: await this.rcon?.listen() }
  }

  hang(isHung: boolean): void {
    this.isHung = isHung
    this.rcon?.console.hold(isHung)
  }

  async close(): Promise<void> {
    const { game } = this.engine
    clearTimeout(this.timer)
    this.rcon?.close()
    const closed = new Promise((resolve) => this.listener.socketServer.close(resolve))
    for (const player of [...game.players]) kick(game, player, translate('multiplayer.disconnect.server_shutdown'))
    await Promise.race([closed, sleep(GOODBYE_MS)])
    for (const client of this.clients.keys()) client.socket.destroy()
    await closed
  }

  /** As on a real restart, the world stands still meanwhile and the datapack is loaded afresh. */
  async restart(downMs: number): Promise<void> {
    await this.close()
    await sleep(downMs)
    this.hang(false)
    this.engine.restart()
    this.listener.listen(this.port, LOOPBACK)
    await this.listen()
  }

  private admit(client: Client): void {
    const settings = this.clients.get(client)
    if (!settings || !this.listener.socketServer.listening) return
    const { engine, fault, listener, logCommand } = this
    const context: SessionContext = { engine, fault, listener, logCommand }
    const session = new Session(client, settings, context)
    this.sessions.add(session)
    client.on('end', () => this.sessions.delete(session))
  }

  private tickAt(dueMs: number): void {
    this.timer = setTimeout(
      () => {
        this.tickAt(Math.max(dueMs + 1000 / this.engine.game.tickRate, performance.now() - MAX_BACKLOG_MS))
        try {
          if (!this.isHung) this.tick()
        } catch (error) {
          this.fault(error)
        }
      },
      Math.max(0, dueMs - performance.now()),
    )
  }

  private tick(): void {
    const { game } = this.engine
    this.engine.tick()
    for (const session of this.sessions) session.act()
    const updates = game.levels.flatMap(blockUpdates)
    const entities = game.loadedEntities()
    for (const session of this.sessions) session.show(updates, entities)
    for (const entity of entities) entity.summonedFacing = undefined
  }
}
