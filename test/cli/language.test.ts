import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { configCommand } from '../../src/cli/config.js'
import { languageCommand } from '../../src/cli/language.js'
import { SOURCE } from '../../src/messages/languages/keys.js'
import { folderWith, refusalOf } from '../config/files/scratch.js'
import { outputOf } from './in-process.js'

const POLISH = 'world-data/languages/pl_pl.json'
const TOMB = JSON.stringify({
  title: 'The Tomb',
  entities: [
    { type: 'player', x: 0, y: 0 },
    { type: 'exit', x: 1, y: 0 },
  ],
  'goal-condition': { goal: 'exit' },
})
const polish = (line: string) => `{\n  "name": "Polski",\n  "messages": {\n    ${line}\n  }\n}\n`
const refusal = (files: Record<string, string>) => refusalOf(outputOf(configCommand(), folderWith(files), 'check'))

test("the template is a valid file that lacks nothing, with the language's plural forms and the admin's content", async () => {
  const folder = folderWith({ 'world-data/vaults/tomb.json': TOMB, [POLISH]: '' })
  const template = await outputOf(languageCommand(), folder, 'template pl-PL')
  expect(template).toContain('"name": "Polski"')
  expect(template).toContain('"vault.tomb.title": "The Tomb"')
  expect(template).toMatch(/"vaults.pack.uses": \{ "one": .*"few": .*"many": .*"other": .*\}, \/\/ 20\n/)
  expect(template).not.toContain('vaults.terminal')
  fs.writeFileSync(path.join(folder, POLISH), template)
  expect(await outputOf(languageCommand(), folder, 'check')).toContain('It lacks nothing.')
})

test('check lists what a file lacks, ready to paste', async () => {
  const output = await outputOf(languageCommand(), folderWith({ [POLISH]: polish('"menu.help": "Pomoc"') }), 'check')
  expect(output).toContain(`with 1 message. It lacks ${(Object.keys(SOURCE).length - 1).toLocaleString('en')} messages`)
  expect(output).toContain('"menu.button": "Menu", // 400')
  expect(output).not.toContain('"menu.help"')
})

test.each([
  ['"menu.help" "Pomoc"', /colon|:/],
  ['"menu.hlep": "Pomoc"', /"menu.hlep" is not a message. Did you mean "menu.help"\?/],
  ['"item.swrod": "Miecz"', /Did you mean "item.sword"\?/],
  ['"vaults.terminal.health": "Zdrowie"', /is not a message/],
  ['"depths.level": "Poziom {poziom}"', /has \{poziom\}, which is not an argument .* Its arguments are \{level\}/],
  ['"depths.level": "Poziom"', /lacks \{level\}/],
  ['"depths.level": "Poziom {level} {"', /has a brace/],
  ['"menu.help": { "other": "Pomoc" }', /has no count/],
  ['"menu.help": 3', /must be text/],
  ['"menu.help": " "', /is empty/],
  ['"vaults.pack.uses": { "one": "raz", "other": "{count} razy" }', /lacks the plural form few and many/],
  [
    '"vaults.pack.uses": { "one": "raz", "few": "razy", "many": "{count}", "other": "{count}" }',
    /"few" of "vaults.pack.uses" lacks \{count\}/,
  ],
  [
    '"vaults.pack.uses": { "one": "raz", "two": "2", "few": "{count}", "many": "{count}", "other": "{count}" }',
    /"two" of "vaults.pack.uses" is not a plural form/,
  ],
  [`"item.sword": "${'ż'.repeat(33)}"`, /has 33 characters, and there is room for 32/],
  ['"menu.help": "§cPomoc"', /holds a §/],
  ['"menu.help": "Po\\nmoc"', /U\+000A/],
  ['"menu.help": "Pomoc\\ud83d"', /U\+D83D/],
])('`config check` refuses %s with its line', async (line, complaint) => {
  const message = await refusal({ [POLISH]: polish(line) })
  expect(message).toMatch(/pl_pl\.json:4:\d+: /)
  expect(message).toMatch(complaint)
})

test.each([
  [{ [POLISH]: '{ "messages": {} }' }, /pl_pl.json:1:1: name is missing/],
  [{ [POLISH]: '{ "menu.help": "Pomoc" }' }, /inside "messages"/],
  [{ [POLISH]: '{ "formatVersion": 2, "name": "Polski" }' }, /formatVersion must be/],
  [{ 'world-data/languages/polish.json': '{}' }, /is not named for a language/],
  [
    { 'plugin.json': '{\n  "language": "pl_pl"\n}' },
    /plugin.json:2:15: language is "pl_pl", which Dread does not have/,
  ],
])('and also %j', async (files, complaint) => {
  expect(await refusal(files)).toMatch(complaint)
})
