import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bestOfEach } from '../../src/core/vault-bests.js'
import { addTo, NO_COUNT, reset } from '../../src/network/rules/count.js'
import { latestOfEach } from '../../src/network/rules/prizes.js'
import { COUNTS, eachOf, mergePlayers, UNKNOWN_PLAYER } from '../../src/network/rules/shared-player.js'
import { Backends, profileOn, survive } from './backends.ts'

const small = fc.nat(3)
const count = fc
  .array(fc.tuple(fc.constantFrom('@a', '@b', '~run'), small), { maxLength: 4 })
  .map((steps) => steps.reduce((sum, [writer, amount]) => (amount ? addTo(sum, writer, amount) : reset(sum)), NO_COUNT))
const stamped = (value, more = {}) => fc.option(fc.record({ at: small, value, ...more }), { nil: undefined })
const player = fc.record({
  counts: fc.record(eachOf(COUNTS, () => count)),
  values: fc.record({ optedOut: stamped(fc.boolean()), language: stamped(fc.constantFrom('de_de', 'fr_fr', null)) }),
  welcomed: fc.boolean(),
  deepestLevel: small,
  vaultBests: fc
    .array(fc.record({ vault: fc.constantFrom('a', 'b'), layout: fc.nat(1), turns: fc.nat(9), stars: fc.nat(3) }), {
      maxLength: 3,
    })
    .map(bestOfEach),
  solvedVaults: fc.subarray(['maze', 'boulders', 'door 1 2 3 in x']),
  prizes: fc.array(fc.record({ name: fc.constantFrom('a', 'b'), atMs: small }), { maxLength: 3 }).map(latestOfEach),
  cooldownEndMs: small,
  quietEndMs: small,
  story: stamped(fc.constantFrom('one', 'other'), { playedTicks: small }),
})
const merged = (players) => players.reduce(mergePlayers, UNKNOWN_PLAYER)

test('merging gives the same text in any order and grouping, however often a part is repeated', () => {
  const withShuffle = fc.array(player, { minLength: 1, maxLength: 5 }).chain((parts) => {
    const twice = [...parts, ...parts]
    return fc.tuple(fc.constant(parts), fc.shuffledSubarray(twice, { minLength: twice.length }), fc.nat(twice.length))
  })
  const property = fc.property(withShuffle, ([parts, shuffled, cut]) => {
    const regrouped = mergePlayers(merged(shuffled.slice(0, cut)), merged(shuffled.slice(cut)))
    expect(JSON.stringify(regrouped)).toBe(JSON.stringify(merged(parts)))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

const NAMES = ['a', 'b', 'c']
const ACTIONS = ['hop', 'mine', 'survive', 'opt-out', 'wait', 'cut', 'mend', 'empty', 'lose-answer', 'restart']

test('whatever befalls the store and the backends, all end with the true counts, and no opt-out is lost', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(2)), { minLength: 15, maxLength: 30 })
  const property = fc.asyncProperty(steps, async (script) => {
    const net = new Backends()
    const { store } = net
    const games = NAMES.map((name) => net.start(name))
    const truth = { blocksMined: 0, encountersSurvived: 0, optedOut: false }
    let here = games[0]
    let alex = net.join(here)
    await net.wait(1)
    const actions = {
      hop(index) {
        alex.leave()
        alex = net.join((here = games[index]))
      },
      mine: (index) => (alex.mine(index + 1), (truth.blocksMined += index + 1)),
      survive: () => (survive(here, alex), truth.encountersSurvived++),
      'opt-out': () => ((truth.optedOut = true), here.dread.setPreferences(alex.uuid, { optedOut: true })),
      wait: (index) => net.wait(1 + 2 * index, 20),
      cut: (index) => store.cut(NAMES[index]),
      mend: (index) => store.cutOff.delete(NAMES[index]),
      empty: () => store.data.clear(),
      'lose-answer': () => (store.losesNextAnswer = true),
      restart: (index) => net.enrol(games[index], NAMES[index]),
    }
    for (const [action, index] of script) await actions[action](index)

    alex.leave()
    store.cutOff.clear()
    await net.wait(15, 20)
    for (const game of games) {
      const visitor = net.join(game)
      await net.wait(1, 20)
      const { encountersSurvived = 0, optedOut } = profileOn(game, visitor)
      const { blocksMined } = game.dread.status(visitor.uuid).state
      expect({ blocksMined, encountersSurvived, optedOut }).toEqual(truth)
      visitor.leave()
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})
