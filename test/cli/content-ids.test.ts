import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { configCommand } from '../../src/cli/config.js'
import { checkContentIds, warnOfContentIds } from '../../src/app/content/id-check.js'
import { readDepthsContent } from '../../src/app/content/content-files.js'
import { readContentIds } from '../../src/app/content/written-ids.js'
import { shippedContentFile } from '../../src/config/files/content-file.js'
import { MockLog } from '../../src/testing/index.js'
import { folderWith, refusalOf } from '../config/files/scratch.js'
import { outputOf } from './in-process.js'

const edited = (name, from, to) => fs.readFileSync(shippedContentFile(name), 'utf8').replace(from, to)
const selling = (item) => edited('loot.json', /"rewards": \[[^\]]*\]/, `"rewards": [{ "item": "${item}", "price": 5 }]`)
const check = (files) => outputOf(configCommand(), folderWith(files), 'check')

test('config check names a misspelt reward with its file, its line and the nearest real id', async () => {
  const text = selling('diamnod')
  const line = text.split('\n').findIndex((each) => each.includes('diamnod')) + 1
  expect(await refusalOf(check({ 'world-data/loot.json': text }))).toMatch(
    new RegExp(`loot.json:${line}:25: rewards\\[0\\].item is "diamnod", which is not an item.*Did you mean "diamond"`),
  )
})

test.each([
  ['creatures.json', '"husk"', '"hsuk"', /creatures\.zombie_toast\.body is "hsuk", which is not a mob.*"husk"/],
  ['creatures.json', '"husk"', '"tnt"', /"tnt", which is not a mob/],
  ['items.json', '"gold_ingot"', '"gold_ignot"', /items\.treasure\.look is "gold_ignot".*"gold_ingot"/],
  ['items.json', '"gold_ingot"', '"water"', /"water", which is not an item/],
  ['items.json', '"gold_ingot"', '"air"', /"air", which is not an item/],
  ['scares.json', 'soul_escape', 'soul_escap', /cues\.breath\.sound .* not a sound.*"particle\.soul_escape"/],
  ['scares.json', 'ambient.cave', 'ambient.cav', /cues\.vanish\.layers\[0\]\.sound .* not a sound.*"ambient\.cave"/],
  ['scares.json', 'dread:breath', 'breath', /cues\.breath\.pack\.sound .* namespace of its own/],
  ['scares.json', '"particle.soul_escape"', '"minecraft:boo"', /not a sound.*namespace of its own/],
  ['vaults/first-steps.json', '"player"', '"playre"', /first-steps\.json:\d+:\d+: /],
])('in %s, %s written as %s fails the check', async (name, from, to, message) => {
  expect(await refusalOf(check({ [`world-data/${name}`]: edited(name, from, to) }))).toMatch(message)
})

test("a resource pack's own sound passes", async () => {
  const scares = edited('scares.json', 'particle.soul_escape', 'town:breath')
  expect(await check({ 'world-data/scares.json': scares })).toContain('the defaults apply')
})

test.each([
  ['resin_brick', '1.21.1', 1, 0],
  ['resin_brick', '1.21.4', 0, 0],
  ['resin_brick', 'auto', 0, 1],
  ['chain', '1.21.8', 0, 0],
  ['chain', '26.1.2', 1, 0],
  ['cinnabar', '26.1', 1, 0],
  ['cinnabar', '26.2', 0, 0],
  ['poplar_log', '26.2.1', 1, 0],
  ['poplar_log', '26.3', 0, 0],
  ['poplar_log', 'auto', 0, 1],
  ['poplar_log', '26.4', 0, 0],
  ['not_yet_invented', '26.3', 1, 0],
  ['not_yet_invented', '26.4', 0, 1],
])('%s in Minecraft %s gives %i faults and %i warnings', async (item, version, faults, doubts) => {
  const report = await checkContentIds(folderWith({ 'loot.json': selling(item) }), version)
  expect([report.faults.length, report.doubts.length]).toEqual([faults, doubts])
})

test('every shipped id is in every version', async () => {
  const folder = path.dirname(shippedContentFile('loot.json'))
  expect((await readContentIds(folder)).length).toBeGreaterThan(40)
  expect(await checkContentIds(folder, 'auto')).toEqual({ faults: [], doubts: [] })
})

test('a running plugin reads such content all the same, and warns', async () => {
  const folder = folderWith({ 'loot.json': selling('diamnod') })
  const log = new MockLog()
  expect((await readDepthsContent(folder)).loot.rewards).toHaveLength(1)
  await warnOfContentIds(folder, '1.21.8', log)
  expect(log.entries).toMatchObject([{ level: 'warn', message: expect.stringMatching(/"diamnod".*1\.21\.8\./) }])
})
