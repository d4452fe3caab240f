import { messageOf } from '../../core/errors.js'
import type { Log } from '../../core/log.js'
import type { SharedStore, StoreConnection, StoreWrite } from '../../ports/shared-store.js'
import { backendKey, encode } from '../format.js'
import type { NetworkClock } from './network-clock.js'

/** How often the store is tried while it is down, and checked while it is up. */
const PULSE_MS = 5000
/** Merging this many holds the game up for only a few milliseconds. */
const BATCH_SIZE = 50

/** `merging` lasts until every key has been merged once on this connection. */
export type LinkState = 'connecting' | 'merging' | 'sharing' | 'down'

/** What is kept in step with the store. */
export interface Replica {
  /** Comes before each merge of everything. Returns the keys that this backend has something for. */
  prepare(connection: StoreConnection, isNameKnown: boolean): Promise<string[]>
  /** Takes in what a key holds, and returns the writes that would bring the store up to date. */
  merge(key: string, stored: string | undefined): StoreWrite[]
  /** Takes in another backend's write. */
  hear(key: string, stored: string): void
  onUp(): void
  onDown(): void
}

export interface StoreLinkPorts {
  readonly sharedStore: SharedStore
  readonly name: string
  readonly clock: NetworkClock
  readonly steadyMs: () => number
  readonly log: Log
}

/**
 * Keeps a connection, and exchanges keys over it: read, merge, and write back unless someone else got there first.
 * Nothing is queued while the store is down, since each new connection merges everything.
 */
export class StoreLink {
  state: LinkState = 'connecting'
  /** Why the store was last lost, until everything has been merged again. */
  cause: string | undefined
  hasNamesake = false
  private connection: StoreConnection | undefined
  private readonly urgent = new Set<string>()
  private backlog: string[] = []
  private work: Promise<void> | undefined
  private nextPulseMs = -Infinity
  private isStopped = false

  constructor(
    private readonly ports: StoreLinkPorts,
    private readonly replica: Replica,
  ) {}

  send(key: string): void {
    if (this.state === 'down') return
    this.urgent.add(key)
    this.run()
  }

  /** Starts whatever is due. */
  run(): void {
    if (this.work || this.isStopped || !(this.isPulseDue() || (this.connection && this.urgent.size > 0))) return
    this.work = Promise.resolve()
      .then(() => this.catchUp())
      .catch((error: unknown) => this.lose(error))
      .finally(() => {
        this.work = undefined
        this.run()
      })
  }

  /** Sends what is urgent first, if the store is there. */
  async stop(): Promise<void> {
    this.backlog = []
    this.isStopped = true
    if (this.connection) await this.work
    if (this.connection) await this.catchUp().catch((error: unknown) => this.lose(error))
    this.disconnect()
  }

  private isPulseDue(): boolean {
    return !this.isStopped && this.ports.steadyMs() >= this.nextPulseMs
  }

  private async catchUp(): Promise<void> {
    if (this.isPulseDue()) await this.pulse()
    while (this.connection && this.urgent.size + this.backlog.length > 0) {
      const keys = this.urgent.size > 0 ? [...this.urgent].slice(0, BATCH_SIZE) : this.backlog.splice(-BATCH_SIZE)
      await this.exchange(this.connection, keys)
    }
    if (this.state !== 'merging' || this.isStopped) return
    this.ports.log.info({ backend: this.ports.name }, "Merged with the network's store, and sharing")
    this.state = 'sharing'
    this.cause = undefined
  }

  private async pulse(): Promise<void> {
    const { name, clock, steadyMs } = this.ports
    this.nextPulseMs = steadyMs() + PULSE_MS
    const connection = this.connection ?? (await this.connect())
    const askedMs = steadyMs()
    const [{ nowMs, namesakes }, [mark]] = await Promise.all([connection.pulse(), connection.read([backendKey(name)])])
    clock.follow(nowMs, askedMs)
    this.noteNamesakes(namesakes)
    // Each backend leaves a mark, whose loss shows that the store has been emptied.
    if (this.state === 'sharing' && mark !== undefined) return
    if (this.state === 'sharing') this.ports.log.warn({}, "The network's store was emptied. Dread fills it again")
    const [own, stored] = await Promise.all([this.replica.prepare(connection, mark !== undefined), connection.keys()])
    if (mark === undefined) await connection.swap([{ key: backendKey(name), expected: undefined, text: encode({}) }])
    if (this.connection !== connection || this.isStopped) return
    this.backlog = [...new Set([...stored, ...own])]
    this.state = 'merging'
    this.replica.onUp()
  }

  private async connect(): Promise<StoreConnection> {
    let connection: StoreConnection | undefined = undefined
    const isCurrent = (): boolean => connection !== undefined && connection === this.connection
    connection = await this.ports.sharedStore.connect(this.ports.name, {
      onChange: (key, text) => isCurrent() && this.replica.hear(key, text),
      onLost: (error) => isCurrent() && this.lose(error),
    })
    this.connection = connection
    if (this.isStopped) throw new Error('Dread is stopping')
    return connection
  }

  private async exchange(connection: StoreConnection, keys: string[]): Promise<void> {
    for (const key of keys) this.urgent.delete(key)
    const stored = await connection.read(keys)
    const writes = keys.flatMap((key, index) => this.replica.merge(key, stored[index]))
    if (writes.length === 0) return
    const written = await connection.swap(writes)
    for (const [index, { key }] of writes.entries()) if (!written[index]) this.urgent.add(key)
  }

  private noteNamesakes(namesakes: number): void {
    const { log, name } = this.ports
    if (namesakes > 0 && !this.hasNamesake) log.warn({ backend: name }, NAMESAKE)
    this.hasNamesake = namesakes > 0
  }

  private lose(error: unknown): void {
    const cause = messageOf(error)
    if (this.cause === undefined && !this.isStopped) this.ports.log.warn({ cause }, STORE_DOWN)
    this.cause = cause
    this.disconnect()
    this.replica.onDown()
  }

  private disconnect(): void {
    this.connection?.close()
    this.connection = undefined
    this.state = 'down'
    this.urgent.clear()
    this.backlog = []
  }
}

const STORE_DOWN = "The network's store is down. Dread goes on from its own files, and merges when it returns"
export const NAMESAKE = 'Another backend has the same network.name. Nothing is lost, but give each a name of its own'
