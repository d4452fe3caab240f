import { once } from 'node:events'
import net from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { MAX_STREAMS } from '../../dist/dashboard/event-streams.js'
import { mockDashboard } from './mock-dashboard.ts'
import { visit } from './visiting.ts'

const TOKEN = 'correct-horse-battery'
const portOf = (url) => Number(new URL(url).port)

/** Passes bytes on until `isCut` is set. Then it drops the answers and closes nothing, as a dead network does. */
async function cableTo(url) {
  const cable = { isCut: false }
  const server = net.createServer((browser) => {
    const plugin = net.connect(portOf(url), '127.0.0.1')
    browser.pipe(plugin).on('data', (bytes) => cable.isCut || browser.write(bytes))
    for (const end of [browser, plugin]) {
      end.on('error', () => end.destroy()).on('close', () => [browser, plugin].forEach((each) => each.destroy()))
    }
  })
  onTestFinished(() => void server.close())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(cable, { url: `http://127.0.0.1:${server.address().port}/` })
}

async function openStreams(url, count) {
  const streams = await Promise.all(Array.from({ length: count }, () => fetch(`${url}events`)))
  expect(streams.filter(({ ok }) => !ok)).toEqual([])
  return () => streams.pop().body.cancel()
}

test('a stream that goes silent without closing gets a warning within seconds, and recovers', async () => {
  const cable = await cableTo((await mockDashboard()).url)
  const { page, textOf } = await visit(cable.url)
  await textOf('#state').toBe('Working')
  cable.isCut = true
  await page.locator('#state.bad').waitFor({ timeout: 10_000 })
  await textOf('#notices').toMatch(/gone silent.*What is shown is from \d\d:\d\d/)
  cable.isCut = false
  await textOf('#state').toBe('Working')
  await textOf('#notices').toBe('')
})

test('a changed token is named as the cause', async () => {
  const { url, dashboard, serve } = await mockDashboard({ token: TOKEN })
  const { textOf } = await visit(url, { httpCredentials: { username: 'admin', password: TOKEN } })
  await textOf('#state').toBe('Working')
  await dashboard.stop()
  await textOf('#notices').toContain('The plugin does not answer')
  await serve({ port: portOf(url), token: `new-${TOKEN}` })
  await textOf('#notices').toMatch(/token \(401\)\. Reload the page/)
  await textOf('#state').toBe('Signed out')
})

test('too many open pages are named as the cause, for the map as for the rest', async () => {
  const { url } = await mockDashboard()
  const closeOne = await openStreams(url, MAX_STREAMS)
  const { textOf } = await visit(url)
  await textOf('#notices').toMatch(/^The dashboard is unavailable \(503\)\. Too many dashboards are open/)
  await closeOne()
  await textOf('#notices').toMatch(/^The map is not being updated.*Too many dashboards are open/)
  await closeOne()
  await textOf('#notices').toBe('')
})

test('Tuning works with credentials in the address, follows quietSeconds, and says why when it cannot load', async () => {
  const { url, game } = await mockDashboard({ token: TOKEN, dread: { baseChance: 0.005 } })
  const { page, textOf, countOf, expectNoFaults } = await visit(`${url.replace('//', `//admin:${TOKEN}@`)}#tuning`)
  await countOf('#tuning-plots .curve').toBe(10)
  await textOf('#tuning-answer').toContain('scared every 3.7 min')
  const reloadWith = (dread) => {
    game.settingsFile = { dread: { miningBonus: 0, ...dread } }
    return game.admin.carryOut({ type: 'reload' })
  }
  await reloadWith({ quietSeconds: 3600 })
  await textOf('#tuning-answer').toContain('scared every 19 min')
  await textOf('#tuning-tables').toContain('quietSeconds3,600')
  expectNoFaults()

  await page.route('**/tuning', (route) => route.fulfill({ status: 502 }))
  await reloadWith({ maxDreads: 0 })
  await textOf('#tuning-plots').toContain('A proxy cannot reach the plugin (502)')
  await page.unroute('**/tuning')
  await textOf('#tuning-answer').toContain('meets Dread never.Dread never comes, since maxDreads is 0.')
})
