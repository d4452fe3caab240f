import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { loadSetup } from '../../src/app/setup.js'
import { withoutSecrets } from '../../src/cli/config.js'
import { startOfflineGame } from '../../src/cli/offline-game.js'
import { MAX_EVENT_COMMAND_LENGTH } from '../../src/config/settings/event-commands.js'
import { checkSettings, resolveSettings } from '../../src/config/settings/index.js'
import { EVERY_NAME } from '../../src/minecraft/commands/examples.js'
import { runAdminCommand } from '../../src/minecraft/commands/forms/index.js'
import { changedSettings } from '../../src/minecraft/maintenance/doctor/bug-report.js'
import { batchItem } from '../../src/minecraft/transports/rcon/requests.js'

const URL = 'https://hooks.example/api/webhooks/1/horse'
const UUID = 'f81d4fae-7dec-11d0-a765-00a0c91e6bf6'

async function refusalOf(written) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dread-test-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const config = path.join(folder, 'plugin.json')
  fs.writeFileSync(config, `{\n${written}\n}`)
  const refusal = await loadSetup({ config, data: folder })
    .then(startOfflineGame)
    .then(
      () => 'accepted',
      (error) => error.message,
    )
  expect(refusal).toMatch(/plugin\.json:[23]:\d+: /)
  return refusal
}

test.each([
  `"webhooks": "${URL}"`,
  `"webhooks": ["${URL}"]`,
  `"webhooks": ["https://hooks.example/horse"]`,
  `"webhooks": ["hooks.example/api/webhooks/1/horse"]`,
  `"webhook": "${URL}"`,
  `"webhooks": [{ "${URL}": ["spawn"] }]`,
  `"webhooks": [{ "url: ${URL}": 1 }]`,
  `"webhooks": [{ "url": ["${URL}"], "events": ["spawn"] }]`,
  `"webhooks": [{ "url": "hooks.example/horse", "events": ["spawn"] }]`,
  `"webhooks": [{ "url": "ftp://hooks.example/horse", "events": ["spawn"] }]`,
  `"webhooks": [{ "url": "https://[horse", "events": ["spawn"] }]`,
  `"webhooks": [{ "url": "${URL} x", "events": ["spawn"] }]`,
  `"webhooks": [{ "url": "discord", "format": "${URL}", "events": ["${URL}"] }]`,
  `"webhooks": [{ "url": "${URL}", "events": ["spawn"], "only": { "behaviour": ["${URL}"] } }]`,
  `"webhooks": [{ "url" "${URL}" }]`,
  `"webhooks": [{ "url": ${URL} }]`,
  `"webhooks": [{ "url": '${URL}' }]`,
  `"webhooks": [{ "url": "https://hooks.example/"horse" }]`,
  `"webhooks": [{ "url": "https://hooks.example/\nhorse" }]`,
  `"webhooks": [{ "url": "https://hooks.example/" "horse" }]`,
  `"webhooks": [{ "url": "${URL}", "url": "${URL}" }]`,
])('%s is refused by its place, without the address', async (written) => {
  expect(await refusalOf(written)).not.toMatch(/horse|hooks\.example/)
})

test('neither the settings in force nor a bug report holds an address, and the first cannot be pasted back', () => {
  const settings = resolveSettings({
    webhooks: [{ url: URL, events: ['spawn'] }],
    eventCommands: [{ name: 'a', events: ['spawn'], run: ['tp @s 7654 64 4321'] }],
  })
  expect(withoutSecrets(settings).webhooks).toMatchObject([{ url: '(hidden)', events: ['spawn'] }])
  expect(checkSettings(withoutSecrets(settings)).ok).toBe(false)
  expect(changedSettings(settings)).toEqual({ webhooks: '(1, hidden)', eventCommands: '(1, hidden)' })
})

test.each([
  [{ run: ['say a', `say ${'x'.repeat(137)}`] }, /\[0]\.run\[1] can be 141 characters long, and the most is 140/],
  [{ run: [`say {uuid} ${'x'.repeat(100)}`] }, /run\[0] can be 141 characters/],
  [{ run: ['say a\nop b'] }, /run\[0] holds a line break/],
  [{ run: ['say §c'] }, /run\[0] holds .*§/],
  [{ run: ['/'] }, /run\[0] must not be empty/],
  [{ run: 'say a' }, /run must be a list/],
  [{ run: ['say {palyer}'] }, /\{palyer}, which is not a placeholder\. Did you mean "player"\?$/],
  [{ run: ['say {name}'] }, /Use one of: player, uuid, .*vault\.$/],
  [{ run: ['say {level}'] }, /\{level}, which the event spawn does not fill in/],
  [{ events: ['spwan'] }, /Did you mean "spawn"\?/],
  [{ only: { survived: true } }, /only\.survived narrows none of these events\. .* one of: encounterEnd\./],
  [{ only: { behaviour: ['hnut'] } }, /only\.behaviour\[0] .*Did you mean "hunt"\?/],
  [{ only: { behaviour: ['chase'] } }, /only\.behaviour\[0] .*one of: .*stalker/],
  [
    { events: ['monsterKilled'], only: { creature: ['ghoul', 'spidre'] } },
    /only\.creature\[1] is not a creature\. Did you mean "spider"\?/,
  ],
  [{ events: ['vaultSolved'], only: { vault: ['daily', 'qqq'] } }, /only\.vault\[1] is not a vault\..*one of: /],
])('the event command %j is refused', async (change, expected) => {
  const entry = { name: 'a', events: ['spawn'], run: ['say a'], ...change }
  expect(await refusalOf(`"eventCommands": [${JSON.stringify(entry)}]`)).toMatch(expected)
})

test('two event commands cannot share a name', async () => {
  const entry = JSON.stringify({ name: 'a', events: ['spawn'], run: ['say a'] })
  expect(await refusalOf(`"eventCommands": [${entry},\n${entry}]`)).toMatch(/:3:\d+: eventCommands\[1]\.name is taken/)
})

test.each(['x', '"', '恐'])('the longest command of %s fits both transports', (character) => {
  const line = 'say '.padEnd(MAX_EVENT_COMMAND_LENGTH, character)
  const command = runAdminCommand({ version: '1.21.4', namespaced: EVERY_NAME }, UUID, line)
  expect(command.endsWith(`run minecraft:${line}`)).toBe(true)
  expect(() => batchItem(command)).not.toThrow()
})

test("the manual's examples are valid settings", () => {
  const page = fs.readFileSync(path.join(import.meta.dirname, '../../docs/admin/integrations.md'), 'utf8')
  const examples = [...page.matchAll(/```json\r?\n(\{\s+"(?:webhooks|eventCommands)"[^`]+)```/g)]
  expect(examples.map(([, json]) => checkSettings(JSON.parse(json)).ok)).toEqual([true, true])
})
