import fc from 'fast-check'
import { expect, it } from 'vitest'
import { WHOLE_UUID } from '../../src/core/uuid.js'
import { writeUuid } from '../../src/storage/nbt/values.js'

it('writes every UUID, and refuses whatever else a changed character makes of one', () => {
  const character = fc.constantFrom('', '00', ...'-09afgAF/:`é'.split(''))
  const property = fc.property(fc.uuid(), fc.integer({ min: 0, max: 36 }), character, (uuid, at, changed) => {
    const text = uuid.slice(0, at) + changed + uuid.slice(at + 1)
    const bytes = Buffer.alloc(18)
    expect(writeUuid(bytes, 1, text)).toBe(WHOLE_UUID.test(text))
    if (WHOLE_UUID.test(text)) expect(bytes.toString('hex')).toBe(`00${text.replaceAll('-', '')}00`)
  })
  fc.assert(property, { seed: 6, numRuns: 2000 })
})
