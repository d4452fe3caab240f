import { once } from 'node:events'
import fs from 'node:fs'
import { Vec3 } from 'vec3'
import { expect, vi } from 'vitest'
import { pointAt } from '../../dist/depths/play/layout.js'
import { Relay } from '../../dist/sandbox/relay.js'
import { chatOf, reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { press, touch, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { sleep, until } from '../live/waiting.ts'
import { EMPTY, hubOf, isAt, wayTo } from '../depths/play/arranging.ts'
import { fullPack } from '../depths/play/full-pack.ts'
import { Walker } from '../vaults/play/walker.ts'

const partsOf = (json) => [json, ...(json.extra ?? []).flatMap(partsOf)]
const commandOf = (client, label) =>
  client.messages.flatMap(({ json }) => partsOf(json)).findLast(({ text }) => text === `[${label}]`).clickEvent.value

test('on a slow server, a player without rights sorts a full pack and waits out turns, and is not kicked', async ({
  openWorld,
}) => {
  const world = await openWorld(withDungeons)
  fs.mkdirSync(world.data, { recursive: true })
  const loot = JSON.parse(fs.readFileSync(new URL('../../world-data/loot.json', import.meta.url), 'utf8'))
  fs.writeFileSync(
    `${world.data}/loot.json`,
    JSON.stringify({ ...loot, rewards: [{ item: 'diamond', count: 1, price: 10 }] }),
  )
  const [alex, bea] = [delverOf(await world.join('Alex')), new Walker(await world.join('Bea'))]
  const plugin = await world.startPlugin({ depths: EMPTY })
  await until('the dungeons to open', () => plugin.dungeons.offered().length === 2)
  await Promise.all([trigger(alex, '/trigger dread set 90', /Light the way back/), bea.enter('First Steps')])
  await alex.arrivesAt(hubOf(1))
  await world.run('tick rate 5')

  async function sortPack() {
    const state = Object.assign(plugin.depths.simulation.player(alex.uuid), { pack: fullPack() })
    const click = async (label, answer) => {
      const from = alex.messages.length
      await press(alex, label)
      return reads(alex, answer, from)
    }
    await click('Pack', /\[Bank all]/)
    await click('Equip the best', /You equip the Shield \+2/)
    await click('Bank all', /You bank 210 treasure/)
    await touch(alex, pointAt(hubOf(1), [0, 0, -2]), 'use')
    await reads(alex, /\[Buy x21]/)
    const buy = commandOf(alex, 'Buy')
    alex.bot.chat(buy)
    await sleep(200)
    alex.bot.chat(buy)
    await reads(alex, /You buy diamond x1/)
    await trigger(alex, buy, /counted once already/)
    expect(state.claims).toHaveLength(1)
    // The last of those clicks may still be unread, and until it is the server refuses the next.
    await trigger(alex, commandOf(alex, 'Buy x20'), /You buy diamond x20/)
    await press(alex, 'Go home')
    await until(
      'the diamonds',
      () => alex.bot.inventory.count(alex.bot.registry.itemsByName.diamond.id) === 21,
      120_000,
    )
  }

  // As commands, this many would be a kick.
  async function waitOutTurns() {
    for (let turn = 1; turn <= 25; turn++) {
      await touch(bea.client, bea.point(0, 0), 'use')
      await vi.waitFor(() => expect(bea.turn).toBe(turn), { timeout: 30_000 })
      await sleep(500)
    }
    await press(bea.client, 'Wait 5')
    await until('turn 30', () => bea.turn === 30)
  }

  await Promise.all([sortPack(), waitOutTurns()])
  expect([alex.bot._client.ended, bea.bot._client.ended]).toEqual([false, false])
  expect([...chatOf(alex), ...chatOf(bea.client)].join()).not.toContain('Rest a few seconds')

  // One who clicks on regardless is warned first, and then really is kicked.
  const kicked = once(bea.bot, 'kicked')
  while (!bea.bot._client.ended) {
    await press(bea.client, 'Wait')
    await sleep(500)
  }
  expect(JSON.stringify(await kicked)).toContain('disconnect.spam')
  expect(chatOf(bea.client).join()).toContain('Rest a few seconds')
})

test('with Dread 120 ms from a slow server, a sprinter is not pulled back, and keeps the move cooldown', async ({
  openWorld,
  onTestFinished,
}) => {
  const world = await openWorld(withDungeons)
  const server = world.serverSettings
  const route = server.rcon ?? server
  const relay = await Relay.open(route.port, 120)
  route.port = relay.port
  onTestFinished(() => relay.close())
  const alex = delverOf(await world.join('Alex'))
  const plugin = await world.startPlugin({ server, depths: { ...EMPTY, maze: { chutes: 0 } } })
  await until('the dungeons to open', () => plugin.dungeons.offered().length === 2)
  await trigger(alex, '/trigger dread set 90', /Light the way back/)
  await alex.arrivesAt(hubOf(1))
  await world.run('tick rate 5')

  const { simulation } = plugin.depths
  const state = simulation.player(alex.uuid)
  const { onEvents } = simulation
  const times = { moved: [], turned: [] }
  simulation.onEvents = (events) => {
    for (const { type } of events) times[type]?.push(simulation.world.core.clockMs)
    onEvents(events)
  }
  // Out and back, so that the second half is over ground that is already built.
  const way = wayTo(simulation.world, hubOf(1), (_, taken) => taken === 12)
  const { timesMoved } = alex.screen
  for (const spot of way) {
    await until('a floor ahead', () => alex.bot.blockAt(new Vec3(0, -1, 0).add(pointAt(spot)))?.boundingBox === 'block')
    await alex.sprint([pointAt(spot)])
  }
  await alex.sprint(way.toReversed().map((spot) => pointAt(spot)))
  await until('the rules to have them back', () => isAt(way[0])(state))

  expect(alex.screen.timesMoved).toBe(timesMoved)
  expect(times.moved.length).toBeGreaterThan(12)
  expect(times.turned.length).toBeGreaterThan(0)
  expect(Math.min(...times.moved.slice(1).map((ms, index) => ms - times.moved[index]))).toBeGreaterThanOrEqual(500)
})
