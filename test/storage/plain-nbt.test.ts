import fc from 'fast-check'
import nbt from 'prismarine-nbt'
import { describe, expect, it } from 'vitest'
import { Damage } from '../../src/storage/damage.js'
import { fromNbt, toNbt } from '../../src/storage/nbt/plain.js'

const again = (value: unknown) => (fromNbt(toNbt({ value })) as { value: unknown }).value

describe('plain data as NBT', () => {
  it.each<[string, unknown]>([
    ['numbers', [0, -0, 0.1, 2 ** 31, -(2 ** 31), 2 ** 53, NaN, -Infinity]],
    ['mixed and empty lists', [[], [[]], [null, true, 1, 'a', {}, []], [[1], ['a']], [{ '': 1 }, 2]]],
    ['awkward text', ['', '\0', '\ud800', '😀', '\ufeffé', '日'.repeat(30_000)]],
    ['awkward keys', [{ '': 1 }, { '%pairs': [] }, { ['k'.repeat(70_000)]: 1 }, { type: 1, value: 2, name: 3 }]],
    ['many keys', Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`k${index}`, index]))],
  ])('keeps %s', (_, value) => expect(again(value)).toStrictEqual(value))

  it('keeps __proto__ as a key like any other', () => {
    const text = '{"__proto__":{"a":1}}'
    expect(JSON.stringify(again(JSON.parse(text)))).toBe(text)
  })

  it('keeps any JSON', () => {
    const json = fc.jsonValue({ stringUnit: 'binary' })
    fc.assert(
      fc.property(json, (value) => JSON.stringify(again(value)) === JSON.stringify(value)),
      { seed: 1, numRuns: 300 },
    )
  })

  it('writes ordinary tags for ordinary data, and leaves out what is undefined', () => {
    const bytes = toNbt({ tick: 3, names: ['a'], gone: undefined })
    expect(nbt.simplify(nbt.parseUncompressed(bytes))).toEqual({ tick: 3, names: ['a'] })
  })

  it('refuses what it would lose', () => {
    for (const value of [new Map(), 1n, () => 1]) expect(() => toNbt({ value })).toThrow(TypeError)
  })

  it('takes every cut, a foreign tag and too many values for damage', () => {
    const bytes = toNbt({ list: [{}, {}, {}], text: 'abc' })
    for (let end = 0; end < bytes.length; end++) expect(() => fromNbt(bytes.subarray(0, end))).toThrow(Damage)
    expect(() => fromNbt(nbt.writeUncompressed(nbt.comp({ a: nbt.float(1) }) as nbt.NBT))).toThrow('has a Float')
    expect(() => fromNbt(bytes, 4)).toThrow('too many values')
    expect(fromNbt(bytes, 5)).toHaveProperty('text', 'abc')
  })
})
