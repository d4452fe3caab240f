import { setTimeout as sleep } from 'node:timers/promises'
import type { WebhookSettings } from '../../config/settings/webhooks.js'
import type { Log } from '../../core/log.js'
import { discordBody, MAX_CONTENT_LENGTH } from './discord.js'
import { post, type Reply } from './post.js'

export const MAX_WAITING = 200
/** Deleted, or its token is wrong. Discord shuts out a machine that goes on calling such a webhook. */
const GONE = [401, 403, 404, 410]
const MS_BETWEEN_WARNINGS = 60_000

export interface Patience {
  readonly timeoutMs: number
  /** The waits before each further try of a post that got no answer, or a server's error. */
  readonly retryMs: readonly number[]
}

export interface WebhookPorts {
  readonly log: Log
  readonly patience: Patience
  /** By `performance.now`, when each address and each whole host may next be called. All webhooks share it. */
  readonly openAtMs: Map<string, number>
}

/** One address, and what waits to be posted to it: lines for Discord, or else whole bodies. They go in order. */
export class Webhook {
  /** Its place in the settings, which stands for it wherever its address must not. */
  label = ''
  isDead = false
  private readonly url: URL
  private readonly format: WebhookSettings['format']
  private readonly waiting: string[] = []
  private readonly stopping = new AbortController()
  private isPosting = false
  private lost = 0
  private warnedAtMs = -Infinity

  constructor(
    { url, format }: WebhookSettings,
    private readonly ports: WebhookPorts,
  ) {
    this.url = new URL(url)
    this.format = format
    // Otherwise Discord answers before it knows whether the message was kept.
    if (format === 'discord') this.url.searchParams.set('wait', 'true')
  }

  /** Returns at once. When too much is waiting, the oldest is dropped. */
  add(entry: string): void {
    if (this.isDead) return
    if (this.waiting.push(entry) > MAX_WAITING) this.lose(this.waiting.splice(0, 1), 'too many are waiting')
    if (!this.isPosting) void this.postAll()
  }

  /** Posts one entry ahead of the rest, even to a dead webhook, and resolves to what went wrong if anything did. */
  async tryOut(entry: string): Promise<string | undefined> {
    const waitMs = this.msUntilOpen()
    if (waitMs > 0) return `it is rate limited for ${Math.ceil(waitMs / 1000)} s more`
    const reply = await this.postOnce([entry])
    if (!isSuccess(reply)) return reply.summary
    this.isDead = false
    return undefined
  }

  stop(): void {
    this.stopping.abort()
    this.waiting.length = 0
  }

  private async postAll(): Promise<void> {
    this.isPosting = true
    while (this.waiting.length > 0) {
      // Whatever comes during the wait can go in the same message.
      await this.untilOpen()
      const entries = this.takeEntries()
      const failure = entries.length > 0 ? await this.deliver(entries) : undefined
      if (failure) this.lose(entries, failure.summary)
    }
    this.isPosting = false
  }

  private takeEntries(): string[] {
    let length = 0
    const tooFar = this.waiting.findIndex((line) => (length += line.length + 1) > MAX_CONTENT_LENGTH)
    return this.waiting.splice(0, this.format === 'json' ? 1 : tooFar < 0 ? Infinity : Math.max(1, tooFar))
  }

  /** Resolves to the last reply if it gives up on a webhook that still lives. A rate limit is waited out however often. */
  private async deliver(entries: readonly string[]): Promise<Reply | undefined> {
    const retries = [...this.ports.patience.retryMs]
    while (!this.stopping.signal.aborted) {
      const reply = await this.postOnce(entries)
      if (isSuccess(reply) || this.isDead) break
      if (reply.status !== 429) {
        const retryMs = (reply.status ?? 500) >= 500 ? retries.shift() : undefined
        if (retryMs === undefined) return reply
        await this.pause(retryMs)
      }
      await this.untilOpen()
    }
    return undefined
  }

  private async postOnce(entries: readonly string[]): Promise<Reply> {
    const { log, patience, openAtMs } = this.ports
    const body = this.format === 'discord' ? discordBody(entries) : entries.join()
    const reply = await post(this.url, body, this.stopping.signal, patience.timeoutMs)
    if (reply.waitMs > 0) openAtMs.set(reply.isGlobal ? this.url.origin : this.bucket, performance.now() + reply.waitMs)
    if (GONE.includes(reply.status ?? 0) && !this.isDead) {
      this.isDead = true
      this.waiting.length = 0
      const message = 'A webhook is gone, so nothing more is posted to it. Mend its "url", and reload'
      log.error({ webhook: this.label, cause: reply.summary }, message)
    }
    return reply
  }

  /** The threads of one channel differ only in the query, and share a limit. */
  private get bucket(): string {
    return this.url.origin + this.url.pathname
  }

  private msUntilOpen(): number {
    const times = [this.url.origin, this.bucket].map((key) => this.ports.openAtMs.get(key) ?? 0)
    return Math.max(...times) - performance.now()
  }

  private async untilOpen(): Promise<void> {
    while (this.msUntilOpen() > 0 && !this.stopping.signal.aborted) await this.pause(this.msUntilOpen())
  }

  private pause(ms: number): Promise<void> {
    return sleep(Math.max(1, Math.ceil(ms)), undefined, { signal: this.stopping.signal }).catch(() => undefined)
  }

  private lose(entries: readonly string[], cause: string): void {
    this.lost += entries.length
    if (this.stopping.signal.aborted || performance.now() - this.warnedAtMs < MS_BETWEEN_WARNINGS) return
    this.warnedAtMs = performance.now()
    this.ports.log.warn({ webhook: this.label, cause, lostSoFar: this.lost }, 'Events could not be posted to a webhook')
  }
}

function isSuccess({ status = 0 }: Reply): boolean {
  return status >= 200 && status < 300
}
