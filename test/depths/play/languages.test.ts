// The Depths with a "Russian" in which every letter is Cyrillic, so that any English that is left stands out.
import { expect, test, vi } from 'vitest'
import { languageNumber } from '../../../src/ports/choices.js'
import { addChest, addLock, addMonster, hubOf, wayTo } from './arranging.ts'
import { depths } from './delving.ts'

const cyrillic = vi.hoisted(
  () => (text) =>
    text.replace(/\{\w+\}|[a-z]/gi, (part) =>
      part.length > 1 ? part : String.fromCharCode(part.charCodeAt(0) + 0x410 - 0x41),
    ),
)

vi.mock('../../../src/app/content/language-folders.js', async (original) => {
  const { SOURCE } = await import('../../../src/messages/languages/keys.js')
  const messages = JSON.parse(JSON.stringify(SOURCE), (_, each) => (typeof each === 'string' ? cyrillic(each) : each))
  return { ...(await original()), shippedLanguages: () => new Map([['ru_ru', () => messages]]) }
})

const namesOn = ({ bodies }) => [...bodies.values()].flatMap(({ name, look }) => name || look.text || [])

test("each player reads their own language, and the signs that they share are in the server's", async () => {
  const { game, join, enter, world, stage } = depths()
  const alex = join('Alex')
  alex.player.choose({ type: 'language', number: languageNumber('ru_ru') })
  await alex.enter()
  const bea = await enter('Bea')
  const here = wayTo(world(), hubOf(1), (_, taken) => taken === 6).at(-1)
  const chest = addChest(world(), here, { sword: 1, treasure: 3, egg_of_sanctuary: 1 })
  addLock(world(), here, { kind: 'chest', chestId: chest.id }, addMonster(world(), { level: 1, x: 12, y: 12 }), 10)
  await alex.walkTo(here)
  expect(namesOn(stage)).toContain('Locked chest')
  await alex.touch(`container ${chest.id}`)
  for (const label of ['Egg of Sanctuary', 'Pack', 'Equip', 'Drop']) await alex.click(cyrillic(label))

  const { chat, titles, bar, actionBar } = alex.screen
  const lines = chat.flatMap(({ text, buttons = [] }) => [text, ...buttons.map(({ label }) => label)])
  const shown = [...lines, ...titles.flatMap(Object.values), bar.text, actionBar].filter(Boolean)
  expect(shown.length).toBeGreaterThan(40)
  expect(shown.filter((text) => /[a-z]/i.test(text.replace(/\/trigger dread( set|\.home)?| x\d/g, '')))).toEqual([])
  expect(bea.screen.bar.text).toBe('Health 100/100')

  game.settingsFile = { ...game.settingsFile, language: 'ru_ru' }
  await game.admin.carryOut({ type: 'reload' })
  await bea.wait(2)
  expect(bea.screen.bar.text).toBe(cyrillic('Health 100/100'))
  expect(namesOn(stage)).toContain(cyrillic('Dropped things'))
})

test('a choice outlasts a restart, and a button for a language that has gone lists those that there are', async () => {
  const { game, join } = depths()
  const { player } = join('Alex')
  for (const code of ['ru_ru', 'pl_pl']) {
    player.choose({ type: 'language', number: languageNumber(code) })
    await game.clock.settle()
    await game.restart()
  }
  expect(player.notices.at(-1)).toMatchObject({ type: 'languages', chosen: 'ru_ru', server: { name: 'English' } })
})
