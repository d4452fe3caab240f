import type { Settings } from '../../config/settings/index.js'
import type { Log } from '../../core/log.js'
import * as forms from '../commands/forms/index.js'
import { isSpellableId, type CommandForm } from '../commands/syntax.js'
import type { ConnectionFault } from '../transports/fault.js'
import type { Connection, Sender } from '../transports/transport.js'

const POLL_MS = 100

export type Readiness = { readonly ok: true } | { readonly ok: false; readonly refusal: string }

/** A command with its arguments given, which only the session can spell. */
export type Spelling = CommandForm<[]>

export interface SessionOptions {
  readonly server: Settings['server']
  readonly log: Log
  /** Ends only the attempt to connect: after that, there may be things to undo. */
  readonly signal: AbortSignal
}

export const NOT_ANSWERING = 'The server does not answer Dread. `dread doctor` may find the cause.'

/** Connects under a signal of its own, which follows the given one only until the connection is made. */
export async function beginUnlessAborted<Over>(
  signal: AbortSignal,
  connect: (leaving: AbortSignal) => Promise<Over>,
): Promise<{ readonly connection: Over; readonly hangUp: () => void }> {
  const leaving = new AbortController()
  const hangUp = (): void => leaving.abort()
  if (signal.aborted) hangUp()
  signal.addEventListener('abort', hangUp)
  const connection = await connect(leaving.signal).finally(() => signal.removeEventListener('abort', hangUp))
  return { connection, hangUp }
}

/** One connection for a job that ends, such as the doctor's. It never reconnects. Each transport has a subclass. */
export abstract class MaintenanceSession<Over extends Connection = Connection> {
  readonly sender: Sender
  /** Whether anything but a yes or a no is read through the datapack. */
  readonly needsPack: boolean = false
  /** Set once the connection is over. */
  fault: ConnectionFault | undefined
  private readonly over: Promise<void>

  constructor(
    readonly connection: Over,
    private readonly hangUp: () => void,
  ) {
    this.sender = connection.channel.scare
    this.over = connection.ended.then((fault) => {
      this.fault = fault
      connection.halt()
    })
  }

  /** Gets ready to send commands anywhere in the world. */
  abstract prepare(): Promise<Readiness>

  /** Undoes what `prepare` changed. Resolves to whether the server confirms it. */
  abstract restore(): Promise<boolean>

  /** Dread goes wherever players do, so this is every dimension that a command can name. */
  dimensions(): string[] {
    return this.connection.dimensions.filter(isSpellableId)
  }

  /** Whether the server answers. If it does, every command sent so far has run. */
  answers(): Promise<boolean> {
    return this.sender.ping()
  }

  /** The keys of the failures that some commands meet. No others may be under way. */
  async refusalsOf(send: () => void): Promise<string[]> {
    await this.sender.ping()
    const keys: string[] = []
    const note = (key: string): number => keys.push(key)
    this.connection.events.on('failure', note)
    send()
    await this.sender.ping()
    this.connection.events.off('failure', note)
    return keys
  }

  /** Runs commands that remove things. Resolves to how many found nothing to remove, which `key` is the failure for. */
  async countMisses(key: string, spellings: readonly Spelling[]): Promise<number> {
    const refusals = await this.refusalsOf(() => spellings.forEach((spell) => this.sender.send(spell)))
    return refusals.filter((each) => each === key).length
  }

  async eventually(test: () => boolean | Promise<boolean>, limitMs: number): Promise<boolean> {
    let deadline = performance.now() + limitMs
    while (!(await test())) {
      const beforeMs = performance.now()
      if (this.fault || beforeMs >= deadline) return false
      await this.pause(POLL_MS)
      // Time that this process lost to a stall is not the server's.
      deadline += Math.max(0, performance.now() - beforeMs - POLL_MS)
    }
    return true
  }

  pause(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, ms))
  }

  /** Undefined if the server does not say. */
  async hasObjective(name: string): Promise<boolean | undefined> {
    const answers = await this.sender.collect(forms.confirmObjective, name)
    return answers && answers.length > 0
  }

  async leave(): Promise<void> {
    this.hangUp()
    await this.over
  }
}
