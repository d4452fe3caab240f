import { expect, test } from 'vitest'
import { ticksOfHours } from '../../src/core/time.js'
import { gameWithTools } from './game.ts'

function start(settings = {}) {
  const tools = gameWithTools({ dread: { baseChance: 0 }, ...settings })
  const next = async (seconds = 2) => {
    await tools.game.clock.advance({ seconds })
    return Object.fromEntries(tools.scores.splice(0).map(([, score, value]) => [score, value]))
  }
  return { ...tools, next }
}

test('scores are written at each join and each change, and at no other time', async () => {
  const { alex, encounter, reach, next } = start()
  expect(await next()).toEqual({ encountersSurvived: 0, deepestLevel: 0, vaultsSolved: 0, vaultStars: 0, act: 0 })
  expect(await next(120)).toEqual({})
  encounter()
  reach(3)
  expect(await next()).toEqual({ encountersSurvived: 1, deepestLevel: 3 })
  reach(2)
  alex.leave()
  expect(await next()).toEqual({})
  alex.join()
  expect(await next()).toEqual({ encountersSurvived: 1, deepestLevel: 3, vaultsSolved: 0, vaultStars: 0, act: 0 })
})

test('the act follows their story', async () => {
  const { game, alex, next } = start({ preset: 'campaign' })
  expect(await next(20)).toMatchObject({ act: 1 })
  const { huntedHours } = game.dread.settings.dread.director.acts
  game.store.memory.stories.get(alex.uuid).progressTicks = ticksOfHours(huntedHours)
  expect(await next()).toEqual({ act: 3 })
})

test('a full server is written over some seconds, and nobody is missed', async () => {
  const { game, scores } = start()
  for (let index = 1; index < 50; index++) game.server.join(`Player${index}`)
  await game.clock.advance({ seconds: 2 })
  expect(scores.length).toBeLessThanOrEqual(120)
  await game.clock.advance({ seconds: 5 })
  expect([scores.length, new Set(scores.map(String)).size]).toEqual([250, 250])
})
