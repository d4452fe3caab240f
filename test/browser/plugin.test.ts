import { expect } from 'vitest'
import { withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { PHONE, visit } from './visiting.ts'

test('an admin watches a player mine, meet Dread and enter the Depths', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const plugin = await world.startPlugin({ dread: { miningBonus: 1e-8 } }, { depthsSeed: 'browser' })
  const { page, textOf, countOf, expectNoFaults } = await visit(plugin.dashboardUrl)
  await textOf('#state').toBe('Working')
  await textOf('#players').toContain('Nobody to haunt')
  await textOf('#link').toMatch(/DreadBot.*1\.21\.4.*running.*of 200 commands a second/)

  const steve = await world.join('Steve', { x: 50, z: 50 })
  await world.mine(steve, 'dirt', 'sand')
  await textOf('.card').toMatch(/Steve0\.000002% a checkBeing rolled.*2 blocks/)
  await world.force(steve, 'spawn')
  await textOf('#timeline').toMatch(/SteveDread came.*forced by an admin/)
  plugin.dread.banish()
  await textOf('#timeline .tag').toMatch(/ after \d+ s$/)
  await countOf('.card .pin.dread').toBe(1)

  await until('the dungeons to open', () => plugin.dungeons.offered().length > 0)
  await until('Steve to be let in', async () => !(await plugin.dungeons.invite(steve.uuid, 'depths', 'admin')))
  await textOf('#map .name').toBe('Steve')
  await textOf('.card').toMatch(/Level 1.*in a hub of the Depths/)
  for (const kind of ['monster', 'chest', 'vault', 'down']) await countOf(`#map .mark.${kind}`).toBeGreaterThan(0)

  await page.selectOption('#level', '7')
  await textOf('#map .mark.up title').toContain('Ladder to level 6')
  await textOf('#map-caption').toContain('Nobody is on level 7')
  const leftOfView = async () => parseFloat(await page.getAttribute('#map', 'viewBox'))
  const left = await leftOfView()
  await page.press('#map', 'ArrowRight')
  expect(await leftOfView()).toBeCloseTo(left + 3)

  const phone = await visit(plugin.dashboardUrl, PHONE)
  await phone.textOf('#map .name').toBe('Steve')
  expect(await phone.overflowing()).toEqual([])
  phone.expectNoFaults()
  expectNoFaults()

  await plugin.stop()
  await textOf('#notices').toContain('The plugin does not answer')
})

test("each player's act and tension show under the campaign, and fit a phone", async ({ world }) => {
  const dread = {
    realSpawnShare: 0,
    director: { rhythm: { openingMinutes: { min: 0, max: 0 } }, moment: { minMerits: 0 } },
  }
  const plugin = await world.startPlugin({ preset: 'campaign', dread })
  await world.join('Steve', { x: 50, z: 50 })
  const { textOf, overflowing, expectNoFaults } = await visit(plugin.dashboardUrl, PHONE)
  await textOf('.card .story').toMatch(/^Act 1.*Tension 0%/)
  world.configure({ preset: 'campaign', dread: { ...dread, baseChance: 1 } })
  await plugin.admin.carryOut({ type: 'reload' })
  await textOf('.card .story').toContain('Tension 25%')
  expect(await overflowing()).toEqual([])
  expectNoFaults()
})

test('the tuning view follows a reload, behind a token, on a phone', async ({ world }) => {
  const dashboard = { token: 'correct-horse-battery' }
  const plugin = await world.startPlugin({ dashboard, dread: { baseChance: 0.005 } })
  const httpCredentials = { username: 'admin', password: dashboard.token }
  const { page, textOf, countOf, overflowing, expectNoFaults } = await visit(plugin.dashboardUrl, {
    ...PHONE,
    httpCredentials,
  })
  await page.press('#tuning-tab', 'Enter')
  await textOf('#tuning-answer').toMatch(/^On day 0, .* is scared every 3\.7 min, and meets Dread every 15 min/)
  await countOf('#tuning-plots .curve').toBe(10)
  await page.press('#day', 'End')
  await textOf('#tuning-answer').toMatch(/^On day 25, .* is scared every 40 s/)
  expect(await overflowing()).toEqual([])

  world.configure({ dashboard, dread: { baseChance: 0 } })
  await plugin.desk.carryOut({ type: 'reload' })
  await textOf('#tuning-plots').toContain('These settings give no chance')
  expectNoFaults()
})

test('a kick of the bot is not taken for its victim leaving, and lost rights leave the players unknown', async ({
  world,
}) => {
  const plugin = await world.startPlugin()
  const steve = await world.join('Steve', { x: 50, z: 50 })
  const { textOf, expectNoFaults } = await visit(plugin.dashboardUrl)
  await world.force(steve, 'spawn')
  await world.nextEvent('spawn')
  await world.run('kick DreadBot')
  await textOf('#timeline .tag').toMatch(/^Dread lost the server after/)
  await textOf('#link').toContain('Reconnects1')
  await textOf('.card').toMatch(/^Steve.*a check/)
  await world.run('deop DreadBot')
  await textOf('.card').toMatch(/^SteveUnknown/)
  await world.run('op DreadBot')
  await textOf('.card').toMatch(/^Steve.*a check/)
  expectNoFaults()
})
