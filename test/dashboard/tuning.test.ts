import { expect, test } from 'vitest'
import { scareSeconds } from '../../src/dashboard/tuning.js'
import { meanWaits } from '../../src/haunting/rules/waits.js'
import { resolveSettings } from '../../src/config/settings/index.js'
import { PRESET_NAMES } from '../../src/config/settings/presets.js'
import { createTestGame } from '../../src/testing/index.js'
import { watching } from './watching.ts'

const ODD = [
  { realSpawnShare: 0 },
  { realSpawnShare: 1 },
  { baseChance: 1 },
  { baseChance: 0.5, checkIntervalTicks: 500 },
  { baseChance: 0.2, miningBonus: 0.05, fakeOutCooldownSeconds: { min: 0, max: 0 } },
  { fakeOutCooldownSeconds: { min: 100, max: 900 } },
  { quietSeconds: 600 },
  { quietSeconds: 50, realSpawnShare: 1, baseChance: 0.5 },
]

test.each([...PRESET_NAMES.map((preset) => ({ preset })), ...ODD.map((dread) => ({ dread }))])(
  'it agrees with playing the rules out, for %j',
  (settings) => {
    const rules = resolveSettings(settings).dread
    for (const style of [
      { day: 20, blocksPerMinute: 0 },
      { day: 0, blocksPerMinute: 30 },
    ]) {
      const sampled = meanWaits(rules, style).scareTicks / 20
      expect(Math.abs(scareSeconds(rules, style) / sampled - 1)).toBeLessThan(0.08)
    }
  },
)

test('with a steady chance it is the wait for a hit and the mean cooldown', () => {
  const fixed = (seconds) => ({ min: seconds, max: seconds })
  const { dread } = resolveSettings({ dread: { spawnCooldownSeconds: fixed(41), fakeOutCooldownSeconds: fixed(21) } })
  expect(scareSeconds(dread, { day: 0, blocksPerMinute: 0 })).toBeCloseTo(200 + 0.25 * 40 + 0.75 * 20, 1)
})

test('it follows a reload, and says never where there is no chance', async () => {
  const game = createTestGame()
  const { get, first } = watching(game)
  const before = await (await get('/tuning')).json()
  const { revision } = await first('frame')
  expect(before.seconds[0][0]).toBeGreaterThan(before.seconds[5][0])
  expect(before.seconds[0][0]).toBeGreaterThan(before.seconds[0][5])

  game.settingsFile = { dread: { baseChance: 0, dayCap: 1_000_000 } }
  await game.desk.carryOut({ type: 'reload' })
  const after = await (await get('/tuning')).json()
  expect((await first('frame')).revision).toBe(revision + 1)
  expect(after.settings).toContainEqual(['baseChance', '0'])
  expect(after.seconds[0].slice(0, 2)).toEqual([null, expect.any(Number)])
  expect(after.days.length).toBeLessThan(30)
})

test('it follows quietSeconds, and says why Dread never comes', async () => {
  const game = createTestGame()
  const { get } = watching(game)
  const tuningWith = async (dread) => {
    game.settingsFile = { dread }
    await game.admin.carryOut({ type: 'reload' })
    return (await get('/tuning')).json()
  }
  const quiet = await tuningWith({ quietSeconds: 3601 })
  expect(quiet.settings).toContainEqual(['quietSeconds', '3,601'])
  expect(quiet.seconds[0][0]).toBeCloseTo(200 + 0.25 * 3600 + 0.75 * 14.5, 0)
  expect(await tuningWith({ maxDreads: 0 })).toMatchObject({
    realSpawnShare: 0,
    notes: ['Dread never comes, since maxDreads is 0.'],
  })
  expect(await tuningWith({ behaviours: { stalker: { weight: 0 } } })).toMatchObject({ realSpawnShare: 0 })
})
