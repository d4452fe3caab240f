import { expect, test } from 'vitest'
import { ticks, wholeDays } from '../../src/core/time.js'

test('seconds round to the nearest tick', () => {
  expect([0, 0.02, 0.03, 1.15, 30].map(ticks)).toEqual([0, 0, 1, 23, 600])
})

test('a new world is on day 0 until its first day is over', () => {
  expect([0, 23_999, 24_000, 503_999].map(wholeDays)).toEqual([0, 0, 1, 20])
})
