import { describe, expect, test } from 'vitest'
import { createWorld, floorOf, HUB, isInHub, mazeOf, tilesApart } from '../../../src/depths/rules/index.js'
import { wakingSpot } from '../../../src/depths/play/waking.js'
import { addMonster, hubOf, isAt, spotOf, wayTo } from '../../depths/play/arranging.ts'
import { depths } from '../../depths/play/delving.ts'
import { ending, gameWithAlex, summon } from './game.js'

function start(dread = {}) {
  const rig = depths({ dread: { onCatch: 'drag', ...dread } })
  return { ...rig, alex: rig.join('Alex') }
}

async function beCaught(game, { player }) {
  await summon(game, player)
  expect(await ending(game)).toBe('caught')
  await game.clock.advance({ seconds: 3 })
}

test('the catch wakes unhurt, some way from the hub, and walks out to where they were caught', async () => {
  const { game, alex, world } = start()
  alex.player.teleport({ position: { x: 70.5, y: 64, z: -3.5 }, yaw: 40 })
  const home = alex.player.pose
  await beCaught(game, alex)
  expect([alex.isInside, alex.hasFloor, alex.player.health, game.server.figures]).toEqual([true, true, 20, []])
  expect(wayTo(world(), alex.state, isAt(HUB)).length).toBeGreaterThanOrEqual(12)
  expect(game.recorder.of('dragged')).toEqual([{ player: alex.player.player, spot: spotOf(alex.state) }])
  expect(alex.screen.titles).toEqual([{ title: 'Dragged under', subtitle: 'Find the hub' }])
  expect(alex.screen.chat.map(({ text }) => text)).toEqual([expect.stringContaining('Your own things are safe')])
  await alex.wait(5)
  await alex.click('Light the way')
  alex.screen.particles.length = 0
  await alex.wait(1)
  expect(alex.screen.particles).not.toEqual([])

  await alex.walkTo(wayTo(world(), alex.state, isInHub).at(-2))
  await alex.touch('altar 1')
  expect(alex.screen.chat.at(-1).text).toBe('Step into the hub first.')
  await alex.walkTo(HUB)
  expect(alex.chat).toContain('You are in the hub')
  await alex.click('Go home')
  expect([alex.player.pose, alex.player.condition.gameMode]).toEqual([home, 'survival'])
})

test('the way home and the time of the drag are on disk before they are moved', async () => {
  const { game, alex } = start()
  const [home, takeIn] = [alex.player.pose, game.gateway.takeIn.bind(game.gateway)]
  let saved
  game.gateway.takeIn = (...args) => {
    saved = { ...game.store.saved.travellers.get(alex.uuid), ...game.store.saved.profiles.get(alex.uuid) }
    takeIn(...args)
  }
  await beCaught(game, alex)
  expect(saved).toMatchObject({ pose: home, gameMode: 'survival', draggedAtMs: expect.any(Number) })
})

test.each([
  ['in gentle mode', (game, uuid) => game.dread.setPreferences(uuid, { gentle: true })],
  ['riding', (game, uuid) => game.gateway.riders.add(uuid)],
  ['gliding, asleep or leading an animal', (game, uuid) => game.gateway.tethered.add(uuid)],
  ['on a server without the dimension', (game) => (game.gateway.installed = 'no-dimension')],
  ['with no floor to be had', (game) => (game.gateway.refuseBuilds = true)],
  ['held back by another plugin', (game) => (game.gateway.refuseTransfers = true)],
])('someone %s is hurt instead, and stays where they are', async (_, arrange) => {
  const { game, alex } = start()
  await arrange(game, alex.uuid)
  const { pose } = alex.player
  await beCaught(game, alex)
  expect([alex.player.pose, alex.player.health, game.recorder.of('dragged')]).toEqual([pose, 12, []])
  expect([game.store.memory.travellers.size, game.store.memory.profiles.get(alex.uuid).draggedAtMs]).toEqual([
    0,
    undefined,
  ])
})

describe.each([
  ['their floor is built', (game) => [game.gateway.stageOf('depths'), 'build']],
  ['their way home is found', (game) => [game.gateway, 'isRiding']],
])('while %s', (_, momentIn) => {
  test.each([
    ['turning gentle', (game, { uuid }) => void game.dread.setPreferences(uuid, { gentle: true }), 12],
    ['opting out', (game, { uuid }) => void game.dread.setPreferences(uuid, { optedOut: true }), 20],
    ['an exemption', (game, { uuid }) => void game.dread.setPreferences(uuid, { exempt: true }), 20],
    ['the exempting tag', (_, player) => player.setExemptTag(true), 20],
    ['taking wing', (game, { uuid }) => game.gateway.tethered.add(uuid), 12],
    ['creative mode', (_, player) => player.setGameMode('creative'), 20],
    ['a banishing', (game) => game.dread.banish(), 20],
    ['a pause', (game) => void game.dread.pause(60), 20],
  ])('%s still stops the drag', async (_, change, health) => {
    const { game, alex } = start()
    const [owner, name] = momentIn(game)
    const carryOn = owner[name].bind(owner)
    owner[name] = (...args) => {
      change(game, alex.player)
      return carryOn(...args)
    }
    await beCaught(game, alex)
    expect([alex.isInside, alex.player.health, game.store.memory.travellers.size]).toEqual([false, health, 0])
  })
})

test('someone who left from far out wakes there, so a catch is no lift home with their loot', async () => {
  const { game, alex } = start()
  await alex.enter()
  await game.dungeons.sendHome(alex.uuid, 'fetched')
  Object.assign(alex.state, { x: 300, y: -200 })
  await beCaught(game, alex)
  expect([alex.isInside, spotOf(alex.state)]).toEqual([true, { level: 1, x: 300, y: -200 }])
})

test('with no Depths at all, a drag only hurts', async () => {
  const { game, alex } = gameWithAlex({ onCatch: 'drag' })
  await beCaught(game, { player: alex })
  expect(alex.health).toBe(12)
})

test('nobody is dragged twice in an hour, even across a kill of the plugin', async () => {
  const { game, alex, clock } = start()
  await beCaught(game, alex)
  await game.dungeons.sendHome(alex.uuid, 'fetched')
  await game.restart()
  await clock.advance({ seconds: 58 * 60 })
  await beCaught(game, alex)
  expect([alex.isInside, alex.player.health]).toEqual([false, 12])
  await clock.advance({ seconds: 120 })
  await beCaught(game, alex)
  expect([alex.isInside, alex.player.health]).toEqual([true, 12])
})

test('a delver wakes on the level that they had reached, with their pack', async () => {
  const { game, alex } = start()
  await alex.enter()
  await game.dungeons.sendHome(alex.uuid, 'fetched')
  alex.state.level = 4
  const { pack } = alex
  await beCaught(game, alex)
  expect([alex.isInside, alex.state.level, isInHub(alex.state), alex.pack]).toEqual([true, 4, false, pack])
})

test('in any maze they wake on plain floor with a way to the hub, and away from monsters', () => {
  for (let seed = 0; seed < 40; seed++) {
    const [world, level, roll, steps] = [createWorld(seed), 1 + (seed % 5), seed / 40, { min: 12, max: 20 }]
    const first = wakingSpot(world, hubOf(level), steps, roll)
    addMonster(world, first)
    const spot = wakingSpot(world, hubOf(level), steps, roll)
    expect(tilesApart(spot, floorOf(world, level).monsters[0])).toBeGreaterThan(5)
    expect(mazeOf(world).connectorAt(spot)).toBeUndefined()
    expect(wayTo(world, spot, isAt(hubOf(level))).length).toBeGreaterThanOrEqual(12)
  }
})
