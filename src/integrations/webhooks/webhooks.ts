import { randomUUID } from 'node:crypto'
import type { WebhookSettings } from '../../config/settings/webhooks.js'
import { InputError } from '../../core/errors.js'
import type { Log } from '../../core/log.js'
import type { Translate } from '../../messages/translate.js'
import { isChosen, type Happening } from '../happenings.js'
import { discordLine } from './discord.js'
import { Webhook, type Patience } from './webhook.js'

/** Raise it if a field of the plain JSON is removed or changes its meaning. */
const JSON_VERSION = 1
const USUAL_PATIENCE: Patience = { timeoutMs: 10_000, retryMs: [2000, 10_000, 30_000] }

export interface WebhooksPorts {
  readonly settings: () => readonly WebhookSettings[]
  /** The server's language. */
  readonly t: Translate
  readonly log: Log
  readonly nowMs: () => number
  readonly patience?: Patience | undefined
}

/** Every webhook in the settings. Entries with the same address and format share a queue, and post an event once. */
export class Webhooks {
  private readonly openAtMs = new Map<string, number>()
  private followed: readonly WebhookSettings[] | undefined
  private hooks = new Map<string, { readonly webhook: Webhook; readonly entries: WebhookSettings[] }>()

  constructor(private readonly ports: WebhooksPorts) {}

  hear(happening: Happening): void {
    this.followSettings()
    for (const { webhook, entries } of this.hooks.values()) {
      const chosen = entries.find((entry) => isChosen(entry, happening))
      if (!chosen) continue
      const { facts, ...head } = happening
      const isDiscord = chosen.format === 'discord'
      webhook.add(isDiscord ? discordLine(this.ports.t, happening) : this.json({ ...head, ...facts }))
    }
  }

  /** A line for each. Throws an `InputError` with the same lines if any failed. */
  async tryOut(): Promise<string[]> {
    this.followSettings()
    if (this.hooks.size === 0)
      throw new InputError('There are none. Add one to "webhooks" in the settings, and reload.')
    const results = await Promise.all(
      [...this.hooks.values()].map(async ({ webhook, entries }) => {
        const isDiscord = entries[0]?.format === 'discord'
        const fault = await webhook.tryOut(isDiscord ? this.ports.t('webhook.test') : this.json({ event: 'test' }))
        return { fault, line: fault ? `${webhook.label} failed: ${fault}.` : `${webhook.label} took the test.` }
      }),
    )
    const lines = results.map(({ line }) => line)
    if (results.some(({ fault }) => fault)) throw new InputError(lines.join(' '))
    return lines
  }

  /** After a reload, a webhook that has stayed keeps its queue, and a dead one gets another chance. */
  followSettings(): void {
    const { settings, log, patience = USUAL_PATIENCE } = this.ports
    if (settings() === this.followed) return
    this.followed = settings()
    const before = this.hooks
    this.hooks = new Map()
    this.followed.forEach((entry, index) => {
      const key = `${entry.format} ${entry.url}`
      const webhook = before.get(key)?.webhook ?? new Webhook(entry, { log, patience, openAtMs: this.openAtMs })
      const hook = this.hooks.get(key) ?? { webhook, entries: [] }
      if (hook.entries.push(entry) === 1) hook.webhook.label = `webhooks[${index}]`
      hook.webhook.isDead = false
      this.hooks.set(key, hook)
    })
    for (const [key, { webhook }] of before) if (!this.hooks.has(key)) webhook.stop()
  }

  /** Drops what is waiting, so that no shutdown waits for another machine. */
  stop(): void {
    for (const { webhook } of this.hooks.values()) webhook.stop()
  }

  private json(fields: object): string {
    const time = new Date(this.ports.nowMs()).toISOString()
    return JSON.stringify({ version: JSON_VERSION, id: randomUUID(), time, ...fields })
  }
}
