import { setTimeout as sleep } from 'node:timers/promises'
import { cellKey, type Cell, type Point } from '../../../core/space.js'
import { ticks } from '../../../core/time.js'
import type { Answer } from '../../commands/answers.js'
import * as forms from '../../commands/forms/index.js'
import type { Connection, Sender } from '../../transports/transport.js'
import { chunkAt, inGroupsOf, rowsOf } from './boxes.js'

const CHUNKS_PER_QUESTION = 5
const LOAD_TRIES = 50
const LOAD_RETRY_MS = 200
/** Long enough for bodies to be shown and a player to arrive, and for the next piece to find its chunks loaded. */
const LINGER_MS = 10_000
/** The datapack lets go of every chunk when this runs out, so that a crash of Dread's leaves none loaded. */
const LEASE_TICKS = ticks(30)
const RENEW_LEASE_MS = 10_000
/** The lease runs in game ticks, so on a server that ticks fast it would run out before the real time came round. */
const RENEW_LEASE_TICKS = ticks(10)

interface Hold {
  readonly chunk: Cell
  users: number
  freedAtMs: number
  isLoaded: boolean
}

/** Where the commands that load chunks go, and when. */
export interface Loading {
  readonly sender: Sender
  readonly inTurn: (commands: number, send: () => void) => Promise<void> | void
}

/** The chunks of the dungeon dimension that are kept loaded over one connection. */
export class HeldChunks {
  private readonly holds = new Map<string, Hold>()
  private leased = { atMs: -Infinity, atTick: 0 }
  private isLettingGo = false

  constructor(private readonly connection: Connection) {}

  /** Keeps a point's chunk loaded until the returned function is called. It is sent in order with the commands for bodies. */
  keepLoaded(at: Point): () => void {
    const chunk = chunkAt(at)
    this.renewLease()
    if (!this.holds.has(cellKey(chunk))) this.connection.channel.stage.send(forms.forceChunks, 'add', [chunk, chunk])
    const hold = this.holdOn(chunk)
    hold.users++
    return () => Object.assign(hold, { users: hold.users - 1, freedAtMs: performance.now() })
  }

  /** Lets go of the chunks that have been out of use for a while, and renews the lease on the rest. */
  tidy(): void {
    if (!this.isLettingGo) void this.letGoOfUnused()
    if (this.holds.size > 0) this.renewLease()
  }

  async whileLoaded(loading: Loading, chunks: readonly Cell[], work: () => Promise<boolean>): Promise<boolean> {
    const holds = [...new Set(chunks.map((chunk) => this.holdOn(chunk)))]
    for (const hold of holds) hold.users++
    const unloaded = holds.filter(({ isLoaded }) => !isLoaded).map(({ chunk }) => chunk)
    const isDone = (await this.load(loading, unloaded)) && (await work())
    for (const hold of holds)
      Object.assign(hold, { users: hold.users - 1, freedAtMs: performance.now(), isLoaded: isDone })
    return isDone
  }

  async areLoaded(sender: Sender, chunks: readonly Cell[]): Promise<boolean> {
    const distinct = new Map(chunks.map((chunk) => [cellKey(chunk), chunk]))
    const groups = inGroupsOf(CHUNKS_PER_QUESTION, [...distinct.values()])
    return (await Promise.all(groups.map((group) => sender.confirm(forms.confirmLoaded, group)))).every(Boolean)
  }

  private async letGoOfUnused(): Promise<void> {
    const { queue, channel } = this.connection
    const freedByMs = performance.now() - LINGER_MS
    const findUnused = (): Cell[] =>
      [...this.holds.values()]
        .filter(({ users, freedAtMs }) => users === 0 && freedAtMs <= freedByMs)
        .map(({ chunk }) => chunk)
    if (queue.waitingIn('stage') > 0 && findUnused().length > 0) {
      // The removal of their bodies may still be waiting there, and would not find them in an unloaded chunk.
      this.isLettingGo = true
      await channel.stage.ping()
      this.isLettingGo = false
    }
    const unused = findUnused()
    for (const chunk of unused) this.holds.delete(cellKey(chunk))
    // No lane that loads chunks is more urgent than this one, so a later load cannot overtake the removal.
    for (const row of rowsOf(unused)) channel.routine.send(forms.forceChunks, 'remove', row)
  }

  private holdOn(chunk: Cell): Hold {
    const hold = this.holds.get(cellKey(chunk)) ?? { chunk, users: 0, freedAtMs: 0, isLoaded: false }
    this.holds.set(cellKey(chunk), hold)
    return hold
  }

  /** A real server takes a while to make a chunk ready. */
  private async load({ sender, inTurn }: Loading, chunks: readonly Cell[]): Promise<boolean> {
    this.renewLease()
    let waiting = inGroupsOf(CHUNKS_PER_QUESTION, chunks)
    for (let tries = 0; waiting.length > 0 && tries < LOAD_TRIES; tries++) {
      if (tries > 0) await sleep(LOAD_RETRY_MS, undefined, { ref: false })
      const rows = tries === 0 ? rowsOf(chunks) : []
      let questions: Promise<Answer[] | undefined>[] = []
      await inTurn(rows.length + waiting.length, () => {
        for (const row of rows) sender.send(forms.forceChunks, 'add', row)
        questions = waiting.map((group) => sender.collect(forms.confirmLoaded, group))
      })
      const answers = await Promise.all(questions)
      if (answers.includes(undefined)) return false
      waiting = waiting.filter((_, index) => answers[index]?.length === 0)
    }
    return waiting.length === 0
  }

  private renewLease(): void {
    const atMs = performance.now()
    const atTick = this.connection.time().gameTime
    if (atMs - this.leased.atMs < RENEW_LEASE_MS && atTick - this.leased.atTick < RENEW_LEASE_TICKS) return
    this.leased = { atMs, atTick }
    this.connection.channel.routine.send(forms.leaseChunks, LEASE_TICKS)
  }
}
