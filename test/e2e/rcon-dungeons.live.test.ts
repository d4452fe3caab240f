// Both dungeons with no bot. `DREAD_TEST_TRANSPORT=rcon` runs their longer tests over RCON too.
import { expect } from 'vitest'
import { pointAt } from '../../dist/depths/play/layout.js'
import { addMonster, EMPTY, hubOf, isAt, wayTo } from '../depths/play/arranging.ts'
import { chatOf, reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { DEPTHS, isIn, press, touch } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { Walker } from '../vaults/play/walker.ts'

const OVER_RCON = { transport: 'rcon', dungeons: true }
const ENTER = '/trigger dread set 90'
const HOME = { x: 3, z: 7 }
const ALTAR = [0, 0, -2]

const isAtHome = ({ bot, position }) =>
  bot.game.gameMode === 'survival' && position.x === HOME.x + 0.5 && position.z === HOME.z + 0.5

test('a player fights in the Depths, and stays there while the world changes transport', async ({ openWorld }) => {
  const world = await openWorld(OVER_RCON)
  const alex = delverOf(await world.join('Alex', HOME))
  const start = (transport) => {
    world.transport = transport
    return world.startPlugin({ depths: { ...EMPTY, maze: { chutes: 0 } } }, { depthsSeed: 'test' })
  }
  const opensPack = async () => {
    const from = alex.messages.length
    await press(alex, 'Pack')
    await reads(alex, /Egg of Sanctuary/, from)
  }
  const rules = (await start('rcon')).depths.simulation.world
  await trigger(alex, ENTER, /Light the way back/)
  await alex.arrivesAt(hubOf(1))

  const state = rules.core.players[alex.uuid]
  const way = wayTo(rules, state, (_, steps) => steps >= 4)
  await alex.sprint([state, ...way].map((spot) => pointAt(spot)))
  await until('the rules to follow', () => isAt(way.at(-1))(state))
  addMonster(rules, state, { attack: 0 })
  await until('the monster', () => alex.sees('husk').length > 0)
  await until('it to die', async () => {
    for (const hitbox of alex.sees('interaction')) alex.bot.attack(hitbox)
    await alex.bot.waitForTicks(10)
    return alex.sees('husk').length === 0
  })
  await alex.sprint([state, ...wayTo(rules, state, isAt(hubOf(1)))].map((spot) => pointAt(spot)))
  await until('the rules to follow', () => isAt(hubOf(1))(state))
  expect(Object.keys(alex.bot.players)).toEqual(['Alex'])
  expect(chatOf(alex).join('\n')).not.toMatch(/not running/)

  await world.plugin.stop()
  await press(alex, 'Pack')
  await reads(alex, /Dread is not running/)
  for (const transport of ['bot', 'rcon']) {
    const { dungeons } = await start(transport)
    await until('them to resume', () => dungeons.playersIn('depths').length === 1)
    await opensPack()
    if (transport === 'bot') await world.plugin.stop()
  }
  await touch(alex, pointAt(hubOf(1), ALTAR), 'use')
  await press(alex, 'Go home')
  await until('them to be home', () => isAtHome(alex))
  expect(world.troubles()).toEqual([])
})

test('a vault is solved turn for turn while another RCON client wipes one reply in four', async ({ openWorld }) => {
  const world = await openWorld(OVER_RCON)
  const alex = new Walker(await world.join('Alex', HOME))
  await world.startPlugin()
  await world.sandbox.crossTalk({ command: 'time query day', lands: 'instead', every: 4 })
  await alex.enter('First Steps')
  await alex.walk('down', 'down', 'right', 'up', 'up', 'right', 'right', 'right', 'down')
  await alex.walk('right', 'right', 'right', 'right', 'up', 'right', 'down', 'down')
  await reads(alex.client, /You solved First Steps in 17 turns/)
  await until('them to be home', () => isAtHome(alex.client))
  expect(world.troubles()).toEqual([])
})

test('a narrowed border closes the dungeons until the settings give its centre', async ({ openWorld }) => {
  const world = await openWorld(OVER_RCON)
  const centre = { x: 20_000, z: -9000 }
  const alex = await world.join('Alex', centre)
  for (const change of [`center ${centre.x} ${centre.z}`, 'set 1000']) await world.run(`worldborder ${change}`)
  await world.startPlugin({ depths: EMPTY })
  await trigger(alex, ENTER, /its centre must also be in the settings/)
  expect(world.troubles()).toMatchObject([{ message: expect.stringContaining('Set server.rcon.borderCentre') }])

  await world.plugin.stop()
  await world.startPlugin({ depths: EMPTY, server: { rcon: { ...world.serverSettings.rcon, borderCentre: centre } } })
  await trigger(alex, ENTER, /Light the way back/)
  await until('them to arrive', () => alex.position.y > 200)
  expect(await isIn(world, alex, DEPTHS)).toBe(true)
  expect(Math.hypot(alex.position.x - centre.x, alex.position.z - centre.z)).toBeLessThan(500)
})
