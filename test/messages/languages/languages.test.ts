import { expect, test, vi } from 'vitest'
import { readContent } from '../../../src/app/content/content-files.js'
import { shippedFile } from '../../../src/config/files/shipped.js'
import { stacksName } from '../../../src/depths/play/words/names.js'
import { Languages } from '../../../src/messages/languages/languages.js'
import { LanguageLibrary } from '../../../src/messages/languages/library.js'
import { generateDatapack } from '../../../src/minecraft/packs/datapack/index.js'
import { decodeChoice, encodeChoice, languageNumber } from '../../../src/ports/choices.js'
import { definite, itemList } from '../../../src/vaults/play/names.js'

const RUSSIAN = {
  'menu.help': 'Помощь',
  'menu.button': 'Меню',
  'item.sword': 'Меч',
  'item.bow': 'Лук',
  'vaults.the.sword': 'меч',
  'vaults.a.wood': 'доска',
  'vaults.noun.definite': '{name}',
  'vaults.several.arrow': { one: '{count} стрела', few: '{count} стрелы', other: '{count} стрел' },
  'vaults.pack.uses': { one: '{number} раз', few: '{number} раза', other: '{number} раз' },
}
const content = await readContent(shippedFile('world-data'))

function libraryWith(admins = {}, read = () => RUSSIAN) {
  const files = Object.entries(admins).map(([code, messages]) => [code, { messages }])
  return new LanguageLibrary(new Map([['ru_ru', read]]), new Map(files))
}

test("the admin's words beat the shipped ones, and what both lack is English, as the admin has reworded it", () => {
  const t = libraryWith({
    ru_ru: { 'menu.help': 'Справка' },
    en_us: { 'menu.admin': 'Staff', 'menu.button': 'Options' },
  }).translatorOf('ru_ru')
  expect([t('menu.help'), t('menu.button'), t('menu.admin'), t('menu.optIn')]).toEqual([
    'Справка',
    'Меню',
    'Staff',
    'Opt in',
  ])
})

test('plurals and numbers follow the language that the sentence is in', () => {
  const t = libraryWith().translatorOf('ru_ru')
  expect(t('vaults.pack.uses', { count: 1202 })).toBe('1\u00a0202 раза')
  expect(t('vaults.subtitle.won', { count: 1021 })).toBe('in 1,021 turns')
})

test('a shipped language is read once, and only when somebody reads it', () => {
  const read = vi.fn(() => RUSSIAN)
  const library = libraryWith({}, read)
  const chosen = new Map()
  const languages = new Languages({
    library: () => library,
    serverCode: () => 'en_us',
    chosenBy: (id) => chosen.get(id),
  })
  const t = languages.translatorFor('alex')
  expect([t('menu.help'), languages.offered().map(({ name }) => name)]).toEqual(['Help', ['English', 'Русский']])
  expect(read).not.toHaveBeenCalled()

  chosen.set('alex', 'ru_ru')
  expect([t('menu.help'), t('menu.button'), languages.shared('menu.help')]).toEqual(['Помощь', 'Меню', 'Help'])
  expect(read).toHaveBeenCalledOnce()
  chosen.set('alex', 'pl_pl')
  expect(t('menu.help')).toBe('Help')
})

test("shipped content is translated, and an admin's is as written until their file has its key", () => {
  const items = { ...content.items, sword: { name: 'Cutlass' }, ruby: { name: 'Ruby' } }
  const stacks = ['bow', 'sword', 'ruby'].map((item) => ({ item, grade: 0, count: 1 }))
  const t = libraryWith().translatorOf('ru_ru')
  expect(stacksName(t, { items }, stacks)).toBe('Лук, Cutlass, Ruby')
  expect(definite(t, 'sword', content)).toBe('меч')
  expect(definite(t, 'sword', { ...content, items })).toBe('Cutlass')
  expect(itemList(t, ['wood', 'arrow', 'arrow', 'arrow'], content)).toBe('доска и 3 стрелы')

  const own = libraryWith({ ru_ru: { 'item.sword': 'Сабля', 'item.ruby': 'Рубин' } }).translatorOf('ru_ru')
  expect(stacksName(own, { items }, stacks)).toBe('Лук, Сабля, Рубин')
  expect(definite(own, 'sword', { ...content, items })).toBe('Сабля')
})

test("a language's button has a number that no other language, and no later version, changes", () => {
  const choices = [undefined, 'de_de', 'zlm_arab'].map((code) => ({ type: 'language', number: languageNumber(code) }))
  const values = choices.map(encodeChoice)
  expect(values.slice(0, 2)).toEqual([9, 8_249_009])
  expect(values[2]).toBeLessThan(2 ** 31)
  expect(values.map((value) => decodeChoice(value, []))).toEqual(choices)
})

test("the datapack speaks the server's language, and no wording is taken for a macro's argument", () => {
  const messages = { 'datapack.notRunning': 'Тихо $(bot) {command}', 'advancement.caught.title': 'Поздно на 100%' }
  const t = libraryWith({ ru_ru: messages }).translatorOf('ru_ru')
  const files = generateDatapack('1.21.8', { dungeons: true, t })
  const lines = [...files.values()].flatMap((text) => text.split('\n'))
  expect(lines.filter((line) => line.includes('Тихо'))).toEqual(['tellraw @s "Тихо $(bot) /trigger dread.home"'])
  expect(JSON.parse([...files].find(([name]) => name.endsWith('/caught.json'))[1]).display.title).toEqual({
    translate: 'advancements.dread.caught.title',
    fallback: 'Поздно на 100%%',
  })
})
