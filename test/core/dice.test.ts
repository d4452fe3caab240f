import { expect, test } from 'vitest'
import { seededDice, weightedChoice, wholeNumberIn, type Dice } from '../../src/core/dice.js'

const rolls = (dice: Dice, count: number): number[] => Array.from({ length: count }, () => dice.roll('any'))
const HIGHEST_ROLL = 1 - 2 ** -53

test('a seed gives the same rolls, as a number or as text', () => {
  expect(rolls(seededDice(7), 20)).toEqual(rolls(seededDice('7'), 20))
})

test('another seed or another stream gives other rolls', () => {
  const all = [seededDice(7), seededDice(8), seededDice(7, 'loot')].flatMap((dice) => rolls(dice, 20))
  expect(new Set(all).size).toBe(60)
})

test.each([
  ['the rolls of one seed', () => rolls(seededDice(1), 10_000)],
  ['the first rolls of small seeds', () => Array.from({ length: 10_000 }, (_, seed) => seededDice(seed).roll('any'))],
])('%s spread evenly from 0 to 1', (_, draw) => {
  const tenths = draw().map((roll) => Math.floor(roll * 10))
  expect(new Set(tenths)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]))
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(Math.abs(tenths.filter((each) => each === tenth).length - 1000)).toBeLessThan(120)
  }
})

test('a whole number can be either end of its range, and each is as likely', () => {
  const picks = [0, 0.24, 0.25, 0.5, 0.75, HIGHEST_ROLL].map((roll) => wholeNumberIn({ min: -1, max: 2 }, roll))
  expect(picks).toEqual([-1, -1, 0, 1, 2, 2])
  expect(wholeNumberIn({ min: 5, max: 5 }, HIGHEST_ROLL)).toBe(5)
})

test('a choice takes a share of the rolls as wide as its weight', () => {
  const choices = [{ weight: 0 }, { weight: 1 }, { weight: 3 }]
  const picked = [0, 0.249, 0.25, HIGHEST_ROLL].map((roll) => weightedChoice(choices, roll)?.weight)
  expect(picked).toEqual([1, 1, 3, 3])
  expect(weightedChoice([], 0.5)).toBeUndefined()
})
