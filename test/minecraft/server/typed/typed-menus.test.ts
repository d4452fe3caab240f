import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ShortNumbers } from '../../../../src/minecraft/server/typed/short-numbers.js'
import { TypedMenus } from '../../../../src/minecraft/server/typed/typed-menus.js'
import { english } from '../../../../src/messages/translate.js'
import { decodeChoice, encodeChoice, SHORT_NUMBERS } from '../../../../src/ports/choices.js'
import { freshProfile } from '../../../../src/ports/saved-state.js'

const BEDROCK = '00000000-0000-0000-0009-01f82546f8f0'
const JAVA = '069a79f4-44e9-4726-a5be-fca90e38aaf5'
const HOW = 'To choose, type /trigger dread set and then the number.'

const drop = (argument) => ({ type: 'act', dungeon: 'depths', code: 14, argument })
const offer = (choice, label = 'Go') => ({ buttons: [{ ...choice, label }] })

function menusOf(profiles) {
  const menus = new TypedMenus({ profiles: new Map(Object.entries(profiles)) }, () => english)
  const read = (uuid, lines, how = 'always') =>
    menus.numbered(uuid, lines, how).map(({ text, buttons }) => text ?? buttons.map(({ label }) => label).join())
  return { menus, read }
}

test.each([
  [BEDROCK, 'Steve', undefined, ['3: Go', HOW]],
  [BEDROCK, '.Steve', false, ['Go']],
  [JAVA, '.Steve', undefined, ['Go']],
  [JAVA, 'Steve', true, ['3: Go', HOW]],
])('%s, named %s, with typed mode set to %s, reads %j', (uuid, name, typed, lines) => {
  const { read } = menusOf({ [uuid]: { ...freshProfile(name), typed } })
  expect(read(uuid, [offer({ type: 'opt-out', isOn: true })])).toEqual(lines)
})

test('no short number means anything by itself, whoever is online', () => {
  const uuids = Array.from({ length: 10 }, (_, index) => `${JAVA.slice(0, -6)}00000${index}`)
  expect(SHORT_NUMBERS.filter((number) => decodeChoice(number, uuids))).toEqual([])
  // Two pages of a full pack, with four buttons a row.
  expect(SHORT_NUMBERS.length).toBeGreaterThan(120)
})

test("a number outlasts newer menus, is the player's own, and is not given again after a restart", () => {
  const profiles = { [BEDROCK]: freshProfile('Bea'), [JAVA]: { ...freshProfile('Jo'), typed: true } }
  const { menus, read } = menusOf(profiles)
  const order = { type: 'banish', uuid: JAVA }
  expect(read(BEDROCK, [offer(drop(5000))])).toEqual(['101: Go', HOW])
  expect(read(BEDROCK, [offer(order), offer(drop(5000))])).toEqual(['102: Go', '101: Go', HOW])
  expect([101, 102, 103].map((number) => menus.standsFor(BEDROCK, number))).toEqual([
    500044,
    encodeChoice(order),
    undefined,
  ])
  expect(menus.standsFor(JAVA, 101)).toBeUndefined()

  const later = menusOf(profiles)
  expect(later.read(BEDROCK, [offer(drop(6000))])).toEqual(['103: Go', HOW])
  expect(later.menus.standsFor(BEDROCK, 101)).toBeUndefined()
})

test('in a dungeon, the line on how to type comes again only when it has scrolled away', () => {
  const { read } = menusOf({ [BEDROCK]: freshProfile('Bea') })
  expect(read(BEDROCK, [{ text: 'No buttons' }], 'in-sight')).toEqual(['No buttons'])
  const counts = Array.from({ length: 11 }, () => read(BEDROCK, [offer(drop(1))], 'in-sight').length)
  expect(counts).toEqual([2, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1])
})

test('the last hundred choices shown always keep their numbers', () => {
  const values = fc.array(fc.integer({ min: 1000, max: 1400 }), { minLength: 400, maxLength: 600 })
  const property = fc.property(values, fc.nat(2000), (shown, lastGiven) => {
    const numbers = new ShortNumbers(lastGiven)
    const latest = shown.map((value) => ({ value, number: numbers.numberFor(value) })).slice(-100)
    expect(latest.filter(({ number }) => !SHORT_NUMBERS.includes(number))).toEqual([])
    expect(latest.map(({ number }) => numbers.standsFor(number))).toEqual(shown.slice(-100))
  })
  fc.assert(property, { seed: 13, numRuns: 20 })
})
