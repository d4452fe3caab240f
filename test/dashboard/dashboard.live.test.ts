import { once } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { expect, onTestFinished } from 'vitest'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { eventsOf } from './ports.ts'

const metricsAt = async (url) => (await fetch(`${url}metrics`)).text()

test('a player mines and is scared, and the stream and /metrics show it until the plugin stops', async ({ world }) => {
  const steve = await world.join('Steve', { x: 50, z: 50 })
  const plugin = await world.startPlugin({ dread: { miningBonus: 1e-9 } })
  const url = plugin.dashboardUrl
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/)
  const events = eventsOf(await fetch(`${url}events`))

  await world.mine(steve, 'dirt', 'sand')
  const { players, connection } = await events.next('frame', (frame) => frame.players[0]?.blocksMined === 2)
  expect(players).toMatchObject([{ name: 'Steve', sample: { parts: { mining: 2e-9 } } }])
  expect(connection).toMatchObject({ state: 'working', version: '1.21.4', joins: 1, dropped: 0 })
  expect(await metricsAt(url)).toMatch(/^dread_blocks_mined_total 2$/m)

  await world.force(steve, 'spawn')
  await steve.nextSighting()
  await world.nextEvent('spawn')
  plugin.dread.banish()
  await events.next('timeline', ([entry]) => /^Banished by an admin/.test(entry?.outcome))
  const logged = world.commands().length
  const sent = Number(/^dread_commands_sent_total (\d+)$/m.exec(await metricsAt(url))[1])
  expect(sent).toBeGreaterThanOrEqual(logged)
  await until('the server to have as many commands', () => world.commands().length >= sent)

  await plugin.stop()
  expect(await events.next('no such event')).toBeUndefined()
  await expect(fetch(url)).rejects.toThrow()
  expect(world.troubles()).toEqual([])
})

test('dread run prints the address, and /healthz says why the bot is not working', async ({ openWorld }) => {
  const world = await openWorld({ operators: [] })
  const token = 'correct-horse-battery'
  const plugin = world.launch({ dashboard: { token }, log: { level: 'debug' } })
  const [, url] = await plugin.says(/The dashboard is at (http:[\d/.:]+)/)
  const health = async () => {
    const response = await fetch(`${url}healthz`, { headers: { Authorization: `Bearer ${token}` } })
    return { status: response.status, ...(await response.json()) }
  }
  const becomes = (expected) => expect.poll(health, { timeout: 30_000 }).toMatchObject(expected)

  await becomes({ status: 503, state: 'not-operator', reason: expect.stringContaining('Run "op DreadBot"') })
  expect((await fetch(url)).status).toBe(401)
  await world.run('op DreadBot')
  await becomes({ status: 200, state: 'working' })
  await world.run('kick DreadBot Go away')
  await becomes({ status: 503, state: 'retrying', reason: expect.stringContaining('Go away') })
  await becomes({ status: 200 })

  const [response] = await once(http.get(url, { headers: { Host: 'evil.example' } }), 'response')
  expect(response.statusCode).toBe(403)
  expect(await plugin.stop()).toBe(0)
  expect(plugin.stdout).not.toContain(token)
  expect(plugin.stderr).toBe('')
})

test('a busy port is a warning, and the plugin goes on', async ({ world }) => {
  const squatter = net.createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void squatter.close())
  await once(squatter, 'listening')
  const steve = await world.join('Steve', { x: 50, z: 50 })
  const plugin = await world.startPlugin({ dashboard: { port: squatter.address().port } })
  expect(plugin.dashboardUrl).toBeUndefined()
  expect(world.troubles()).toMatchObject([{ level: 'warn', message: expect.stringContaining('dashboard.port') }])
  expect(JSON.stringify(world.troubles())).not.toMatch(/ready/i)
  await world.force(steve, 'spawn')
  await steve.nextSighting()
})

test('it can be turned off', async ({ world }) => {
  const plugin = await world.startPlugin({ dashboard: { enabled: false } })
  expect([plugin.dashboardUrl, world.troubles()]).toEqual([undefined, []])
})
