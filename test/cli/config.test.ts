import { expect, test } from 'vitest'
import { configCommand } from '../../src/cli/config.js'
import { resolveSettings } from '../../src/config/settings/index.js'
import { folderWith, refusalOf } from '../config/files/scratch.js'
import { outputOf } from './in-process.js'

const check = (files: Record<string, string>, flags = '') =>
  outputOf(configCommand(), folderWith(files), `check ${flags}`)

test('--json gives the settings in force, which are themselves a valid plugin.json', async () => {
  const output = await check({ 'a.json': '{ "preset": "rare", "server": { "port": "7" } }' }, '--json --config a.json')
  expect(JSON.parse(output)).toEqual(resolveSettings({ preset: 'rare', server: { port: 7 } }))
  expect(await check({ 'plugin.json': output }, '--json')).toBe(output)
})

test('people are told which keys override the preset', async () => {
  const output = await check({ 'plugin.json': '{ "preset": "slow-burn", "dread": { "days": "world" } }' })
  expect(output).toMatch(
    /override the slow-burn preset.*\n +dread\.days +is "world", where the preset has "played"\n\n/,
  )
})

test('people are told when there is no file', async () => {
  const output = await check({})
  expect(output).toContain('the defaults apply')
  expect(output).not.toContain('override')
})

test('a fault in either file fails the check', async () => {
  expect(await refusalOf(check({ 'plugin.json': '{ "presett": 1 }' }))).toContain('plugin.json:1:3: presett')
  expect(await refusalOf(check({ 'world-data/scares.json': '[' }, '--json'))).toContain('scares.json:1:2')
})

test("the dashboard's token is never shown, and what stands in for it is refused as one", async () => {
  const files = { 'plugin.json': '{ "dashboard": { "token": "correct-horse-battery" } }' }
  const [forPeople, json] = [await check(files), await check(files, '--json')]
  expect(forPeople).toContain('port 8765, with a token')
  expect(forPeople + json).not.toContain('horse')
  expect(await refusalOf(check({ 'plugin.json': json }))).toContain('dashboard.token needs')
})

test.each([': correct-horse-battery', ': 12correct-horse-battery', ' "correct-horse-battery"', ": 'correct-horse'"])(
  'a token written as %s is refused by its place, and not repeated',
  async (written) => {
    const refusal = await refusalOf(check({ 'plugin.json': `{ "dashboard": { "token"${written} } }` }))
    expect(refusal).toMatch(/plugin\.json:1:\d+: .*the token/)
    expect(refusal).not.toContain('horse')
  },
)

test.each([
  [{ dread: { quietSeconds: 3600 } }, /Day 0, not mining +1[89] min +7\d min/],
  [{ dread: { maxDreads: 0 } }, /Day 0, not mining +3\.6 min +never.*since maxDreads is 0/s],
  [{ dread: { behaviours: { stalker: { enabled: false } } } }, /never.*every real behaviour is switched off/s],
  [{ dread: { hours: ['* 20 * * *'] } }, /outside the haunting hours/],
  [{ preset: 'campaign', dread: { quietSeconds: 3600 } }, /by quietSeconds +at least 60 min\n/],
  [{ preset: 'campaign', dread: { fakeOutCooldownSeconds: { min: 60, max: 900 } } }, /at least 60 s to 15 min/],
])('the waits follow %j', async (settings, expected) => {
  expect(await check({ 'plugin.json': JSON.stringify(settings) })).toMatch(expected)
})
