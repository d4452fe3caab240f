import { expect, test } from 'vitest'
import { shippedScares } from '../../src/haunting/content/shipped-scares.js'
import { createTestGame } from '../../src/testing/index.js'
import { watching } from './watching.ts'

const soundsOff = Object.fromEntries(shippedScares().sounds.map(({ id }) => [id, { enabled: false }]))

test.each([
  ['a long quiet', { quietSeconds: 400 }],
  ['no Dreads', { maxDreads: 0 }],
  ['no stalker', { behaviours: { stalker: { enabled: false } } }],
  ['no sounds', { behaviours: soundsOff, baseChance: 0.02 }],
])('with %s, it foretells what the game then does', async (_, dread) => {
  const cooldown = { min: 60, max: 60 }
  const usual = {
    baseChance: 0.1,
    dayStep: 0,
    idleSeconds: 604_800,
    onCatch: 'scare',
    fakeOutCooldownSeconds: cooldown,
  }
  const game = createTestGame({ seed: 1, settings: { dread: { ...usual, ...dread } } })
  const { seconds, realSpawnShare } = await (await watching(game).get('/tuning')).json()
  const players = ['Alex', 'Steve', 'Kai', 'Zuri'].map((name) => game.server.join(name))
  players.forEach((player, index) => player.teleport({ position: { ...player.pose.position, x: 500 * index } }))
  await game.clock.advance({ seconds: 2 * 3600 })
  const spawns = game.recorder.of('spawn').length
  const scares = spawns + game.recorder.of('fakeOut').length
  expect(Math.abs((players.length * 2 * 3600) / scares / seconds[0][0] - 1)).toBeLessThan(0.15)
  expect(Math.abs(spawns / scares - realSpawnShare)).toBeLessThan(0.08)
})
