import { EventEmitter } from 'node:events'
import type { Log } from '../../../core/log.js'
import { OVERWORLD, type Place } from '../../../core/space.js'
import type { Terrain } from '../../../haunting/rules/terrain.js'
import type { EventBus } from '../../../ports/bus.js'
import { DUNGEON_DIMENSION } from '../../../ports/dimension.js'
import type { WorldTime } from '../../../ports/events.js'
import type { Answer } from '../../commands/answers.js'
import { isAtLeast, UNKNOWN_VERSION } from '../../versions.js'
import type { ConnectionFault } from '../fault.js'
import { PlayerList } from '../player-list.js'
import type { LaneQueue } from '../queue.js'
import {
  UNPARSED,
  type BorderPlacement,
  type CensusAnswers,
  type Connection,
  type ConnectionEvents,
} from '../transport.js'
import { censusRequest, readCensus } from './census-reading.js'
import { RconCensus } from './census.js'
import { RconChannel } from './channel.js'
import type { RconClient } from './client.js'
import { DungeonListener } from './dungeons/dungeon-listener.js'
import { confirmDimension } from './forms.js'
import type { Roster } from './roster.js'
import { ServerState } from './server-state.js'
import { TerrainScanner } from './terrain/terrain-scanner.js'

export const RCON_NAME = 'Rcon'

/** No command lists them, so those that another datapack adds are not found. */
const DIMENSIONS = [OVERWORLD, 'minecraft:the_nether', 'minecraft:the_end', DUNGEON_DIMENSION]
const STATUS_MS = 1000
const LOGGED_CHARACTERS = 120

export interface RconConnectionOptions {
  /** A version, or `auto` for the later of `savedVersion` and the one that the datapack was made for. */
  readonly minecraftVersion: string
  /** That of the world's level.dat, which may be an old copy. */
  readonly savedVersion?: string | undefined
  /** It counts requests. */
  readonly commandsPerSecond: number
  /** That of the dungeon dimension's world border. No command tells it, so it is the admin's word. */
  readonly borderCentre?: { readonly x: number; readonly z: number } | undefined
  readonly bus: EventBus
  readonly log: Log
}

/** Finds out what the server is, with or without the datapack. Rejects with a `ConnectionFault` if it hangs up meanwhile. */
export async function openRconConnection(client: RconClient, options: RconConnectionOptions): Promise<RconConnection> {
  const connection = new RconConnection(client, options)
  if (!(await connection.identify())) throw await client.ended
  return connection
}

/** One RCON connection to a server. The datapack stands in for all that a bot is sent without asking. */
export class RconConnection implements Connection {
  readonly name = RCON_NAME
  readonly isBot = false
  readonly events = new EventEmitter<ConnectionEvents>()
  readonly players: PlayerList
  readonly channel: RconChannel
  readonly queue: LaneQueue
  readonly roster: Roster
  readonly ended: Promise<ConnectionFault>
  isBukkit = false
  dimensions: readonly string[] = [OVERWORLD]
  refused = 0
  takeFailure: Connection['takeFailure']
  readonly hidesFailures = true
  private readonly state = new ServerState(() => this.events.emit('status'))
  private readonly census: RconCensus
  private readonly dungeons: DungeonListener
  private readonly scanner: TerrainScanner
  private isChecking = false

  constructor(
    readonly client: RconClient,
    private readonly options: RconConnectionOptions,
  ) {
    this.players = new PlayerList(options.bus, () => false, 'by-census')
    this.channel = new RconChannel({
      client,
      requestsPerSecond: options.commandsPerSecond,
      dialect: () => ({ version: this.version, namespaced: { has: () => this.isBukkit } }),
      hasPack: () => this.state.hasPack,
      checkPack: () => this.checkPack(),
      onRefusal: (command) => this.noteRefusal(command),
    })
    this.queue = this.channel.queue
    this.roster = this.channel.roster
    this.census = new RconCensus(this.channel, this.state, this.players)
    this.dungeons = new DungeonListener({
      channel: this.channel,
      players: this.players,
      recountPlayers: async () => (await this.census.take()) !== undefined,
      onAction: (uuid, action) => this.events.emit('dungeonAction', uuid, action),
    })
    this.scanner = new TerrainScanner(this.channel)
    const timer = setInterval(() => void this.reportStatus(), STATUS_MS)
    this.ended = client.ended.finally(() => clearInterval(timer))
  }

  get version(): string {
    const { minecraftVersion, savedVersion } = this.options
    if (minecraftVersion !== 'auto') return minecraftVersion
    const madeFor = this.state.version
    if (madeFor === undefined || savedVersion === undefined) return madeFor ?? savedVersion ?? UNKNOWN_VERSION
    return isAtLeast(madeFor, savedVersion) ? madeFor : savedVersion
  }

  get savedVersion(): string | undefined {
    return this.options.savedVersion
  }

  get missingRights(): string | undefined {
    return this.state.trouble
  }

  get isPeaceful(): boolean {
    return this.state.isPeaceful
  }

  get knowsTime(): boolean {
    return this.state.knowsTime
  }

  time(): WorldTime {
    return this.state.time()
  }

  readCensus(): Promise<CensusAnswers | undefined> {
    return this.census.take()
  }

  survey(place: Place, urgency: 'urgent' | 'routine', reach?: number): Promise<Terrain | undefined> {
    return this.scanner.survey(place, urgency, reach)
  }

  /** A border that is closing in is followed by its width alone. */
  locateBorder(): Promise<BorderPlacement | undefined> {
    const { borderCentre } = this.options
    return Promise.resolve(borderCentre && { ...borderCentre, finalWidth: Infinity })
  }

  listenToDungeons(): void {
    this.dungeons.listen()
  }

  readTravellers(expected?: readonly string[]): Promise<Answer[] | undefined> {
    return this.dungeons.readTravellers(expected)
  }

  /** Only Paper and its kin take a command under its `minecraft:` name. Resolves to whether the server replies. */
  async identify(): Promise<boolean> {
    const prefixed = { version: this.version, namespaced: { has: () => true } }
    this.isBukkit = ((await this.channel.exchanges.countEchoes(prefixed)) ?? 0) > 0
    return this.checkPack()
  }

  async setUp(): Promise<boolean> {
    const found = await Promise.all(DIMENSIONS.map((each) => this.channel.scare.confirm(confirmDimension, each)))
    this.dimensions = DIMENSIONS.filter((_, index) => found[index])
    return found.includes(true) && this.state.hasPack
  }

  /** Nothing of RCON's is in the world, to be disturbed or put back. */
  maintain(): void {}

  windDown(): void {}

  halt(): void {
    this.queue.close()
    this.channel.abandonAll()
    this.scanner.abandonAll()
    this.players.loseEveryone()
  }

  end(fault: ConnectionFault): void {
    this.client.end(fault)
  }

  /** It goes round the queue, which is shut while there is no datapack. Resolves to whether the server replies. */
  private async checkPack(tries?: number): Promise<boolean> {
    const census = await this.channel.exchanges.read(censusRequest('whole'), tries)
    if (census) this.state.note(census === 'absent' ? census : readCensus(census))
    return census !== undefined
  }

  /** While Dread works, its census notices the datapack go. While it waits, only this notices it come. */
  private async reportStatus(): Promise<void> {
    if (this.isChecking) return
    this.isChecking = true
    if (!this.state.hasPack) await this.checkPack(1)
    this.isChecking = false
    this.events.emit('status')
  }

  private noteRefusal(command: string): void {
    if (this.takeFailure) {
      this.takeFailure(UNPARSED)
      return
    }
    this.events.emit('failure', UNPARSED)
    if (this.refused++ > 0) return
    const fields = { failure: UNPARSED, command: command.slice(0, LOGGED_CHARACTERS) }
    this.options.log.warn(fields, 'The server refused a command. `dread doctor` may find the cause')
  }
}
