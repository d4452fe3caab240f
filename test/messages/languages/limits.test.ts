// Whatever a language file may hold reaches the player whole, within the limits of both transports.
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { readContent } from '../../../src/app/content/content-files.js'
import { readLanguageFile } from '../../../src/app/content/language-file.js'
import { shippedLanguages } from '../../../src/app/content/language-folders.js'
import { shippedFile } from '../../../src/config/files/shipped.js'
import { statusLine } from '../../../src/depths/play/words/hud.js'
import { causeName, creatureName } from '../../../src/depths/play/words/names.js'
import { SOURCE } from '../../../src/messages/languages/keys.js'
import { LanguageLibrary } from '../../../src/messages/languages/library.js'
import { promptText } from '../../../src/messages/notices/prompts.js'
import { EVERY_NAME } from '../../../src/minecraft/commands/examples.js'
import * as forms from '../../../src/minecraft/commands/forms/index.js'
import { batchItem, MAX_BATCH_BYTES, runBatch } from '../../../src/minecraft/transports/rcon/requests.js'
import { actionBarOf, barOf } from '../../../src/vaults/play/panel.js'
import { folderWith } from '../../config/files/scratch.js'
import { worstCase } from './worst-case.js'

const UUID = 'ffffffff-ffff-ffff-ffff-ffffffffffff'
const NAME = 'SixteenLetterGuy'
const WORST = {
  'three bytes a character': worstCase('恐'),
  'pairs of surrogates': worstCase('😱'),
  'quotes and backslashes': worstCase('"\\', 8),
  'macro syntax': worstCase("$(t)'"),
}
const shipped = new LanguageLibrary(shippedLanguages())
const LANGUAGES = [
  ...shipped.offered.map(({ code }) => [code, shipped.translatorOf(code)]),
  ...Object.entries(WORST).map(([what, messages]) => [
    what,
    new LanguageLibrary(new Map(), new Map([['en_us', { messages }]])).translatorOf('en_us'),
  ]),
]
const content = await readContent(shippedFile('world-data'))
const STRING = /"(?:[^"\\]|\\.)*"/g
const keysLike = (pattern: RegExp) => Object.keys(SOURCE).filter((key) => pattern.test(key))

/** The text that a command shows. A row's strings are unescaped once as arguments, and once in the macro's line. */
function shownBy(command: string): string {
  const [, json] = /tellraw @s (.*)$/.exec(command) ?? []
  if (json) return [JSON.parse(json)].flat().reduce((text, part) => text + part.text, '')
  const [text, ...labels] = command.match(STRING).map((each) => JSON.parse(`"${JSON.parse(each)}"`))
  return text + labels.map((label) => `[${label}]`).join('')
}

test.each(Object.entries(WORST))('a file with %s at every limit is accepted', async (_, messages) => {
  const folder = folderWith({ 'en_us.json': JSON.stringify({ messages }) })
  expect((await readLanguageFile(path.join(folder, 'en_us.json'), 'en_us')).messages).toEqual(messages)
})

describe.each(LANGUAGES)('%s', (_, t) => {
  // Before 1.21.5 a name is escaped twice, and on Paper every command has a namespace.
  const dialect = { version: '1.21.4', namespaced: EVERY_NAME }
  const values = new Proxy({}, { get: (_, name) => (name === 'count' ? 22 : NAME), has: () => true })
  const longestOf = (texts: string[]) => texts.reduce((a, b) => (b.length > a.length ? b : a))

  function expectSendable(command: string) {
    const request = runBatch(dialect, { session: 'zzzzzzzz', previous: 1e9, number: 1e9 }, [batchItem(command)])
    if (command.length > 256 || Buffer.byteLength(request) > MAX_BATCH_BYTES) expect.fail(`Too long: ${command}`)
  }

  test('every message arrives whole in chat, as text and as a button', { timeout: 60_000 }, () => {
    const squeezed = (text: string) => text.replace(/\s/g, '')
    for (const key of Object.keys(SOURCE)) {
      const text = t(key, values)
      const buttons = [{ type: 'act', dungeon: 'depths', code: 1, argument: 21_000_000, label: text }]
      for (const buttonsFirst of [false, true]) {
        const commands = forms.tellLine(dialect, UUID, { text, buttons, buttonsFirst })
        commands.forEach(expectSendable)
        const whole = buttonsFirst ? `[${text}]${text}` : `${text}[${text}]`
        expect(squeezed(commands.map(shownBy).join('')), key).toBe(squeezed(whole))
      }
    }
  })

  function expectWhole(texts: string[], spell: (text: string) => string, layers = 1) {
    for (const text of texts) {
      const command = spell(text)
      expectSendable(command)
      const once = JSON.parse(command.match(STRING).at(-1))
      expect(layers === 1 ? once : JSON.parse(once)).toBe(text)
    }
  }

  const creature = longestOf(Object.keys(content.creatures).map((id) => creatureName(t, content, id)))
  const hazard = longestOf(keysLike(/^depths\.hazard\./).map((key) => t(key)))
  const goals = ':switch(12) AND :treasure(12) AND :exit(1)'
  const vault = { goals, tick: 1000, player: { health: 100, fullHealth: 100 } }

  test('titles, and the bars of both dungeons, are not cut', () => {
    const causes = Object.keys(content.creatures).map((id) => causeName(t, content, { kind: 'monster', creature: id }))
    const cause = longestOf(causes)
    const titles = keysLike(/^(depths|vaults)\.(title|subtitle|style)\.|^vault\..*title$/).map((key) =>
      t(key, { cause, creature, count: 1000 }),
    )
    const view = { x: 0, y: 0, level: 100, statuses: [{ status: 'immobilised' }], hub: { step: 'up', distance: 222 } }
    const potion = { effect: 'invincibility', ticksLeft: 22 }
    const items = [{ type: 'invincibility_potion' }]
    const bars = [
      statusLine(t, view, { x: -150, y: -150 }, 0),
      statusLine(t, { ...view, guardian: { hall: { x: 150, y: 150 } } }, undefined, 0),
      statusLine(t, { ...view, corpse: { level: 100, x: 150, y: 150 } }, undefined, 0),
      statusLine(t, { ...view, statuses: [], inHub: true, dead: true }, undefined, 0),
      actionBarOf(t, { ...vault, player: { potion }, items }, content),
      ...['held', 'friend-held', 'being-freed', 'freeing', 'freed', 'has-freed'].map((type) =>
        promptText(t, { type, seconds: 119, victim: NAME, rescuer: NAME, share: 0.5 }),
      ),
    ]
    expectWhole([...titles, ...bars], (text) => forms.showText(dialect, UUID, 'actionbar', text))
    const health = t('depths.hud.health', { health: 100, maxHealth: 100 })
    expectWhole([health, barOf(t, vault).text], (text) => forms.nameBar(dialect, UUID, text))
  })

  test('signs and name tags are not cut', () => {
    const colour = t('colour.blue')
    const signs = keysLike(/^depths\.sign\.|^vaults\.label\./).map(
      (key) => `${t(key, { name: creature, creature, hazard, colour, level: 100, key: 10 })} 100/100`,
    )
    expectWhole(signs, (text) => forms.nameBody(dialect, 2 ** 31 - 1, text), 2)
    expectWhole(signs, (text) => forms.writeLabel(dialect, 2 ** 31 - 1, text), 2)
  })
})
