import { expect, test } from 'vitest'
import { longestLosingRun, playCareer, playStranded } from '../../../dist/depths/rules/delvers/careers.js'
import { STYLES } from '../../../dist/depths/rules/delvers/styles.js'
import { depthsRules } from '../../../dist/depths/rules/index.js'
import { shippedContent } from '../../../dist/testing/shipped-content.js'

const SEED = 1
const context = { rules: depthsRules(), content: shippedContent() }
const play = (style, hours) => playCareer(SEED, STYLES[style], hours, context)

test(
  'a careful player beats the first guardian in an evening, and reaches the bottom in 10 to 20 hours',
  { timeout: 300_000 },
  () => {
    const { reached, beat, closeCalls, hours } = play('careful', 20)
    expect(beat.get(10)).toBeGreaterThan(1)
    expect(beat.get(10)).toBeLessThan(4)
    expect([...beat.keys()]).toEqual([10, 20, 30, 40])
    expect(reached.get(50)).toBeGreaterThan(10)
    expect(closeCalls / hours).toBeGreaterThan(1)
  },
)

test('one who never fights gets as far as the first guardian, and no further', () => {
  expect(play('neverFights', 2).deepestLevel).toBe(10)
})

test('one who dies for a lift to the altar is poorer and no deeper than one who walks', () => {
  const [walker, dier] = [play('careful', 2), play('diesOnPurpose', 2)]
  expect(dier.lives.length).toBeGreaterThan(10)
  expect(dier.earned).toBeLessThan(walker.earned)
  expect(dier.deepestLevel).toBeLessThanOrEqual(walker.deepestLevel)
})

test('a reckless player dies often, but gets on, and is never long on a losing run', () => {
  const career = play('reckless', 3)
  expect(career.lives.length).toBeGreaterThan(5)
  expect(career.deepestLevel).toBeGreaterThan(10)
  expect(longestLosingRun(career)).toBeLessThanOrEqual(8)
})

test('one who is left on level 45 with nothing soon wakes on a level that they can live on', () => {
  const { deaths, level } = playStranded(SEED, 45, context)
  expect(deaths).toBeLessThanOrEqual(12)
  expect(level).toBeLessThan(20)
})
