import { expect, test } from 'vitest'
import { translator, english } from '../../../../src/messages/translate.js'
import { generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { KNOWN_VERSIONS } from '../../../../src/minecraft/packs/datapack/releases.js'

const DIALOG = 'data/dread/dialog/menu.json'
const PAUSE_SCREEN = 'data/minecraft/tags/dialog/pause_screen_additions.json'

function buttonsOf(options) {
  const { actions } = JSON.parse(generateDatapack('1.21.8', options).get(DIALOG))
  return Object.fromEntries(actions.map(({ label, action }) => [label, action.command]))
}

test('packs have the dialog from 1.21.6, and nothing of it before', () => {
  const dialogFiles = (version) => [...generateDatapack(version).keys()].filter((path) => path.includes('dialog'))
  const first = KNOWN_VERSIONS.indexOf('1.21.6')
  expect(KNOWN_VERSIONS.slice(0, first).flatMap(dialogFiles)).toEqual([])
  for (const version of KNOWN_VERSIONS.slice(first)) expect(dialogFiles(version)).toEqual([DIALOG, PAUSE_SCREEN])
})

test("it does not pause, and a reload that cannot load it leaves other packs' dialogs on the pause screen", () => {
  const files = generateDatapack('26.1')
  expect(JSON.parse(files.get(DIALOG)).pause).toBe(false)
  expect(JSON.parse(files.get(PAUSE_SCREEN))).toEqual({ values: [{ id: 'dread:menu', required: false }] })
})

test('its buttons set the numbers of the chat menu, and lead to the dungeons only where there are any', () => {
  const plain = { 'Opt out': 3, 'Opt in': 4, 'Gentle mode': 5, 'Full scares': 6, Leaderboard: 7, Language: 8, Help: 2 }
  const commands = (numbers) =>
    Object.fromEntries(Object.entries(numbers).map(([label, number]) => [label, `/trigger dread set ${number}`]))
  expect(buttonsOf()).toEqual(commands({ ...plain, 'More in chat': 1 }))
  expect(buttonsOf({ dungeons: true })).toMatchObject(commands({ 'Enter the Depths': 90, 'Enter the Vaults': 91 }))
})

test("it and the stopped answer are in the server's language, whatever that text holds", () => {
  const t = translator(
    'de',
    { 'menu.optOut': 'Nein "danke"', 'datapack.choiceKept': 'Gut"}\nop Steve' },
    { fallback: english },
  )
  expect(buttonsOf({ t })['Nein "danke"']).toBe('/trigger dread set 3')
  const answer = generateDatapack('1.21.8', { t }).get('data/dread/function/stopped/answer.mcfunction')
  expect(answer).toContain(String.raw`{"text":"Gut\"}?op Steve"`)
})
