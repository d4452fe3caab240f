// One request to a webhook. Nothing that comes out of here holds its address, or any words of the other side's.
import type { IncomingMessage } from 'node:http'
import { isGroup } from '../../config/json-schema.js'
import { codeOf } from '../../core/errors.js'

const MAX_REPLY_LENGTH = 16_384
/** For a 429 that does not say how long. */
const USUAL_WAIT_SECONDS = 5
const LEAST_WAIT_SECONDS = 0.1
const LONGEST_WAIT_SECONDS = 86_400

export interface Reply {
  /** Undefined if no answer came. */
  readonly status: number | undefined
  /** For the admin, such as `HTTP 404` or `ECONNREFUSED`. */
  readonly summary: string
  /** How long the other side wants to be left alone. */
  readonly waitMs: number
  /** Whether that goes for all of its webhooks. */
  readonly isGlobal: boolean
}

/** Never rejects. It follows no redirect, and `timeoutMs` is for the whole exchange. */
export async function post(url: URL, body: string, stopped: AbortSignal, timeoutMs: number): Promise<Reply> {
  const ending = new AbortController()
  const end = (): void => ending.abort()
  const timer = setTimeout(end, timeoutMs)
  stopped.addEventListener('abort', end)
  try {
    const { request } = url.protocol === 'https:' ? await import('node:https') : await import('node:http')
    const headers = { 'Content-Type': 'application/json', 'User-Agent': 'Dread' }
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method: 'POST', headers, signal: ending.signal, agent: false }, resolve)
        .on('error', reject)
        .end(body)
    })
    return await replyOf(response)
  } catch (error) {
    // An error's message names the host, so only its code is kept.
    const summary = ending.signal.aborted ? 'no answer in time' : (codeOf(error) ?? 'no connection')
    return { status: undefined, summary, waitMs: 0, isGlobal: false }
  } finally {
    clearTimeout(timer)
    stopped.removeEventListener('abort', end)
    end()
  }
}

async function replyOf(response: IncomingMessage): Promise<Reply> {
  const { statusCode: status, headers } = response
  const body = status === 429 ? await jsonIn(response) : {}
  // Discord has been known to give one of the two in milliseconds, so the shorter is believed.
  const asked = [headers['retry-after'], body.retry_after].flatMap((each) => secondsIn(each) ?? [])
  const retry = asked.length > 0 ? Math.min(...asked) : status === 429 ? USUAL_WAIT_SECONDS : 0
  const refill = headers['x-ratelimit-remaining'] === '0' ? secondsIn(headers['x-ratelimit-reset-after']) : undefined
  const seconds = Math.max(retry, refill ?? 0, status === 429 ? LEAST_WAIT_SECONDS : 0)
  return {
    status,
    summary: `HTTP ${status}`,
    waitMs: Math.ceil(Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000),
    isGlobal: body.global === true || headers['x-ratelimit-global'] === 'true',
  }
}

/** `Retry-After` may also be a date. */
function secondsIn(value: unknown): number | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined
  const seconds = Number.isNaN(Number(value)) ? (Date.parse(String(value)) - Date.now()) / 1000 : Number(value)
  return seconds >= 0 ? seconds : undefined
}

/** A proxy in between may answer with a page, which says no more than an empty body. */
async function jsonIn(response: IncomingMessage): Promise<Record<string, unknown>> {
  let text = ''
  try {
    for await (const piece of response) if ((text += String(piece)).length > MAX_REPLY_LENGTH) break
    const value: unknown = JSON.parse(text)
    return isGroup(value) ? value : {}
  } catch {
    return {}
  }
}
