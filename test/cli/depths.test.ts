import { expect, test } from 'vitest'
import { configCommand } from '../../src/cli/config.js'
import { depthsCommand } from '../../src/cli/depths.js'
import { folderWith, refusalOf } from '../config/files/scratch.js'
import { outputOf } from './in-process.js'

const run = (line, files = {}) => outputOf(depthsCommand(), folderWith(files), line)

test('the map has the altar in its middle, and depends on the seed and the level', async () => {
  const rows = async (options) => (await run(`map ${options}`)).split('\n').slice(1, -2)
  const map = await rows('--level 2 --seed 7')
  expect([map.length, map[25][37]]).toEqual([51, 'T'])
  expect(map.join('')).toContain('V')
  expect(await rows('--level 2 --seed 7')).toEqual(map)
  for (const other of ['--level 3 --seed 7', '--level 2 --seed 8']) expect(await rows(other)).not.toEqual(map)
})

test(
  'a simulation gives the same counts for the same seed, with the time of its ticks',
  { timeout: 60_000 },
  async () => {
    const simulate = async () => JSON.parse(await run('simulate --players 3 --minutes 2 --seed 5 --json'))
    const { tickMs, ...counts } = await simulate()
    expect(counts).toMatchObject({ ticks: 480, deaths: 0 })
    for (const key of ['monstersSpawned', 'monstersKilled', 'chestsOpened']) expect(counts[key]).toBeGreaterThan(0)
    expect(Object.keys(tickMs)).toEqual(['p50', 'p99'])
    expect(await simulate()).toMatchObject(counts)
  },
)

test('a simulation is summed up for people, even one of no length', async () => {
  expect(await run('simulate --players 1 --minutes 0 --level 10')).toMatch(/1 delver for 0 minutes.*Deepest level +10/s)
})

test.each(['map', 'simulate'])('%s refuses a level that does not exist', async (command) => {
  for (const level of ['51', '0', '-1', '2000', '1.5', 'x']) {
    expect(await refusalOf(run(`${command} --level ${level}`))).toContain('Give --level from 1 to 50')
  }
})

test('both commands follow the settings', async () => {
  const files = {
    'plugin.json': '{ "depths": { "maze": { "levels": 51 }, "population": { "base": 0, "perPlayer": 0 } } }',
  }
  expect(await run('map --level 51', files)).toContain('Level 51')
  expect(JSON.parse(await run('simulate --minutes 0.5 --json', files))).toMatchObject({
    ticks: 120,
    monstersSpawned: 0,
  })
})

test('a simulation and a check of the settings both refuse faulty content', async () => {
  const files = { 'world-data/loot.json': '{ "chests": [] }' }
  expect(await refusalOf(run('simulate', files))).toContain('loot.json:1:13')
  expect(await refusalOf(outputOf(configCommand(), folderWith(files), 'check'))).toContain('loot.json:1:13')
})
