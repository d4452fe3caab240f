import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readSettings } from '../../src/config/settings/file.js'
import { changedSettings } from '../../src/minecraft/maintenance/doctor/bug-report.js'
import { runCli } from '../live/cli.ts'
import { Backends } from './backends.ts'

const URL_TEXT = 'redis://:hunter2@127.0.0.1:6380/1'

function fileWith(text) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dread-test-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const file = path.join(folder, 'plugin.json')
  fs.writeFileSync(file, text)
  return file
}

test.each([
  [`{ "network": "${URL_TEXT}" }`, 'network must be'],
  [`{ "network": { "url": "${URL_TEXT}" } }`, 'network.name is missing'],
  [`{ "network": "valkey://:hunter2@127.0.0.1" }`, 'network must be'],
  [`{ "network": ":hunter2@127.0.0.1:6379" }`, 'network must be'],
  [`{ "network": { "url": "a", "name": "valkey://dread:hunter2@127.0.0.1" } }`, 'network.name must be'],
  [`{ "network": { "name": "a" } }`, 'network.url needs an address'],
  [`{ "network": { "url": "http://:hunter2@127.0.0.1", "name": "a" } }`, 'network.url needs an address'],
  [`{ "network": { "url": ":hunter2@127.0.0.1:6379", "name": "a" } }`, 'network.url needs an address'],
  [`{ "network": { "url": "redis://:1#hunter2@127.0.0.1", "name": "a" } }`, '%23'],
  [`{ "network": { "url": "redis://:100%hunter2@127.0.0.1", "name": "a" } }`, '%25'],
  [`{ "network": { "url": "a", "name": "${URL_TEXT}" } }`, 'network.name must be'],
  [`{ "network": { "url": "redis://:a"hunter2@127.0.0.1", "name": "a" } }`, 'plugin.json'],
  [`{ "network": { "url" "${URL_TEXT}", "name": "a" } }`, 'a colon is missing'],
  [`{ "network": { "url: ${URL_TEXT}": 1, "name": "a" } }`, 'network.'],
  [`{ "network": { "url": "${URL_TEXT}", "url": "${URL_TEXT}", "name": "a" } }`, 'url'],
  [`{ "network": { "url": "redis://127.0.0.1", "name": "a", "password": "hunter2" } }`, 'network.url'],
])('%s is refused without its password', async (text, cure) => {
  const { message } = await readSettings(fileWith(text)).catch((error) => error)
  expect(message).toContain(cure)
  expect(message).not.toContain('hunter2')
})

test('neither config check, the bug report nor the console shows the password', async () => {
  const file = fileWith(JSON.stringify({ network: { url: URL_TEXT, name: 'lobby' } }))
  const check = (...flags) => runCli(['config', 'check', '--config', file, ...flags])
  const [plain, json] = await Promise.all([check(), check('--json')])
  expect(plain.stdout).toMatch(/Network +redis:\/\/127.0.0.1:6380\/1, as lobby/)
  expect(JSON.parse(json.stdout).network).toEqual({ url: '(hidden)', name: 'lobby' })
  expect(changedSettings(await readSettings(file))).toEqual({ network: '(hidden)' })

  const net = new Backends(undefined, URL_TEXT)
  const game = net.start('lobby')
  await net.wait(1)
  expect(await game.console.answer('network')).toEqual(['Sharing through redis://127.0.0.1:6380/1, as lobby.'])
})
