import { expect, test } from 'vitest'
import { nextInputs, playTick, setOut, tallyOf } from '../../../src/depths/rules/delvers/expedition.js'
import { STYLES } from '../../../src/depths/rules/delvers/styles.js'
import { depthsRules } from '../../../src/depths/rules/index.js'
import { shippedContent, thing } from './scene.js'

/** It takes every blow and never backs off, so that these measure the monsters and the gear alone. */
const style = STYLES.reckless
// A second death would otherwise carry it up to a gentler level.
const context = { rules: depthsRules({ corpses: { relapseMs: 0 } }), content: shippedContent() }
const SEEDS = [1, 2, 3]

function tenMinutesAlone(seed, level, equipped = {}) {
  const expedition = setOut(seed, [{ level, wearsGear: false, style }], context)
  expedition.world.core.players['delver-1'].equipped = equipped
  for (let ticks = 0; ticks < 10 * 60 * 4; ticks++) playTick(expedition, nextInputs(expedition, context), context)
  return tallyOf(expedition)
}

test.each(SEEDS)('level 1 is survivable without gear, and has plenty to do (seed %i)', { timeout: 60_000 }, (seed) => {
  const tally = tenMinutesAlone(seed, 1)
  expect(tally).toMatchObject({ deaths: 0, saves: 0 })
  expect(tally.monstersKilled).toBeGreaterThanOrEqual(10)
  expect(tally.chestsOpened).toBeGreaterThanOrEqual(3)
})

test.each(SEEDS)('level 10 is not survivable without gear, and is with it (seed %i)', { timeout: 60_000 }, (seed) => {
  expect(tenMinutesAlone(seed, 10).deaths).toBeGreaterThanOrEqual(3)
  const gear = { weapon: thing('sword', 8), armour: thing('armour', 8), shield: thing('shield', 8) }
  expect(tenMinutesAlone(seed, 10, gear).deaths).toBe(0)
})
