import { expect, test } from 'vitest'
import { codeOf, InputError, messageOf } from '../../src/core/errors.js'

test('anything that can be thrown has a message', () => {
  expect([new InputError('no'), 'text', undefined].map(messageOf)).toEqual(['no', 'text', 'undefined'])
})

test("only a system's name for a failure counts as a code", () => {
  const coded = (code: unknown): Error => Object.assign(new Error('failed'), { code })
  expect([coded('ENOENT'), coded(2), new Error('plain'), null].map(codeOf)).toEqual([
    'ENOENT',
    undefined,
    undefined,
    undefined,
  ])
})
