import { expect, it } from 'vitest'
import { uuidOfInts, uuidsIn, WHOLE_UUID } from '../../src/core/uuid.js'

const ID = 'ffffffff-0000-0001-8000-00007fffffff'

it('spells four signed Ints as a UUID', () => {
  expect(uuidOfInts([-1, 1, -(2 ** 31), 2 ** 31 - 1])).toBe(ID)
})

it('finds UUIDs within a text, which is then not one itself', () => {
  expect(uuidsIn(`${ID}, ${ID}`)).toEqual([ID, ID])
  expect([ID, ` ${ID}`, `${ID}\n`, ID.toUpperCase()].filter((text) => WHOLE_UUID.test(text))).toEqual([ID])
})
