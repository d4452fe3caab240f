import { expect, test } from 'vitest'
import { WORKING } from '../dashboard/ports.ts'
import { summon } from '../haunting/play/game.ts'
import { mockDashboard } from './mock-dashboard.ts'
import { visit } from './visiting.ts'

test.each([45, 260])('among %i players, the haunted come first and the search finds anyone', async (count) => {
  const { url, game } = await mockDashboard()
  for (let index = 0; index < count - 2; index++) game.server.join(`Miner${String(index).padStart(3, '0')}`)
  game.server.join('Yara')
  await summon(game, game.server.join('Zed'))
  const { page, textOf, countOf, expectNoFaults } = await visit(url)
  await textOf('.card h3').toMatch(/^Zed\nMiner000\n/)
  await textOf('#players .more').toContain(`And ${count - 30} more`)
  await page.getByRole('button', { name: /^Show \d+ more$/ }).press('Enter')
  await countOf('.card').toBe(Math.min(60, count))

  await page.locator('#search').pressSequentially('yAR')
  await textOf('.card h3').toBe('Yara')
  await page.fill('#search', 'nobody')
  await textOf('#players').toContain('Nobody by that name')
  await page.fill('#search', '')
  await countOf('.card').toBe(30)
  expectNoFaults()
})

test('while Dread has lost the server its players are unknown, and their plots are whole when it is back', async () => {
  const { url, game, link } = await mockDashboard({ dread: { miningBonus: 1e-6, joinGraceSeconds: 0 } })
  const alex = game.server.join('Alex')
  const { page, textOf, expectNoFaults } = await visit(url)
  await textOf('.card').toContain('0 blocks')
  alex.mine(5)
  await game.clock.advance({ seconds: 10 })
  await textOf('.card').toContain('5 blocks')
  const heights = async () =>
    new Set((await page.getAttribute('.card polyline.total', 'points')).split(' ').map((point) => point.split(',')[1]))
  const before = await heights()
  expect(before.size).toBe(2)

  game.server.disconnect()
  Object.assign(link, { state: 'retrying', trouble: 'The server has shut down.' })
  await textOf('.card').toMatch(/^AlexUnknown/)
  await textOf('#totals').toContain('OnlineUnknown')
  await textOf('#map-caption').toContain('unknown')

  Object.assign(link, WORKING)
  await textOf('#players').toContain('Nobody to haunt')
  game.server.reconnect()
  await textOf('.card').toContain('5 blocks')
  expect(await heights()).toEqual(before)
  expectNoFaults()
})
