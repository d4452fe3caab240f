// Discord's "Execute Webhook" route on loopback, as its documentation describes it, with its rate limits.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

export const TOKEN = 'horse-battery-staple'
const ROUTE = /^\/api\/webhooks\/(\d+)\/([\w-]+)$/

export class MockDiscord {
  /** Every request, with the status that it was given. */
  requests = []
  /** What the channel shows, and whom each message pinged. */
  messages = []
  /** Each takes the place of one reply: `{ status, headers, body }`, `'hang'` or `'reset'`. */
  script = []
  deleted = new Set()
  limit = 5
  windowMs = 2000
  openSockets = 0
  #buckets = new Map()

  static async start() {
    const mock = new MockDiscord()
    mock.server = createServer((request, response) => void mock.#serve(request, response))
    mock.server.on('connection', (socket) => {
      mock.openSockets++
      socket.on('close', () => mock.openSockets--)
    })
    await once(mock.server.listen(0, '127.0.0.1'), 'listening')
    mock.port = mock.server.address().port
    return mock
  }

  url(id = 1) {
    return `http://127.0.0.1:${this.port}/api/webhooks/${id}/${TOKEN}`
  }

  get lines() {
    return this.messages.flatMap(({ content }) => content.split('\n'))
  }

  get statuses() {
    return this.requests.map(({ status }) => status)
  }

  close() {
    this.server.closeAllConnections()
    return new Promise((resolve) => this.server.close(resolve))
  }

  async #serve(request, response) {
    const url = new URL(request.url, 'http://mock')
    const body = JSON.parse(await text(request).catch(() => '{}'))
    const reply = this.script.shift() ?? this.#execute(request, url, body)
    this.requests.push({ url, body, atMs: performance.now(), status: reply.status ?? reply })
    if (reply === 'reset') request.socket.destroy()
    if (typeof reply === 'string') return
    response.writeHead(reply.status, { 'Content-Type': 'application/json', ...reply.headers })
    response.end(typeof reply.body === 'object' ? JSON.stringify(reply.body) : reply.body)
  }

  #execute({ method, headers: sent }, url, body) {
    const [, id, token] = ROUTE.exec(url.pathname) ?? []
    if (!id || this.deleted.has(id)) return { status: 404, body: { message: 'Unknown Webhook', code: 10015 } }
    if (token !== TOKEN) return { status: 401, body: { message: 'Invalid Webhook Token', code: 50027 } }

    const now = performance.now()
    if ((this.#buckets.get(id)?.resetMs ?? 0) <= now) this.#buckets.set(id, { used: 0, resetMs: now + this.windowMs })
    const bucket = this.#buckets.get(id)
    const seconds = Math.ceil(bucket.resetMs - now) / 1000
    const headers = {
      'X-RateLimit-Limit': this.limit,
      'X-RateLimit-Remaining': Math.max(0, this.limit - ++bucket.used),
      'X-RateLimit-Reset': Date.now() / 1000 + seconds,
      'X-RateLimit-Reset-After': seconds,
      'X-RateLimit-Bucket': 'abcd1234',
    }
    if (bucket.used > this.limit) {
      const limited = { message: 'You are being rate limited.', retry_after: seconds, global: false }
      return { status: 429, headers: { ...headers, 'Retry-After': Math.ceil(seconds) }, body: limited }
    }
    const { content, allowed_mentions: allowed } = body
    const isForm = method === 'POST' && sent['content-type'] === 'application/json'
    if (!isForm || !content || content.length > 2000) return { status: 400, headers, body: { code: 50035 } }

    const pings = allowed?.parse?.length === 0 ? [] : (content.match(/@everyone|@here|<@[!&]?\d+>/g) ?? [])
    this.messages.push({ id, content, pings })
    return url.searchParams.get('wait') === 'true'
      ? { status: 200, headers, body: { content } }
      : { status: 204, headers }
  }
}
