import { describe, expect, test } from 'vitest'
import { EGG, isInHub } from '../../../src/depths/rules/index.js'
import { containersWithin } from '../../../src/depths/rules/world.js'
import { pointAt } from '../../../src/depths/play/layout.js'
import { tryToForce } from '../../haunting/behaviours/sets.js'
import { cuesOf, summon } from '../../haunting/play/game.js'
import { relist } from '../../travel/player-list.ts'
import { doorGame, Seeker } from './door-games.ts'
import { addMonster, EMPTY, spotOf, wayTo } from './arranging.ts'

const PACK = [
  { item: EGG, grade: 0, count: 1 },
  { item: 'treasure', grade: 0, count: 7 },
]

/** Alex stands eight steps into the maze, with things to lose. */
async function start() {
  const dread = { baseChance: 0, miningBonus: 0, encounter: { chaseSpeed: 0, creepSpeed: 0 } }
  const game = doorGame({ settings: { dread, depths: EMPTY } })
  const alex = new Seeker(game, 'Alex')
  await alex.enter()
  const world = () => game.depthsStore.world
  await alex.touch('altar 1')
  const way = wayTo(world(), alex.state, (spot, steps) => steps >= 8 && !isInHub(spot))
  await alex.walkTo(way.at(-1))
  await alex.wait(2)
  alex.player.face(pointAt(way.at(-2), [0, 1.6, 0]))
  alex.player.turnRound()
  alex.state.pack = structuredClone(PACK)
  const spot = spotOf(alex.state)
  const corpses = (from) => containersWithin(from, spot, 30, game.clock.nowMs).filter(({ kind }) => kind === 'corpse')
  return {
    game,
    alex,
    player: alex.player,
    spot,
    async fight() {
      addMonster(world(), spot)
      await game.clock.advanceUntil(() => alex.state.health < 100, { seconds: 5 })
    },
    async hunt() {
      await summon(game, alex.player)
      await game.clock.advanceUntil(() => cuesOf(alex.player).includes('breath'), { seconds: 3 })
    },
    chase: () => addMonster(world(), spot, { quarry: { playerId: alex.uuid, untilMs: 4e12 }, nextBlowMs: 4e12 }),
    async expectPaid() {
      await alex.wait(2)
      for (const each of [world(), game.depthsStore.saved]) {
        const state = each.core.players[alex.uuid]
        expect(corpses(each)).toMatchObject([{ ...spot, ownerId: alex.uuid, items: PACK }])
        expect([state.pack, isInHub(state), state.health > 0, state.record.deaths]).toEqual([[], true, true, 0])
      }
    },
    async expectFree() {
      await alex.wait(2)
      expect([alex.state.pack, spotOf(alex.state), corpses(world())]).toEqual([PACK, spot, []])
    },
  }
}

const CHOSEN = {
  'the trigger': ({ game, player }) => game.gateway.triggerHome(player),
  'an opt-out': ({ player }) => player.choose({ type: 'opt-out', isOn: true }),
  'a logout': ({ player }) => player.leave(),
  'a logout with an instant return': ({ player }) => [player.leave(), player.join()],
  'a real death': ({ player }) => player.die(),
  "another plugin's teleport": ({ player }) => player.teleport({ dimension: 'minecraft:overworld' }),
}

const UNCHOSEN = {
  "an admin's fetch": ({ game, alex }) => game.desk.carryOut({ type: 'fetch', uuid: alex.uuid }),
  "the bot's lost connection": ({ game }) => game.server.disconnect(),
  'a plugin that drops them from the player list': ({ game, player }) => relist(game, player),
  'a stop of the plugin': ({ game }) => game.stop(),
  'a change of game mode': ({ player }) => player.setGameMode('creative'),
  'a server that stops, and drops them before the bot': ({ game, player }) => {
    game.server.link.latencyTicks = 2
    player.leave()
    game.server.disconnect()
  },
  'the trigger while the bot is away': async ({ game, alex, player }) => {
    game.server.disconnect()
    game.gateway.triggerHome(player)
    await alex.wait(1)
    game.server.reconnect()
  },
}

describe.each(['fight', 'hunt'])('in a %s', (trouble) => {
  test.each(Object.keys(CHOSEN))('%s leaves the pack behind', async (way) => {
    const scene = await start()
    await scene[trouble]()
    await CHOSEN[way](scene)
    await scene.expectPaid()
  })

  test.each(Object.keys(UNCHOSEN))('%s costs nothing', async (way) => {
    const scene = await start()
    await scene[trouble]()
    await UNCHOSEN[way](scene)
    await scene.expectFree()
  })

  test('neither an old button for a vault nor one for the altar is a way out', async () => {
    const scene = await start()
    const { alex, player } = scene
    player.choose({ type: 'visit', dungeon: 'vaults' })
    await alex.wait(1)
    await alex.click('First Steps', 'vaults')
    await scene[trouble]()
    await alex.click('Standard', 'vaults')
    expect(player.notices.at(-1)).toMatchObject({ refusal: trouble === 'fight' ? 'fighting' : 'in-scare' })
    await alex.click('Go home')
    expect([alex.dungeon, alex.state.pack]).toEqual(['depths', PACK])
  })
})

test.each(Object.keys(CHOSEN))('at peace, %s costs nothing', async (way) => {
  const scene = await start()
  await CHOSEN[way](scene)
  await scene.expectFree()
})

test.each(Object.keys(CHOSEN))('in a hunt that has given no sign yet, %s costs nothing', async (way) => {
  const scene = await start()
  await summon(scene.game, scene.player)
  await scene.alex.wait(0.5)
  await CHOSEN[way](scene)
  await scene.expectFree()
})

test('turning round is a sign of the hunt too, before its first breath', async () => {
  const scene = await start()
  const { game, player } = scene
  player.face((await summon(game, player)).position)
  await game.clock.advanceUntil(() => game.recorder.of('turnRound').length > 0, { seconds: 1 })
  player.leave()
  await scene.expectPaid()
})

test('leaving costs nothing when all that has shown itself is harmless', async () => {
  const scene = await start()
  const { game, player } = scene
  expect(await tryToForce(game, player, 'peeker')).toBe('begun')
  await game.clock.advanceUntil(() => cuesOf(player).includes('scrape'), { seconds: 3 })
  CHOSEN['the trigger'](scene)
  await scene.expectFree()
})

test('leaving before the first blow of a monster that is after them is fleeing too', async () => {
  const scene = await start()
  scene.chase()
  CHOSEN['the trigger'](scene)
  await scene.expectPaid()
})

test('a fight that begins while their vault is being made ready keeps them in the Depths', async () => {
  const scene = await start()
  const { game, alex, player } = scene
  player.choose({ type: 'visit', dungeon: 'vaults' })
  await alex.wait(1)
  await alex.click('First Steps', 'vaults')
  const isRiding = game.gateway.isRiding.bind(game.gateway)
  game.gateway.isRiding = (uuid) => {
    scene.chase()
    return isRiding(uuid)
  }
  await alex.click('Standard', 'vaults')
  expect([alex.dungeon, player.notices.at(-1).refusal]).toEqual(['depths', 'fighting'])
})

test('the trigger is not taken for a change of game mode when that is heard of first', async () => {
  const scene = await start()
  const { game } = scene
  await scene.fight()
  const whereabouts = game.gateway.whereabouts.bind(game.gateway)
  game.gateway.whereabouts = () => {
    game.gateway.whereabouts = whereabouts
    const answer = whereabouts()
    CHOSEN['the trigger'](scene)
    return answer
  }
  await scene.expectPaid()
})

test('once the fight is over, or Dread has been banished, leaving is free again', async () => {
  const scene = await start()
  await scene.fight()
  scene.game.depthsStore.world.core.floors[0].monsters.length = 0
  await scene.alex.wait(6)
  await scene.hunt()
  scene.game.dread.banish()
  await scene.alex.wait(0.25)
  CHOSEN['the trigger'](scene)
  await scene.expectFree()
})

test('opting out and straight in again does not end a hunt for nothing', async () => {
  const scene = await start()
  await scene.hunt()
  for (const isOn of [true, false]) scene.player.choose({ type: 'opt-out', isOn })
  await scene.expectPaid()
  expect(scene.player.pose).toEqual(scene.alex.home)
})

test('they are warned once, told the price, and can walk back from the hub for their pack', async () => {
  const scene = await start()
  const { game, alex, spot } = scene
  await scene.fight()
  await alex.wait(3)
  expect(alex.chat.match(/your pack stays behind/g)).toHaveLength(1)
  CHOSEN['the trigger'](scene)
  await scene.expectPaid()
  expect(alex.chat).toMatch(/You fled.* Your pack stayed in your corpse, which from there is \d+ tiles/)
  game.depthsStore.world.core.floors[0].monsters.length = 0
  await alex.enter()
  expect([isInHub(alex.state), alex.hasFloor]).toEqual([true, true])
  await alex.walkTo(spot)
  await alex.touch(`container ${alex.state.corpse.id}`)
  expect(alex.state.pack).toEqual(PACK)
})

test('someone who logged out is told when they are back, after a restart too, and only once', async () => {
  const scene = await start()
  const { game, alex, player } = scene
  await scene.fight()
  player.leave()
  await alex.wait(1)
  await game.stop()
  await game.restart()
  for (let joins = 0; joins < 2; joins++) {
    player.join()
    await alex.wait(3)
    player.leave()
  }
  expect(alex.chat.match(/You fled/g)).toHaveLength(1)
  await scene.expectPaid()
})
