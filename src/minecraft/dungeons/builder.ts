import { setTimeout as sleep } from 'node:timers/promises'
import { cellKey, type Cell, type Point } from '../../core/space.js'
import { ticks } from '../../core/time.js'
import type { Box } from '../../plugin/dungeons/stage.js'
import * as forms from '../commands/forms/index.js'
import type { Sender } from '../connection/channel.js'
import type { Link } from '../connection/link.js'
import { chunkAt, chunksUnder, withinFillLimit } from './boxes.js'

/** Few enough that their chunks are soon let go, and that the lane is never full. */
const BOXES_A_BATCH = 250
const CHUNKS_A_QUESTION = 5
const LOAD_TRIES = 50
const LOAD_RETRY_MS = 200
/** Long enough for bodies to be shown and a player to arrive, and for the next piece to find its chunks loaded. */
const LINGER_MS = 10_000
const LEASE_TICKS = ticks(30)
const RENEW_LEASE_MS = 10_000
/** What the server says of a `fill` that it could not make. One that changed nothing has not failed. */
const FAILED_FILL = /^argument\.(block|pos)\.|^commands\.fill\.toobig/

interface Hold {
  readonly chunk: Cell
  users: number
  freedAtMs: number
  isLoaded: boolean
}

/** Sets blocks in the dungeon dimension over one link, and keeps their chunks loaded meanwhile. */
export class Builder {
  private readonly holds = new Map<string, Hold>()
  private leasedAtMs = -Infinity
  private last = Promise.resolve(true)

  constructor(private readonly link: Link) {}

  /** Throws at once for a box that no command can spell. */
  build(boxes: readonly Box[]): Promise<boolean> {
    const pieces = boxes.flatMap(withinFillLimit)
    for (const piece of pieces) forms.fillBox(this.link.channel.dialect(), piece)
    return (this.last = this.last.then(async () => {
      for (let first = 0; first < pieces.length; first += BOXES_A_BATCH) {
        if (!(await this.fill(pieces.slice(first, first + BOXES_A_BATCH)))) return false
      }
      return true
    }))
  }

  hasFloor(feet: Point): Promise<boolean> {
    const { routine } = this.link.channel
    return this.whileLoaded(routine, [chunkAt(feet)], () => routine.confirm(forms.confirmFloor, feet))
  }

  /** Keeps a point's chunk loaded until the answer is called. It is sent in order with the commands for bodies. */
  keepLoaded(at: Point): () => void {
    const chunk = chunkAt(at)
    this.renewLease()
    if (!this.holds.has(cellKey(chunk))) this.link.channel.stage.send(forms.forceChunk, 'add', chunk)
    const hold = this.holdOn(chunk)
    hold.users++
    return () => Object.assign(hold, { users: hold.users - 1, freedAtMs: performance.now() })
  }

  /** Lets go of the chunks that have been out of use for a while, and renews the lease on the rest. */
  tidy(): void {
    for (const [key, { chunk, users, freedAtMs }] of this.holds) {
      if (users > 0 || performance.now() - freedAtMs < LINGER_MS) continue
      this.holds.delete(key)
      // On the fastest lane that holds a chunk, so that it cannot undo a later hold.
      this.link.channel.routine.send(forms.forceChunk, 'remove', chunk)
    }
    if (this.holds.size > 0) this.renewLease()
  }

  private fill(batch: readonly Box[]): Promise<boolean> {
    const { channel, messages } = this.link
    return this.whileLoaded(channel.building, batch.flatMap(chunksUnder), async () => {
      const failures: string[] = []
      const note = (key: string): unknown => FAILED_FILL.test(key) && failures.push(key)
      messages.on('failure', note)
      for (const box of batch) channel.building.send(forms.fillBox, box)
      const checks = await Promise.all(batch.slice(-1).map((box) => channel.building.confirm(forms.confirmBuilt, box)))
      messages.off('failure', note)
      return checks.every(Boolean) && failures.length === 0
    })
  }

  private async whileLoaded(sender: Sender, chunks: readonly Cell[], work: () => Promise<boolean>): Promise<boolean> {
    const holds = [...new Set(chunks.map((chunk) => this.holdOn(chunk)))]
    for (const hold of holds) hold.users++
    const unloaded = holds.filter(({ isLoaded }) => !isLoaded)
    const isDone = (await this.load(sender, unloaded)) && (await work())
    for (const hold of holds)
      Object.assign(hold, { users: hold.users - 1, freedAtMs: performance.now(), isLoaded: isDone })
    return isDone
  }

  private holdOn(chunk: Cell): Hold {
    const hold = this.holds.get(cellKey(chunk)) ?? { chunk, users: 0, freedAtMs: 0, isLoaded: false }
    this.holds.set(cellKey(chunk), hold)
    return hold
  }

  /** A real server takes a while to make a chunk ready. */
  private async load(sender: Sender, holds: readonly Hold[]): Promise<boolean> {
    this.renewLease()
    for (const { chunk } of holds) sender.send(forms.forceChunk, 'add', chunk)
    let waiting = Array.from({ length: Math.ceil(holds.length / CHUNKS_A_QUESTION) }, (_, index) =>
      holds.slice(index * CHUNKS_A_QUESTION, (index + 1) * CHUNKS_A_QUESTION).map(({ chunk }) => chunk),
    )
    for (let tries = 0; waiting.length > 0 && tries < LOAD_TRIES; tries++) {
      if (tries > 0) await sleep(LOAD_RETRY_MS, undefined, { ref: false })
      const answers = await Promise.all(waiting.map((group) => sender.collect(forms.confirmLoaded, group)))
      if (answers.includes(undefined)) return false
      waiting = waiting.filter((_, index) => answers[index]?.length === 0)
    }
    return waiting.length === 0
  }

  private renewLease(): void {
    if (performance.now() - this.leasedAtMs < RENEW_LEASE_MS) return
    this.leasedAtMs = performance.now()
    this.link.channel.routine.send(forms.leaseChunks, LEASE_TICKS)
  }
}
