import { expect, test } from 'vitest'
import { resolveSettings } from '../../src/config/settings/index.js'
import { createTestGame } from '../../src/testing/index.js'
import { watching } from './watching.ts'

const TOKEN = 'correct-horse-battery'
const PATHS = ['/', '/page.css', '/events', '/events/depths', '/tuning', '/metrics', '/healthz']
const BEARER = { Authorization: `Bearer ${TOKEN}` }
const basic = (pair) => `Basic ${Buffer.from(pair).toString('base64')}`
const statuses = (get, ...how) => Promise.all(PATHS.map(async (path) => (await get(path, ...how)).status))
const all = (status) => PATHS.map(() => status)

test.each(['0.0.0.0', '::', '192.0.2.7', 'dread.example', '127.0.0.1.example', '127.0.0.999'])(
  'listening on %s is refused without a token',
  (host) => {
    expect(() => resolveSettings({ dashboard: { host } })).toThrow(/^dashboard\.host .*dashboard\.token is needed/)
    expect(resolveSettings({ dashboard: { host, token: TOKEN } }).dashboard.host).toBe(host)
    expect(resolveSettings({ dashboard: { host, enabled: false } }).dashboard.host).toBe(host)
  },
)

test("a proxy's name needs a token too", () => {
  expect(() => resolveSettings({ dashboard: { allowedHosts: ['dread.example'] } })).toThrow(/token is needed/)
})

test.each(['hunter2', 'hunter2 with spaces in it', 2222222222222222, ['hunter2']])(
  'the bad token %j is refused without being repeated',
  (token) => {
    const resolve = () => resolveSettings({ dashboard: { token } })
    expect(resolve).toThrow(/^dashboard\.token needs 16 to 256/)
    expect(resolve).not.toThrow(/hunter|2222/)
  },
)

test.each(['localhost', 'LOCALHOST:8765', '127.0.0.1:9000', '[::1]:8765'])('it answers to %s', async (Host) => {
  expect(await statuses(watching(createTestGame()).get, { Host })).toEqual(all(200))
})

test.each(['evil.example', 'localhost.evil.example', '127.0.0.1.evil.example', 'a@localhost', '192.0.2.7', ''])(
  'it does not answer to "%s"',
  async (Host) => expect(await statuses(watching(createTestGame()).get, { Host })).toEqual(all(403)),
)

test('off loopback it answers to addresses and listed names, and a token does not excuse another', async () => {
  const { get } = watching(createTestGame(), { host: '0.0.0.0', token: TOKEN, allowedHosts: ['Dread.example'] })
  for (const Host of ['192.0.2.7:8765', '[2001:db8::1]', 'dread.example']) {
    expect(await statuses(get, { Host, ...BEARER })).toEqual(all(200))
  }
  expect(await statuses(get, { Host: 'evil.example', ...BEARER })).toEqual(all(403))
})

test('with a token, every path needs it', async () => {
  const { get } = watching(createTestGame(), { token: TOKEN })
  for (const Authorization of [
    '',
    'Bearer',
    `Bearer ${TOKEN}x`,
    `Bearer ${TOKEN.slice(1)}`,
    basic(`${TOKEN}:`),
    TOKEN,
  ]) {
    expect(await statuses(get, { Authorization })).toEqual(all(401))
  }
  expect((await get('/')).headers.get('WWW-Authenticate')).toMatch(/^Basic /)
  const ofPage = await get('/events', { 'X-Requested-With': 'fetch' })
  expect([ofPage.status, ofPage.headers.get('WWW-Authenticate')]).toEqual([401, null])
  expect(await statuses(get, { Authorization: basic(`anyone:${TOKEN}`) })).toEqual(all(200))
  for (const path of ['/tuning', '/metrics']) expect(await (await get(path, BEARER)).text()).not.toContain(TOKEN)
})

test('it only reads, and a HEAD holds no stream open', async () => {
  const { get, eventStreams } = watching(createTestGame())
  for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS']) expect(await statuses(get, {}, method)).toEqual(all(405))
  expect(await statuses(get, {}, 'HEAD')).toEqual(all(200))
  expect(eventStreams.size).toBe(0)
})

test('another site may link to it, but not hold its streams', async () => {
  const { get } = watching(createTestGame())
  expect((await get('/', { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'document' })).status).toBe(200)
  expect((await get('/events', { 'Sec-Fetch-Site': 'cross-site', 'Sec-Fetch-Dest': 'empty' })).status).toBe(403)
})

test('every answer has the security policy', async () => {
  const { get } = watching(createTestGame())
  for (const answer of [...PATHS.map((path) => get(path)), get('/nothing'), get('/', { Host: 'evil.example' })]) {
    const policy = (await answer).headers.get('Content-Security-Policy')
    expect(policy).toMatch(/^default-src 'none'; script-src 'self';/)
    expect(policy).not.toMatch(/unsafe|\*|http/)
  }
})

test.each(['/main.ts', '/tsconfig.json', '/..%2Fapp.js', '/%2E%2E%2F%2E%2E%2F%2E%2E%2Feslint.config.js', '/none.js'])(
  '%s is not served',
  async (path) => expect((await watching(createTestGame()).get(path)).status).toBe(404),
)
