import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { initCommand } from '../../src/cli/init.js'
import { SHIPPED_SCARES } from '../../src/haunting/content/scares-file.js'
import { folderWith, refusalOf } from '../config/files/scratch.js'
import { outputOf } from './in-process.js'

const textOf = (...parts: string[]): string => fs.readFileSync(path.join(...parts), 'utf8')

test('it writes a short campaign plugin.json, its schema and the scares, and says what comes next', async () => {
  const folder = folderWith()
  const output = await outputOf(initCommand(), folder)
  expect(JSON.parse(textOf(folder, 'plugin.json'))).toEqual({
    $schema: './plugin.schema.json',
    formatVersion: 1,
    preset: 'campaign',
    server: { host: '127.0.0.1', port: 25565, username: 'DreadBot', auth: 'offline' },
    admins: [],
  })
  expect(JSON.parse(textOf(folder, 'plugin.schema.json'))).toHaveProperty('properties.dread.properties.baseChance')
  expect(textOf(folder, 'world-data', 'scares.json')).toBe(textOf(SHIPPED_SCARES))
  expect(output).toContain('Preset: campaign.')
  expect(output).toMatch(/dread install WORLD_DIR.*op DreadBot.*dread doctor.*dread run/s)
})

test('it follows --preset, --config and --data', async () => {
  const folder = folderWith()
  const output = await outputOf(initCommand(), folder, '--preset classic --config etc/a.json --data saves')
  expect(fs.readdirSync(path.join(folder, 'etc')).sort()).toEqual(['a.json', 'plugin.schema.json'])
  expect(fs.readdirSync(path.join(folder, 'saves')).sort()).toEqual([
    'body.json',
    'creatures.json',
    'depths.json',
    'items.json',
    'loot.json',
    'scares.json',
  ])
  expect(output).toMatch(/Day 20 and after, not mining +40 s/)
})

test("it keeps the admin's files, and gives the waits of their settings", async () => {
  const files = { 'plugin.json': '{ "dread": { "baseChance": 0 } } // Ours.', 'world-data/scares.json': '// Ours.' }
  const folder = folderWith(files)
  expect(await outputOf(initCommand(), folder)).toMatch(/Kept plugin\.json.*Day 0, not mining +never/s)
  for (const [name, text] of Object.entries(files)) expect(textOf(folder, name)).toBe(text)
})

test.each([
  ['another preset', '{}', 'Set "preset": "rare" in it'],
  ['a fault', '{', 'plugin.json:1:2'],
])('it writes nothing beside a plugin.json with %s', async (_, text, message) => {
  const folder = folderWith({ 'plugin.json': text })
  expect(await refusalOf(outputOf(initCommand(), folder, '--preset rare'))).toContain(message)
  expect(fs.readdirSync(folder)).toEqual(['plugin.json'])
  expect(textOf(folder, 'plugin.json')).toBe(text)
})

test('an unknown preset is a wrong call', async () => {
  await expect(outputOf(initCommand(), folderWith(), '--preset mild')).rejects.toThrow('classic, slow-burn, rare')
})
