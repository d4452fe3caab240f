// Against a real valkey-server, by `npm run test:store`.
import { describe, expect } from 'vitest'
import { redisStore } from '../../src/network/redis/redis-store.js'
import { chatOf, click, reads, trigger } from '../live/chat.ts'
import { runCli } from '../live/cli.ts'
import { test as withWorlds } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { Backends, profileOn, survive, warningsOf } from './backends.ts'
import { MemorySharedStore } from './memory-shared-store.ts'
import { STORE_PASSWORD, StoreServer } from './store-server.ts'

const test = withWorlds.extend({
  // eslint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from this pattern
  server: async ({}, use) => {
    const server = await StoreServer.open()
    await use(server)
    await server.kill()
  },
})

const DEAF = { onChange() {}, onLost() {} }

describe.each(['real', 'in-memory'])('the %s store', (kind) => {
  test('writes only over what is expected, tells everyone, and counts namesakes', async ({ server }) => {
    const store = kind === 'real' ? redisStore(server.url) : new MemorySharedStore()
    const heard = []
    const a = await store.connect('a', DEAF)
    const b = await store.connect('b', { ...DEAF, onChange: (...change) => heard.push(change) })
    const write = (key, expected, text) => ({ key, expected, text })
    expect(await a.swap([write('x', undefined, 'ü\n1'), write('y', 'stale', '2')])).toEqual([true, false])
    expect(await a.swap([write('x', undefined, '3'), write('x', 'ü\n1', '4')])).toEqual([false, true])
    expect([await b.keys(), await b.read(['x', 'y'])]).toEqual([['x'], ['4', undefined]])
    expect(heard).toEqual([
      ['x', 'ü\n1'],
      ['x', '4'],
    ])
    const twin = await store.connect('a', DEAF)
    expect([(await a.pulse()).namesakes, (await b.pulse()).namesakes]).toEqual([1, 0])
    for (const connection of [a, b, twin]) connection.close()
  })
})

test('two networks on one server, in two databases, do not hear each other', async ({ server }) => {
  const heard = []
  const a = await redisStore(`${server.url}/1`).connect('a', DEAF)
  const b = await redisStore(`${server.url}/2`).connect('a', { ...DEAF, onChange: (key) => heard.push(key) })
  await a.swap([{ key: 'x', expected: undefined, text: '1' }])
  expect([await b.keys(), (await b.pulse()).namesakes, heard]).toEqual([[], 0, []])
  for (const connection of [a, b]) connection.close()
})

test('a store that is killed, hangs or is emptied mid-run loses nothing', async ({ server }) => {
  const net = new Backends(redisStore(server.url), server.url)
  const [a, b] = [net.start('a'), net.start('b')]
  const playUntil = (what, isSo) => until(what, () => net.wait(0.25).then(isSo))
  const survived = (count) => () => [a, b].every((game) => profileOn(game, alex)?.encountersSurvived === count)
  const alex = net.join(a)
  survive(a, alex, 5)
  await playUntil('the first merge', survived(5))

  survive(a, alex, 2)
  await server.kill()
  await playUntil('both to notice', () => [a, b].every((game) => warningsOf(game).length > 0))
  await a.dread.setPreferences(alex.uuid, { optedOut: true })
  alex.leave()
  survive(b, net.join(b))
  await net.wait(20)
  await a.stop()
  await a.restart()
  await server.start()
  await playUntil('the merge', survived(8))
  expect(b.dread.status(alex.uuid).blocker).toBe('opted-out')
  expect(warningsOf(b)).toEqual([expect.stringContaining('store is down')])

  server.child.kill('SIGSTOP')
  survive(b, alex)
  await playUntil('the silence', async () => /did not answer/.test(await b.console.answer('network')))
  server.child.kill('SIGCONT')
  await playUntil('the merge', survived(9))

  await server.ask('FLUSHALL')
  await playUntil('the refill', () => server.ask('HEXISTS', 'dread:shared', `player ${alex.uuid}`))
  const c = net.start('c')
  await playUntil('a new backend to merge', () => profileOn(c, alex)?.encountersSurvived === 9)
  expect(profileOn(c, alex).optedOut).toBe(true)
  await Promise.all(net.games.map((game) => game.stop()))
})

test('a player who opts out on one server is left alone on the next', async ({ openWorld, server }) => {
  const [lobby, survival] = await Promise.all([openWorld(), openWorld({ transport: 'rcon' })])
  await lobby.startPlugin({ network: { url: server.url, name: 'lobby' } })
  await survival.startPlugin({ network: { url: server.url, name: 'survival' }, dread: { baseChance: 1 } })
  const before = await lobby.join('Alex')
  await reads(before, /trigger dread/)
  await trigger(before, '/trigger dread', /Opt out/)
  await click(before, 'Opt out', /leave you alone/)

  survive(lobby.plugin, { player: { uuid: before.uuid, name: 'Alex' } }, 2)

  // As behind a proxy, they are on the new server before they have left the old.
  const after = await survival.join('Alex')
  await before.leave()
  await until('the handover', () => survival.plugin.dread.onlinePlayer(after.uuid)?.awaitsNetwork === false)
  await survival.censuses(3)
  expect([chatOf(after), after.sounds, after.sightings]).toEqual([[], [], []])
  await until('their record on the scoreboard', async () => {
    const { ok } = await survival.sandbox.run('execute if score Alex dread.survived matches 2')
    return ok
  })

  // Every check is a hit there, so the silence was the opt-out's doing.
  await trigger(after, '/trigger dread', /Opt in/)
  await click(after, 'Opt in', /find you again/)
  await until('a scare', () => after.sounds.length + after.sightings.length > 0)
  await until('the lobby to hear', () => !lobby.plugin.store.memory.profiles.get(after.uuid).optedOut)

  await server.kill()
  await until('the warning', () => lobby.troubles().length > 0)
  const feed = (await fetch(new URL('/events', lobby.plugin.dashboardUrl))).body.getReader()
  let page = ''
  await until('the dashboard to say so', async () => {
    page += Buffer.from((await feed.read()).value)
    return page.includes("The network's store is down")
  })
  await feed.cancel()
  expect(page + JSON.stringify(lobby.logs)).not.toContain(STORE_PASSWORD)
})

test('the doctor tries the store, and names a wrong password without showing it', async ({ world, server }) => {
  const examine = async (url) => {
    world.configure({ network: { url, name: 'lobby' } })
    const { stdout, stderr } = await runCli(['doctor', '--json', '--config', world.config, '--data', world.data])
    expect(stdout + stderr).not.toContain(STORE_PASSWORD)
    return JSON.parse(stdout).checks.find(({ id }) => id === 'network')
  }
  expect(await examine(server.url)).toMatchObject({ status: 'pass' })
  expect(await examine(server.url.replace('@', '2@'))).toMatchObject({
    status: 'failure',
    detail: 'The store is down: it refused the user name or the password.',
  })
})
