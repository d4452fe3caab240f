// The shared store on Redis or Valkey: one hash, and a channel that tells of each write to it.
import { isIP } from 'node:net'
import { createClient, ErrorReply } from '@redis/client'
import type { SharedStore, StoreConnection, StoreListener } from '../../ports/shared-store.js'

const HASH = 'dread:shared'
const TIMEOUT_MS = 5000

/** Takes the channel, and then a key, its expected text and its new text for each write. */
const SWAP = `
local written = {}
for at = 2, #ARGV, 3 do
  local isAsExpected = (redis.call('HGET', KEYS[1], ARGV[at]) or '') == ARGV[at + 1]
  if isAsExpected then
    redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 2])
    redis.call('PUBLISH', ARGV[1], ARGV[at] .. '\\n' .. ARGV[at + 2])
  end
  written[#written + 1] = isAsExpected and 1 or 0
end
return written`

const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing is listening at its address',
  ENOTFOUND: 'its host name is not known',
  WRONGPASS: 'it refused the user name or the password',
  NOAUTH: 'it needs a password',
  NOPERM: 'its access rules forbid a command, a key or a channel that Dread needs',
  READONLY: 'it is a replica, which cannot be written to',
  OOM: 'it is out of memory',
  MISCONF: 'it cannot write to its disk',
  LOADING: 'it is still starting',
  MOVED: 'it is a cluster, which Dread cannot use',
  ERR: 'it refused a command. Dread needs Valkey, or Redis 6.2 or later, and a database number that exists',
}

export function redisStore(url: string): SharedStore {
  return { connect: (backend, listener) => connect(url, backend, listener) }
}

async function connect(url: string, backend: string, listener: StoreListener): Promise<StoreConnection> {
  // Whoever connects merges afresh after any gap, so the client must neither reconnect nor queue by itself.
  const socket = { reconnectStrategy: false, ...serverNameOf(url) } as const
  const client = createClient({ url, RESP: 3, disableOfflineQueue: true, socket })
  const close = (): void => {
    if (client.isOpen) client.destroy()
  }
  // Channels, unlike keys, are common to all of a server's databases.
  const prefix = `dread:${client.options.database ?? 0}`
  const changes = `${prefix}:changes`
  // Nothing is sent on this one. Its subscribers are the backends that have the name.
  const rollCall = `${prefix}:backend:${backend}`
  const hear = (message: string): void => {
    const end = message.indexOf('\n')
    if (end > 0) listener.onChange(message.slice(0, end), message.slice(end + 1))
  }

  client.on('error', (error: unknown) => listener.onLost(worded(error)))
  try {
    await answerTo(client.connect())
    await answerTo(client.subscribe([changes, rollCall], hear))
  } catch (error) {
    close()
    throw error
  }

  return {
    async pulse() {
      const [[seconds, micros], counts] = await answerTo(Promise.all([client.time(), client.pubSubNumSub(rollCall)]))
      const nowMs = Number(seconds) * 1000 + Math.round(Number(micros) / 1000)
      return { nowMs, namesakes: Math.max(0, (counts[rollCall] ?? 0) - 1) }
    },
    keys: () => answerTo(client.hKeys(HASH)),
    read: async (keys) => (await answerTo(client.hmGet(HASH, [...keys]))).map((text) => text ?? undefined),
    async swap(writes) {
      const values = writes.flatMap(({ key, expected = '', text }) => [key, expected, text])
      const written = await answerTo(client.eval(SWAP, { keys: [HASH], arguments: [changes, ...values] }))
      return writes.map((_, index) => Array.isArray(written) && written[index] === 1)
    },
    close,
  }
}

/** A host of many stores picks its certificate by this name, which the client does not send by itself. */
function serverNameOf(url: string): { servername?: string } {
  const { protocol, hostname } = new URL(url)
  return protocol === 'rediss:' && !isIP(hostname.replace(/^\[|\]$/g, '')) ? { servername: hostname } : {}
}

function answerTo<Answer>(request: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`it did not answer within ${TIMEOUT_MS / 1000} s`)), TIMEOUT_MS)
    void request.then(resolve, (error: unknown) => reject(worded(error))).finally(() => clearTimeout(timer))
  })
}

/** Only an error's code is kept. Its text can hold the address, and an old server repeats the password in it. */
function worded(error: unknown): Error {
  const code = error instanceof ErrorReply ? error.message : (error as NodeJS.ErrnoException | undefined)?.code
  const word = /^[A-Z_]+\b/.exec(code ?? '')?.[0]
  return new Error(word ? (CAUSES[word] ?? `the connection failed with ${word}`) : 'the connection was closed')
}
