import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { installCommand } from '../../src/cli/install.js'
import { readSettings } from '../../src/config/settings/file.js'
import { folderWith } from '../config/files/scratch.js'
import { levelDat } from '../minecraft/maintenance/world-folder/worlds.js'
import { outputOf } from './in-process.js'

const serverWith = (files = {}) => folderWith({ 'world/level.dat': levelDat('1.21.4'), ...files })
const install = (folder, flags) => outputOf(installCommand(), folder, `world ${flags}`)

test('--dungeons offers the drag and changes no setting, until it is taken up', async () => {
  const folder = serverWith({ 'plugin.json': '{}' })
  expect(await install(folder, '--dungeons')).toMatch(/drag its catch into the Depths.*--drag/s)
  expect(fs.readFileSync(path.join(folder, 'plugin.json'), 'utf8')).toBe('{}')
  expect(await install(folder, '--drag')).toContain('Wrote "onCatch": "drag"')
  expect(await install(folder, '--dungeons')).not.toContain('drag')
  expect(await install(folder, '--no-dungeons')).toContain('only hurts')
})

test('--drag leaves the rescue in the campaign, and drags whoever is not freed', async () => {
  const folder = serverWith({ 'plugin.json': '{ "preset": "campaign" }' })
  expect(await install(folder, '--dungeons')).toContain('set "down": { "unrescued": "drag" }')
  expect(await install(folder, '--drag')).toContain('a catch whom nobody frees')
  const { dread } = await readSettings(path.join(folder, 'plugin.json'))
  expect(dread).toMatchObject({ onCatch: 'down', down: { seconds: 20, unrescued: 'drag' } })
  expect(await install(folder, '--dungeons')).not.toContain('drag')
})

test('--drag without settings or without the dungeons is refused, and writes nothing', async () => {
  await expect(install(serverWith({ 'plugin.json': '{}' }), '--drag')).rejects.toThrow('Add --dungeons')
  const folder = serverWith()
  await expect(install(folder, '--dungeons --drag')).rejects.toThrow('dread init')
  expect(fs.readdirSync(folder, { recursive: true }).sort()).toEqual(['world', path.join('world', 'level.dat')])
})

test.each([
  ['comments and CRLF', '// mine\r\n{\r\n\t"dread": { "onCatch": "hurt", /* mine */ "dayCap": 3, },\r\n}\r\n', 3],
  ['no such key', '// mine\n{ "dread": { "dayCap": 3 } }', 3],
  ['only a comment', '// mine', 20],
  ['UTF-16', Buffer.from('\uFEFF{ /* mine */ "dread": { "dayCap": 3 } }', 'utf16le'), 3],
])('--drag keeps the rest of a plugin.json with %s', async (_, text, dayCap) => {
  const folder = serverWith({ 'plugin.json': text })
  const file = path.join(folder, 'plugin.json')
  await install(folder, '--dungeons --drag')
  expect((await readSettings(file)).dread).toMatchObject({ onCatch: 'drag', dayCap })
  expect(fs.readFileSync(file, 'utf8')).toContain('mine')
})
