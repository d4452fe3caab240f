import { messageOf } from '../../core/errors.js'
import type { Log } from '../../core/log.js'
import type { Dread } from '../../haunting/play/dread.js'
import { listen, type EventBus } from '../../ports/bus.js'
import type { GameServer } from '../../ports/game-server.js'
import type { RealClock } from '../../ports/real-clock.js'
import type { NetworkState, Store } from '../../ports/saved-state.js'
import type { SharedStore, StoreConnection, StoreWrite } from '../../ports/shared-store.js'
import { PAUSE_KEY, pauseSchema, playerKey, playerSchema, uuidIn } from '../format.js'
import { CLOCK_SLACK_MS } from '../rules/adoption.js'
import type { Occasion } from '../rules/changes.js'
import { isElsewhere, type Host } from '../rules/hosts.js'
import { UNKNOWN_PLAYER } from '../rules/shared-player.js'
import { NetworkClock, type Clocks } from './network-clock.js'
import { SharedPause } from './shared-pause.js'
import { SharedPlayers } from './shared-players.js'
import { NAMESAKE, StoreLink, type LinkState, type Replica } from './store-link.js'
import { NEWER_DATA, StoredData } from './stored-data.js'
import { Visitors } from './visitors.js'

const LOOK_MS = 1000
const NAME_USED_BEFORE =
  'A backend of this network.name has joined before, so the counts in these files are taken to be shared already, and are not added. They only raise a count that is lower'

export interface NetworkPorts extends Clocks {
  readonly sharedStore: SharedStore
  readonly name: string
  /** Different at every start, on every backend. */
  readonly runId: string
  /** Tells this backend's Depths from those of others. */
  readonly maze: string
  readonly dread: Pick<Dread, 'onlinePlayer' | 'onPreferences' | 'pause'>
  readonly server: Pick<GameServer, 'players' | 'time'>
  readonly bus: EventBus
  readonly store: Store
  readonly clock: RealClock
  readonly log: Log
}

/** Shares players and the pause with the other backends. docs/developer/network.md has the design. */
export class Network implements Replica {
  private readonly clock: NetworkClock
  private readonly link: StoreLink
  private readonly data: StoredData
  private readonly visitors: Visitors
  private readonly stops: (() => void)[]
  /** Undefined until the store has first been reached, in this run or an earlier one. */
  private shared: { readonly players: SharedPlayers; readonly pause: SharedPause } | undefined
  private nextLookMs = 0

  constructor(private readonly ports: NetworkPorts) {
    const { network } = ports.store.memory
    this.clock = new NetworkClock(ports, network?.clockOffsetMs ?? 0)
    this.link = new StoreLink({ ...ports, clock: this.clock }, this)
    this.data = new StoredData(ports.log)
    this.visitors = new Visitors(ports.steadyMs)
    if (network) this.open(network, () => false)
    for (const { player } of ports.server.players()) this.join(player.uuid)
    this.stops = [
      ports.clock.everyBeat(() => this.beat()),
      ports.dread.onPreferences((uuid, { optedOut }) => this.choose(uuid, optedOut === true)),
      listen(ports.bus, {
        playerJoin: ({ player }) => this.join(player.uuid),
        playerLeave: ({ player }) => this.visitors.leave(player.uuid),
      }),
    ]
    this.link.run()
  }

  get state(): LinkState {
    return this.link.state
  }

  /** Whether the backend is on its own, which it is until it has merged again. */
  get isDown(): boolean {
    return this.link.cause !== undefined
  }

  /** What an admin should know of, as sentences. */
  troubles(): string[] {
    const { cause, hasNamesake } = this.link
    const down = `The network's store is down: ${cause}. Dread goes on from its own files, and merges when it returns`
    const troubles = [cause !== undefined && down, hasNamesake && NAMESAKE, this.data.hasMetNewer && NEWER_DATA]
    return troubles.flatMap((text) => (text ? `${text}.` : []))
  }

  /** Sends the last of everyone who is here, so that their next backend need not wait. */
  async stop(): Promise<void> {
    for (const stop of this.stops) stop()
    if (this.shared?.pause.notice()) this.link.send(PAUSE_KEY)
    for (const uuid of this.visitors.uuids()) {
      if (this.visitors.stageOf(uuid) !== 'gone') this.shared?.players.noteCooldowns(uuid)
      this.visitors.dismiss(uuid)
      this.link.send(playerKey(uuid))
    }
    await this.link.stop()
    for (const uuid of this.visitors.uuids()) this.shared?.players.noteChanges(uuid)
  }

  async prepare(connection: StoreConnection, isNameKnown: boolean): Promise<string[]> {
    const { store, log, name } = this.ports
    if (!this.shared) {
      const [pause] = await connection.read([PAUSE_KEY])
      const isUnshared = (uuid: string): boolean => !store.memory.profiles.get(uuid)?.isShared
      const hasCounts = [...store.memory.profiles].some(([uuid, each]) => isUnshared(uuid) && each.playedTicks > 0)
      if (isNameKnown && hasCounts) log.warn({ backend: name }, NAME_USED_BEFORE)
      const state = { clockOffsetMs: this.clock.offsetMs(), pause: this.data.read(pauseSchema, pause) }
      store.memory.network = { ...state, players: new Map() }
      this.open(store.memory.network, (uuid) => !isNameKnown && isUnshared(uuid))
      // What this backend brought must be on disk before it is mixed with what the others did.
      await store.save().catch((error: unknown) => this.noteSaveFailed(error))
    }
    return this.shared?.players.uuids().map(playerKey) ?? []
  }

  merge(key: string, stored: string | undefined): StoreWrite[] {
    const { shared, data } = this
    if (!shared) return []
    const uuid = uuidIn(key)
    if (uuid !== undefined) {
      return data.update(playerSchema, key, stored, (player = UNKNOWN_PLAYER) =>
        shared.players.merge(uuid, player, (merged) => this.visitors.handOver(uuid, merged, this.host())),
      )
    }
    if (key !== PAUSE_KEY) return []
    shared.pause.notice()
    return data.update(pauseSchema, key, stored, (pause) => shared.pause.merge(pause))
  }

  hear(key: string, stored: string): void {
    if (!this.shared) return
    const { players, pause } = this.shared
    if (key === PAUSE_KEY) {
      if (pause.notice()) this.link.send(key)
      pause.merge(this.data.read(pauseSchema, stored))
    }
    const uuid = uuidIn(key)
    const player = uuid === undefined ? undefined : this.data.read(playerSchema, stored)
    if (uuid === undefined || !player) return
    this.sendIfUrgent(uuid, players.changeOf(uuid))
    const merged = players.merge(uuid, player, (each) => each)
    if (this.visitors.stageOf(uuid) === 'arriving' && !isElsewhere(merged, this.host())) this.link.send(key)
  }

  /** Whoever is here goes ahead of the rest. */
  onUp(): void {
    for (const key of [PAUSE_KEY, ...this.visitors.uuids().map(playerKey)]) this.link.send(key)
  }

  onDown(): void {
    for (const uuid of this.visitors.uuids()) this.visitors.admit(uuid)
  }

  private open(state: NetworkState, bringsCounts: (uuid: string) => boolean): void {
    const { dread, store } = this.ports
    const saved = store.memory
    const visitorOf = (uuid: string) => this.visitors.playerOf(uuid)
    const onSaveFailed = (error: unknown): void => this.noteSaveFailed(error)
    this.shared = {
      players: new SharedPlayers(state.players, { saved, visitorOf, moment: () => this.moment() }, bringsCounts),
      pause: new SharedPause(state, { saved, dread, clock: this.clock, onSaveFailed }),
    }
  }

  private join(uuid: string): void {
    const player = this.ports.dread.onlinePlayer(uuid)
    if (!player) return
    this.visitors.join(player)
    this.link.send(playerKey(uuid))
    if (this.link.state !== 'down') return
    this.visitors.admit(uuid)
    this.shared?.players.noteChanges(uuid)
    this.shared?.players.applyKnown(uuid)
  }

  private choose(uuid: string, isOptOut: boolean): void {
    this.shared?.players.noteChoices(uuid, isOptOut)
    this.link.send(playerKey(uuid))
  }

  private beat(): void {
    const { steadyMs, store } = this.ports
    const { shared, link, visitors } = this
    if (shared?.pause.notice()) link.send(PAUSE_KEY)
    link.run()
    if (steadyMs() < this.nextLookMs) return
    this.nextLookMs = steadyMs() + LOOK_MS
    for (const uuid of visitors.advance()) {
      shared?.players.noteCooldowns(uuid)
      link.send(playerKey(uuid))
    }
    const { network } = store.memory
    if (!shared || !network) return
    const offsetMs = this.clock.offsetMs()
    if (Math.abs(offsetMs - network.clockOffsetMs) > CLOCK_SLACK_MS / 2) network.clockOffsetMs = offsetMs
    // Until everything is merged, the store may have more under this backend's name than its files do.
    const isCaughtUp = link.state === 'sharing' || link.state === 'down'
    for (const uuid of visitors.uuids()) {
      const change = shared.players.changeOf(uuid)
      if (change && isCaughtUp) shared.players.noteChanges(uuid)
      this.sendIfUrgent(uuid, change)
    }
  }

  /** Counts wait for the player to leave, unless they have left already. */
  private sendIfUrgent(uuid: string, change: 'news' | 'counts' | undefined): void {
    if (change === 'news' || (change && this.visitors.stageOf(uuid) === 'gone')) this.link.send(playerKey(uuid))
  }

  /** Counting under the name is safe only while the store confirms that nobody else does. */
  private writer(): string {
    const { state, hasNamesake } = this.link
    return state === 'down' || hasNamesake ? `~${this.ports.runId}` : `@${this.ports.name}`
  }

  private host(): Host {
    return { id: this.writer(), runId: `~${this.ports.runId}`, nowMs: this.clock.nowMs() }
  }

  private moment(): Occasion {
    const { server, maze } = this.ports
    const { clock } = this
    const { gameTime } = server.time()
    return { writer: this.writer(), nowMs: clock.nowMs(), offsetMs: clock.offsetMs(), gameTime, maze }
  }

  private noteSaveFailed(error: unknown): void {
    this.ports.log.warn({ cause: messageOf(error) }, 'Could not save what the network shares')
  }
}
