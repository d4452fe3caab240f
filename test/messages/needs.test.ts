import { expect, test } from 'vitest'
import { ENGLISH } from '../../src/messages/english/index.js'
import { needsText } from '../../src/messages/notices/needs.js'
import { english, translator } from '../../src/messages/translate.js'
import { createTestGame } from '../../src/testing/index.js'

/** Writes each message as its key and its arguments. */
const keys = translator(
  'de',
  Object.fromEntries(
    Object.entries(ENGLISH).map(([key, text]) => [
      key,
      [key, ...(JSON.stringify(text).match(/\{\w+\}/g) ?? [])].join(' '),
    ]),
  ),
)

test('what each built-in behaviour needs has a message of its own, with the distances from the settings', () => {
  const { dread } = createTestGame({ settings: { dread: { behaviours: { peeker: { minDistance: 5.5 } } } } })
  const needs = dread.listBehaviours().flatMap((each) => each.needs ?? [])
  const shown = needs.map((each) => needsText(keys, each))
  expect(shown.filter((text) => !text.startsWith('admin.scare.needs.'))).toEqual([])
  expect(shown).toContain('admin.scare.needs.corner 5.5 14')
  expect(needs.map((each) => needsText(english, each))).toEqual(needs.map((each) => `it needs ${each}`))
})

test("an add-on's own words are kept", () => {
  expect(needsText(keys, '2 wells')).toBe('admin.scare.needs 2 wells')
})
