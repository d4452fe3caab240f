// The Vaults with a catalogue in which every letter is Cyrillic, so that any English that is left stands out.
import fs from 'node:fs'
import { expect, test, vi } from 'vitest'
import { english as t } from '../../../src/messages/translate.js'
import { startGame } from '../../../src/vaults/rules/index.js'
import { painted } from '../../../src/vaults/terminal/lines.js'
import { screenOf } from '../../../src/vaults/terminal/screen.js'
import { playing, TerminalSession } from '../../../src/vaults/terminal/session.js'
import { releasedFile } from '../../released/archive.ts'
import { content } from '../rules/sketch.js'
import { scratchLibrary } from '../save/scratch-library.js'
import { gameWith, Visitor } from './playing.js'

const cyrillic = vi.hoisted(
  () => (text) =>
    text.replace(/\{\w+\}|[a-z]/gi, (part) =>
      part.length > 1 ? part : String.fromCharCode(part.charCodeAt(0) + 0x410 - 0x41),
    ),
)

vi.mock('../../../src/messages/english/index.js', async (original) => ({
  ENGLISH: JSON.parse(JSON.stringify((await original()).ENGLISH), (key, each) =>
    typeof each === 'string' && !/^(menu|colour|item|creature|vault)\./.test(key) ? cyrillic(each) : each,
  ),
}))

const BEA = '1d6ad2d6-9534-3cac-b82a-95a793dcf5ea'
/** It holds nothing that the content files name. */
const SKETCH = '######## #@O_-L.# #D~P.PE# ########'

async function inVault() {
  const alex = new Visitor(gameWith({ Тест: SKETCH }, { goal: { goal: 'exit' } }), 'Alex')
  await alex.enter('Тест', cyrillic('Standard'))
  return Object.assign(alex, { press: (...labels) => alex.click(...labels.map(cyrillic)) })
}

test('saves that the release wrote appear in their slots, and load', async () => {
  const { folder, library } = scratchLibrary()
  fs.cpSync(releasedFile('world-data/vault-saves'), folder.path('vault-saves'), { recursive: true })
  const alex = new Visitor(gameWith({}), 'Alex')
  const released = {}
  for (const { name } of await library.saves(BEA)) {
    released[name] = await library.load(BEA, name)
    await alex.game.library.save(alex.player.uuid, name, released[name])
  }
  await alex.pass()
  alex.player.choose({ type: 'visit', dungeon: 'vaults' })
  await alex.pass()
  for (const [label, name] of [
    ['Continue', 'Autosave'],
    ['Load slot 1', 'Slot 1'],
  ]) {
    await alex.click(cyrillic(label))
    expect(alex.screen.actionBar.split(' | ')[0]).toBe(cyrillic(`Turn ${released[name].game.tick}`))
  }
})

test('a save keeps its stored name, and a player reads only its label', async () => {
  const alex = await inVault()
  await alex.press('Save', 'Save in slot 2')
  const saves = await alex.game.library.saves(alex.player.uuid)
  expect(saves.map(({ name }) => name)).toEqual(['Slot 2', 'Autosave'])
  alex.game.library.isDiskFull = true
  await alex.press('Save in slot 3', 'Wait')
  for (const label of ['Slot 3', 'Autosave']) expect(alex.chat).toContain(cyrillic(`The save "${label}" could not`))
})

test('nothing in Minecraft is left in English', async () => {
  const alex = await inVault()
  const names = [...alex.game.stage.bodies.values()].flatMap(({ name, look }) => [name, look.text])
  await alex.walk('dr')
  const bars = [alex.screen.bar.text, alex.screen.actionBar]
  await alex.press('Help', 'Wait 5', 'Save', 'Save in slot 1', 'Save', 'Load', 'Restart', 'Leave', 'All vaults')
  await alex.press('Small maze')
  const chat = alex.screen.chat.flatMap(({ text, buttons = [] }) => [text, ...buttons.map(({ label }) => label)])
  const shown = [...names, ...bars, ...chat, ...alex.screen.titles.flatMap(Object.values)].filter(Boolean)
  expect(shown.length).toBeGreaterThan(100)
  // A portal's colour is the map's own word, and a command is typed as it stands.
  expect(shown.filter((text) => /[a-z]/i.test(text.replace(/: (\w+|\/trigger dread\.home)$/, '')))).toEqual([])
})

test.each(['', '?', 'S', 'L', 'V', 'u', 'e', 'dq', 'dR'])(
  'no word of the terminal is English after %j',
  async (keys) => {
    const { library } = gameWith({ Тест: '##### #@O_# #D~E# #####' })
    const [vault] = library.vaults
    const session = new TerminalSession(
      t,
      playing(vault, startGame(vault.map, 'hard', 1, content)),
      library,
      content,
      '1',
    )
    for (const key of keys) await session.press(key)
    const lines = screenOf(session.scene, { columns: 100, rows: 40 }).map((line) => painted(line, false))
    expect(lines.join('\n')).toContain('Тест')
    expect(lines.join('\n').match(/[a-z]{2,}/gi)).toBeNull()
  },
)
