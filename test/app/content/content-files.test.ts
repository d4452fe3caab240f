import fs from 'node:fs'
import { expect, test } from 'vitest'
import { readContent, readDepthsContent } from '../../../src/app/content/content-files.js'
import { shippedContentFile } from '../../../src/config/files/content-file.js'
import { shippedContent } from '../../depths/rules/scene.js'
import { folderWith, refusalOf } from '../../config/files/scratch.js'
import { unpack } from '../../released/archive.ts'

const edited = (name, from, to) =>
  folderWith({ [name]: fs.readFileSync(shippedContentFile(name), 'utf8').replace(from, to) })

test('with no files, or empty ones, the shipped content plays', async () => {
  expect(await readDepthsContent(folderWith())).toEqual(shippedContent())
  expect(await readDepthsContent(folderWith({ 'items.json': '', 'loot.json': '// Soon.' }))).toEqual(shippedContent())
})

test("the data folder's own file wins, with comments and quoted numbers", async () => {
  const { creatures, items } = await readContent(edited('creatures.json', '"health": 20', '/* Ours. */ "health": "25"'))
  expect([creatures.spider.health, items]).toEqual([25, shippedContent().items])
})

test.each([
  [
    'creatures.json',
    '"hydra":',
    '"dragon":',
    /creatures\.json:\d+:\d+: creatures\.hydra is missing, and the rules need it/,
  ],
  ['items.json', '"bones":', '"skull":', /items\.bones is missing/],
  [
    'creatures.json',
    '"one_ring"',
    '"one_rign"',
    /spider\.drops\[0\]\.item is "one_rign", which is not in items\.json\. Change it to "one_ring"/,
  ],
  [
    'creatures.json',
    '"gem"',
    '"constructor"',
    /depths\.drops\[0\]\.item is "constructor", which is not in items\.json/,
  ],
  ['creatures.json', '"passive"', '"pasive"', /temper must be one of .* Did you mean "passive"\?/],
  ['items.json', '"gem":', '"jewel":', /creatures\.json.*"gem", which is not in items\.json/s],
  ['loot.json', '"sword"', '"spoon"', /loot\.json:\d+:\d+: chests\[\d+\]\.item is "spoon"/],
  ['loot.json', '["health_potion"', '["torch"', /firstPack\[0\] is "torch"/],
  ['loot.json', '"min": 1', '"min": 9', /chests\[0\]\.count\.min is above max/],
])('in %s, %s written as %s is refused', async (name, from, to, message) => {
  expect(await refusalOf(readDepthsContent(edited(name, from, to)))).toMatch(message)
})

test("a folder from the first release gets the regions' creatures, the guardians and the wares", async () => {
  const folder = folderWith()
  unpack('content.zip', folder)
  const { creatures, wares } = await readDepthsContent(folder)
  expect([creatures, wares]).toEqual([shippedContent().creatures, shippedContent().wares])
})

test('a creature of creatures.json takes the place of the one with its id in depths.json', async () => {
  const { creatures } = await readDepthsContent(edited('creatures.json', '"hoarder":', '"ghoul":'))
  expect(creatures.ghoul.name).toBe('Hoarder')
})

test('an item that an admin has taken out everywhere else is neither sold nor dropped by the shipped depths.json', async () => {
  const renamed = (name) =>
    fs.readFileSync(shippedContentFile(name), 'utf8').replaceAll(/"(gem|holy_water)"/g, '"our_$1"')
  const files = ['items.json', 'creatures.json', 'loot.json'].map((name) => [name, renamed(name)])
  const content = await readDepthsContent(folderWith(Object.fromEntries(files)))
  expect(JSON.stringify(content)).not.toMatch(/"(gem|holy_water)"/)
  expect(content.wares).toHaveLength(11)
})

test.each([
  ['"shield"', '"sheild"', /depths\.json:\d+:\d+: wares\[8\]\.item is "sheild".*Change it to "shield"/],
  ['"shot"', '"shoot"', /slinger\.depths\.attacks\[0\].*"shot"/],
  ['"guardsLevel": 10', '"guardsLevel": 15', /gaoler\.depths\.guardsLevel.*10.*20/],
])('depths.json with %s changed to %s is refused', async (from, to, message) => {
  expect(await refusalOf(readDepthsContent(edited('depths.json', from, to)))).toMatch(message)
})

test('the example rewards are off until an admin turns one on', async () => {
  expect(shippedContent().loot.rewards).toEqual([])
  const { loot } = await readDepthsContent(edited('loot.json', '"enabled": false', '"enabled": true'))
  expect(loot.rewards).toMatchObject([{ item: 'golden_carrot' }])
})
