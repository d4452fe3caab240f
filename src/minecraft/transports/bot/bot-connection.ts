import { randomBytes } from 'node:crypto'
import { EventEmitter } from 'node:events'
import type { Bot } from 'mineflayer'
import type { Log } from '../../../core/log.js'
import { OVERWORLD, type Place } from '../../../core/space.js'
import type { Terrain } from '../../../haunting/rules/terrain.js'
import type { EventBus } from '../../../ports/bus.js'
import type { WorldTime } from '../../../ports/events.js'
import type { Answer } from '../../commands/answers.js'
import { readTravellers } from '../../commands/forms/index.js'
import type { ConnectionFault } from '../fault.js'
import { PlayerList } from '../player-list.js'
import { CommandQueue } from '../queue.js'
import type { BorderPlacement, Connection, ConnectionEvents } from '../transport.js'
import { BorderWatcher } from './border-watcher.js'
import { isBukkit } from './brand.js'
import { TellrawChannel } from './channel.js'
import { componentOf, failureKey, plainText } from './components.js'
import { readDungeonReport } from './dungeon-reports.js'
import { becomeSpectator, listenToPack, tagAsBot } from './forms.js'
import { CHECK_JOIN_COMMAND } from './join-faults.js'
import { listingsIn, onPacket, type RoutePacket } from './packets.js'
import { Rights } from './rights.js'
import { TerrainLoader } from './terrain/terrain-loader.js'
import { routeWhispers } from './whispers.js'
import { PacketClock } from './world-clock.js'

export interface BotConnectionOptions {
  /** The version that commands are spelt for. */
  readonly version: string
  readonly commandsPerSecond: number
  readonly bus: EventBus
  readonly log: Log
}

/** Failures that only say that something is already as the bot wants it, already gone, or shielded for now. */
const HARMLESS_FAILURE =
  /\.duplicate$|\.unchanged$|\.notfound\.|\.notFound$|\.enable\.failed$|\.give\.failed$|\.invulnerable$|\.(fill|merge)\.failed$|\.forceload\.\w+\.failure$/

/** The bot's connection to one server. Every packet that Dread reads is routed from here to the part that it is about. */
export class BotConnection implements Connection {
  readonly isBot = true
  readonly rights = new Rights()
  readonly clock = new PacketClock()
  readonly players: PlayerList
  readonly queue: CommandQueue
  readonly channel: TellrawChannel
  readonly terrainLoader: TerrainLoader
  readonly events = new EventEmitter<ConnectionEvents>()
  readonly ended: Promise<ConnectionFault>
  readonly end: (fault: ConnectionFault) => void
  isPeaceful = false
  /** Every dimension that the server had when the bot joined. */
  dimensions: readonly string[] = [OVERWORLD]
  /** In chunks. The server keeps this far round each player loaded, whatever their client asks to be sent. */
  viewDistance = 0
  refused = 0
  takeFailure: Connection['takeFailure']
  private readonly border: BorderWatcher
  /** The datapack starts each report with this secret, so that nobody can forge one. */
  private readonly reportMark = randomBytes(8).toString('hex')
  private dimension = OVERWORLD
  private entityId = -1
  private readonly failuresLogged = new Set<string>()
  private readonly routes: (() => void)[] = []

  /** The bot must have been accepted, so that it has its real name, and must not have had a packet of play yet. */
  constructor(
    readonly bot: Bot,
    private readonly options: BotConnectionOptions,
    lifetime: Pick<Connection, 'ended' | 'end'>,
  ) {
    this.ended = lifetime.ended
    this.end = lifetime.end
    const { version, commandsPerSecond, bus } = options
    this.players = new PlayerList(bus, (uuid) => uuid === this.uuid)
    // Unsigned, as the game's client sends a command with no message in it. mineflayer would sign them all.
    this.queue = new CommandQueue((command) => bot._client.write('chat_command', { command }), commandsPerSecond)
    this.channel = new TellrawChannel(this.queue, this.name, () => ({ version, namespaced: this.rights.namespaced }))
    this.terrainLoader = new TerrainLoader(bot, this.channel.scare, () => this.dimension)
    this.border = new BorderWatcher(this.route, (place) => this.survey(place, 'routine'))
    this.routePackets()
  }

  get name(): string {
    return this.bot._client.username
  }

  get uuid(): string {
    return this.bot._client.uuid
  }

  get version(): string {
    return this.options.version
  }

  get brand(): string | undefined {
    return (this.bot.game as { serverBrand?: string }).serverBrand
  }

  get isBukkit(): boolean {
    return isBukkit(this.brand, this.rights.namespaced)
  }

  /** Plugins take over the bare `/msg`, and theirs does not say who sent it. */
  get whisperCommand(): string {
    return `/${this.rights.namespaced.has('msg') ? 'minecraft:msg' : 'msg'} ${this.name}`
  }

  get missingRights(): string | undefined {
    if (this.rights.areEnough) return undefined
    return `${this.name} is not an operator, so Dread is waiting. Run "op ${this.name}" on the server. ${CHECK_JOIN_COMMAND}`
  }

  /** A bot that logged in outside the overworld is only told the overworld's time when it gets home. */
  get knowsTime(): boolean {
    return this.clock.isSet
  }

  time(): WorldTime {
    return this.clock.read(performance.now())
  }

  survey(place: Place, urgency: 'urgent' | 'routine', reach?: number): Promise<Terrain | undefined> {
    return this.terrainLoader.survey(place, urgency, reach)
  }

  locateBorder(maxAgeMs: number): Promise<BorderPlacement> {
    return this.border.locate(maxAgeMs)
  }

  listenToDungeons(): void {
    this.channel.routine.send(listenToPack, { bot: this.name, mark: this.reportMark })
  }

  readTravellers(expected?: readonly string[]): Promise<Answer[] | undefined> {
    const { routine } = this.channel
    return expected ? routine.collectFrom(readTravellers, expected) : routine.collect(readTravellers)
  }

  async setUp(): Promise<boolean> {
    this.channel.scare.send(becomeSpectator)
    this.channel.scare.send(tagAsBot, 'add')
    // The bot's home is the spawn point, which a joining player is told after their rights but before any answer.
    if (!(await this.channel.scare.ping())) return false
    this.terrainLoader.goHome()
    return true
  }

  maintain(): void {
    this.terrainLoader.goHomeIfStrayed()
    // Plugins that give each world a game mode would leave the bot visible, and suffocating in stone.
    if ((this.players.gameModeOf(this.uuid) ?? 'spectator') !== 'spectator') this.channel.scare.send(becomeSpectator)
  }

  windDown(): void {
    this.channel.routine.send(tagAsBot, 'remove')
    this.terrainLoader.goHome()
  }

  /** The one command that goes round the queue, which is shut until the bot has rights. The settings have checked it. */
  sendJoinCommand(joinCommand: string): void {
    this.bot._client.write('chat_command', { command: joinCommand.replace(/^\//, '') })
  }

  halt(): void {
    this.queue.close()
    this.channel.abandonAll()
    this.terrainLoader.abandonAll()
    this.players.loseEveryone()
  }

  /** For when a proxy has moved the bot, so that the packets to come are another server's. */
  detach(): void {
    for (const stopListening of this.routes.splice(0)) stopListening()
    this.halt()
    this.terrainLoader.forgetChunks()
  }

  private readonly route: RoutePacket = (name, read) => {
    this.routes.push(onPacket(this.bot, name, read))
  }

  private routePackets(): void {
    const { rights, clock, players } = this
    this.route('login', ({ entityId, worldNames, viewDistance, worldState }) => {
      this.entityId = entityId
      this.dimensions = worldNames
      this.viewDistance = viewDistance
      this.dimension = worldState.name
    })
    this.route('respawn', ({ worldState }) => {
      if (worldState.name !== this.dimension) this.terrainLoader.forgetChunks()
      this.dimension = worldState.name
    })
    this.route('registry_data', ({ id, entries }) => {
      if (id === 'minecraft:world_clock') clock.overworldClockId = entries.findIndex(({ key }) => key === OVERWORLD)
    })
    this.route('update_time', (packet) => {
      clock.receive(packet, this.dimension, performance.now())
      this.events.emit('status')
    })
    this.route('entity_status', ({ entityId, entityStatus }) => {
      if (entityId !== this.entityId) return
      rights.readStatus(entityStatus)
      // Gaining a level is acted on when the tree follows, since it says how to spell the commands.
      if (!rights.areEnough) this.events.emit('status')
    })
    this.route('declare_commands', (packet) => {
      rights.readTree(packet)
      this.events.emit('status')
    })
    this.route('player_info', (packet) => players.readListings(listingsIn(packet)))
    this.route('player_remove', (packet) => players.readRemoval(packet.players))
    this.route('difficulty', ({ difficulty }) => (this.isPeaceful = difficulty === 'peaceful' || difficulty === 0))
    this.route('system_chat', ({ content }) => this.readMessage(componentOf(content)))
    routeWhispers(this.route, (uuid, text) => this.events.emit('dungeonAction', uuid, { type: 'whispered', text }))
  }

  private readMessage(message: unknown): void {
    const text = plainText(message)
    if (this.channel.receive(text)) return
    const report = text.startsWith(this.reportMark) ? readDungeonReport(text.slice(this.reportMark.length)) : undefined
    if (report) this.events.emit('dungeonAction', report.uuid, report.action)
    const key = failureKey(message)
    if (key === undefined) return
    if (this.takeFailure) {
      this.takeFailure(key)
      return
    }
    this.events.emit('failure', key)
    if (HARMLESS_FAILURE.test(key)) return
    this.refused++
    if (this.failuresLogged.has(key)) return
    this.failuresLogged.add(key)
    this.options.log.warn({ failure: key }, 'The server refused a command. `dread doctor` may find the cause')
  }
}
