import { afterEach, beforeEach, expect, test } from 'vitest'
import { EVENT_FACTS } from '../../src/config/settings/event-choice.js'
import { MAX_WAITING } from '../../src/integrations/webhooks/webhook.js'
import { until } from '../live/waiting.ts'
import { gameWithTools } from './game.ts'
import { MockDiscord, TOKEN } from './mock-discord.ts'

let discord
let tools
beforeEach(async () => (discord = await MockDiscord.start()))
afterEach(async () => {
  await discord.close()
  expect(JSON.stringify(tools.game.log.entries)).not.toMatch(new RegExp(`${TOKEN}|127\\.0\\.0\\.1|${discord.port}`))
})

function start(webhooks = [{}], options = {}) {
  const entries = webhooks.map((each) => ({ url: discord.url(), events: ['depthReached'], ...each }))
  return (tools = gameWithTools({ webhooks: entries }, { failOnError: false, ...options }))
}
const lineFor = (level) => `Alex reached level ${level} of the Depths.`
const posted = (count) => until(`${count} lines`, () => discord.lines.length >= count)
const requested = (count) => until(`${count} requests`, () => discord.requests.length >= count)
const logged = (level) => until(`a log at ${level}`, () => tools.game.log.at(level)[0])
const gapAfter = (index) => discord.requests[index + 1].atMs - discord.requests[index].atMs

test('only the chosen events are posted, once each, and not those that an admin forced', async () => {
  const hunts = { events: ['encounterEnd', 'depthReached'], only: { behaviour: ['hunt'], survived: true } }
  const { encounter, reach } = start([hunts, {}])
  encounter({ behaviour: 'stalker' })
  encounter({ reason: 'caught' })
  encounter({ forced: true })
  encounter()
  reach(2)
  await posted(2)
  expect(discord.lines).toEqual(['Alex survived Dread.', lineFor(2)])
})

test('every event has a sentence and a JSON shape, and neither says where anyone is', async () => {
  const events = Object.keys(EVENT_FACTS)
  const { game, alex } = start([{ events }, { events, format: 'json', url: discord.url(2) }])
  discord.limit = 100
  const spot = { level: 3, x: 7654, y: -4321 }
  const payload = {
    ...{
      player: alex.player,
      rescuer: alex.player,
      forced: false,
      behaviour: 'hunt',
      reason: 'left',
      spot,
      door: spot,
    },
    ...{ place: { position: { x: 7654, y: 0, z: -4321 } }, dungeon: 'depths', level: 3, creature: 'rat', items: [] },
    ...{ item: 'minecraft:diamond', count: 1, vault: 'porch', turns: 1, optedOut: true },
  }
  // The mock takes only Discord's own shape, so JSON is answered with 400, and is read from the requests.
  for (const event of events) for (const listener of game.bus.listeners(event).slice(-1)) listener(payload)
  await posted(events.length)
  const bodies = () => discord.requests.flatMap(({ body }) => (body.version ? body : []))
  await until('the JSON', () => bodies().length === events.length)

  expect(new Set(discord.lines).size).toBe(events.length)
  expect(discord.lines.filter((line) => !line.includes('Alex') || /undefined|\{|7654|4321/.test(line))).toEqual([])
  const head = ['version', 'id', 'time', 'event', 'player', 'forced']
  expect(bodies().map(Object.keys)).toEqual(events.map((event) => [...head, ...EVENT_FACTS[event]]))
  expect(bodies().find(({ event }) => event === 'dragged')).toEqual({
    version: 1,
    id: expect.stringMatching(/^[\da-f-]{36}$/),
    time: new Date(game.clock.nowMs).toISOString(),
    event: 'dragged',
    player: alex.player,
    forced: false,
    behaviour: 'hunt',
    level: 3,
  })
})

test.each([
  ['__Al_ex__', String.raw`\_\_Al\_ex\_\_`],
  ['*Big Steve', String.raw`\*Big Steve`],
  ['@everyone', '\\@\u200beveryone'],
  ['<@&12>', '\\<\\@\u200b\\&12\\>'],
  ['[a](http://b.c)', String.raw`\[a\]\(http\:\/\/b\.c\)`],
  ['a\n# ||`:x:`\\', 'a \\# \\|\\|\\`\\:x\\:\\`\\\\'],
  ['Стив\u202e', 'Стив '],
])('the name %j stays text, and pings nobody', async (name, written) => {
  start().reach(1, { uuid: 'other', name })
  await posted(1)
  expect(discord.messages).toEqual([{ id: '1', content: `${written} reached level 1 of the Depths.`, pings: [] }])
  expect(discord.requests[0].body).toMatchObject({ allowed_mentions: { parse: [] }, flags: 4 })
})

test('someone in vanish is not given away', async () => {
  const { game, alex, reach } = start()
  game.bus.emit('playerChange', { ...alex.condition, vanished: true })
  reach(1)
  game.bus.emit('playerChange', alex.condition)
  reach(2)
  await posted(1)
  expect(discord.lines).toEqual([lineFor(2)])
})

test('an empty bucket is waited for, so a burst meets no 429, and arrives in order in few messages', async () => {
  Object.assign(discord, { limit: 1, windowMs: 200 })
  const { reach } = start([{ url: `${discord.url()}?thread_id=7` }])
  const levels = Array.from({ length: 150 }, (_, index) => index + 1)
  for (const level of levels) reach(level)
  await posted(150)
  expect(discord.lines).toEqual(levels.map(lineFor))
  expect(discord.statuses).toEqual([200, 200, 200])
  expect(discord.requests[0].url.search).toBe('?thread_id=7&wait=true')
})

test.each([
  ['its body', { body: { retry_after: 0.3 } }, 300],
  ['its header', { headers: { 'Retry-After': '1' }, body: '<html>' }, 1000],
  ['a header, with the body in milliseconds', { headers: { 'Retry-After': '1' }, body: { retry_after: 950 } }, 1000],
])('a 429 is waited out by %s, and nothing is lost', async (_, reply, waitMs) => {
  discord.script.push({ status: 429, ...reply })
  start().reach(1)
  await posted(1)
  expect(discord.statuses).toEqual([429, 200])
  expect(gapAfter(0)).toBeGreaterThanOrEqual(waitMs)
})

test('a global limit holds up the other webhooks of that host, and a test too', async () => {
  discord.script.push({ status: 429, body: { retry_after: 60, global: true } })
  const { game, reach } = start([{}, { url: discord.url(2), events: ['spawn'] }])
  reach(1)
  await until('the reply to be read', () => discord.requests.length === 1 && discord.openSockets === 0)
  const isLimited = async () =>
    /webhooks\[1] failed: it is rate limited/.test(await game.console.answer('try-webhooks'))
  await until('the limit', isLimited)
})

test('a server that fails, resets or hangs is tried again, and then given up on for that post alone', async () => {
  discord.script.push({ status: 502 }, 'reset', 'hang')
  const { reach } = start([{}], { timeoutMs: 1500 })
  reach(1)
  expect((await logged('warn')).fields).toEqual({ webhook: 'webhooks[0]', cause: 'no answer in time', lostSoFar: 1 })
  reach(2)
  await posted(1)
  expect(discord.lines).toEqual([lineFor(2)])
})

test.each([400, 302])('a post that is answered with %i is not sent again, there or elsewhere', async (status) => {
  discord.script.push({ status, headers: { Location: discord.url(2) }, body: discord.url() })
  start().reach(1)
  expect((await logged('warn')).fields.cause).toBe(`HTTP ${status}`)
  expect(discord.statuses).toEqual([status])
})

test('a deleted webhook is left alone until a reload, and the others go on', async () => {
  discord.deleted.add('1')
  const { reach, reload } = start([{}, { url: discord.url(2) }])
  reach(1)
  expect((await logged('error')).fields).toEqual({ webhook: 'webhooks[0]', cause: 'HTTP 404' })
  reach(2)
  await posted(2)
  discord.deleted.clear()
  await reload({})
  reach(3)
  await posted(4)
  expect(discord.messages.filter(({ id }) => id === '1').map(({ content }) => content)).toEqual([lineFor(3)])
  expect(discord.statuses.filter((status) => status === 404)).toHaveLength(1)
})

test('the queue is bounded, and keeps the newest', async () => {
  const { reach } = start()
  for (let level = 1; level <= 10_000; level++) reach(level)
  await until('the last', () => discord.lines.includes(lineFor(10_000)))
  expect(discord.lines).toHaveLength(MAX_WAITING)
  expect(tools.game.log.at('warn').map(({ fields }) => fields.cause)).toEqual(['too many are waiting'])
})

test('a reload hangs up on a webhook that has gone, and posts to the new one', async () => {
  discord.script.push('hang')
  const { game, reach, reload } = start()
  reach(1)
  await requested(1)
  reach(2)
  await reload({ webhooks: [{ url: discord.url(2), events: ['depthReached'] }] })
  await game.clock.advance({ seconds: 1 })
  await until('the hang-up', () => discord.openSockets === 0)
  reach(3)
  await posted(1)
  expect(discord.messages).toEqual([{ id: '2', content: lineFor(3), pings: [] }])
})

test('a stop hangs up, and waits for no answer', async () => {
  discord.script.push('hang')
  const { reach, stop } = start([{}], { timeoutMs: 600_000 })
  reach(1)
  await requested(1)
  stop()
  await until('the hang-up', () => discord.openSockets === 0)
  expect(tools.game.log.at('warn')).toEqual([])
})

test('try-webhooks says how each fared, by its place in the settings', async () => {
  const { game, reload } = start()
  expect(await game.console.reply('try-webhooks')).toEqual({ lines: ['webhooks[0] took the test.'], isRefused: false })
  expect(discord.lines).toEqual(['This is a test. Dread can post here.'])

  await reload({ webhooks: [{ url: `${discord.url()}x`, events: ['spawn'] }] })
  expect(await game.console.reply('try-webhooks')).toEqual({
    lines: ['webhooks[0] failed: HTTP 401.'],
    isRefused: true,
  })
  discord.script.push('reset')
  expect(await game.console.answer('try-webhooks')).toEqual(['webhooks[0] failed: ECONNRESET.'])
})
