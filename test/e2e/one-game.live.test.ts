import { expect } from 'vitest'
import { pointAt } from '../../dist/depths/play/layout.js'
import { chatOf, click, reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { DEPTHS, isIn, press, touch, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { GROUND } from '../live/world.ts'
import { EMPTY, hubOf, isAt, wayTo } from '../depths/play/arranging.ts'

const ALTAR = [0, 0, -2]
const SETTINGS = {
  dread: { onCatch: 'drag', encounter: { waitSeconds: 1, creepSpeed: 4, lingerSeconds: 1, stareDownSeconds: 2 } },
  depths: { ...EMPTY, maze: { chutes: 0 } },
}

const lifeOf = ({ bot, position }) => ({
  position,
  health: bot.health,
  gameMode: bot.game.gameMode,
  items: bot.inventory.items().map(({ slot, name, count }) => `${slot}: ${count} ${name}`),
})

test(
  'a catch wakes in the Depths, is hunted there, and gets home as they were',
  { timeout: 240_000 },
  async ({ openWorld }) => {
    const world = await openWorld(withDungeons)
    const alex = delverOf(await world.join('Alex', { x: 3, z: 7 }))
    await world.run('give Alex diamond 5')
    await until('their things', () => alex.bot.inventory.items().length === 1)
    const life = lifeOf(alex)
    const plugin = await world.startPlugin(SETTINGS, { depthsSeed: 'one game' })
    const rules = plugin.depths.simulation.world
    await until('the dungeons to open', () => plugin.dungeons.offered().length > 0)

    await reads(alex, /Opt out at any time/)
    const [from, heardAtMs] = [alex.messages.length, []]
    alex.bot.on('message', () => (heardAtMs[chatOf(alex, from).length - 1] ??= performance.now()))
    await world.force(alex, 'spawn')
    await reads(alex, /its catch is a dungeon death/)
    expect(chatOf(alex, from).slice(0, 3)).toEqual([
      expect.stringContaining('Dread has dragged you into the Depths'),
      expect.stringMatching(/the altar in the hub.*\[Light the way]/),
      expect.stringContaining('dungeon death'),
    ])
    // They are sent 5 s apart, and the first waits behind the building of the maze.
    expect(Math.min(heardAtMs[1] - heardAtMs[0], heardAtMs[2] - heardAtMs[1])).toBeGreaterThan(2500)
    const state = rules.core.players[alex.uuid]
    await alex.arrivesAt(state)
    const way = wayTo(rules, state, isAt(hubOf(1)))
    expect([await isIn(world, alex, DEPTHS), way.length >= 12, alex.bot.health]).toEqual([true, true, 20])

    const hunt = async (index) => {
      // With their back to the way out, where there is room for it.
      const [here, next] = [alex.position, pointAt(way[0])]
      await alex.bot.lookAt(here.offset(here.x - next.x, 1.6, here.z - next.z), true)
      await alex.bot.waitForTicks(4)
      await world.force(alex, 'spawn')
      return alex.nextSighting(index)
    }
    const { entity, at } = await hunt(1)
    expect([at.y, alex.blockAt(at.x, at.y, at.z)]).toEqual([alex.position.y, 'air'])
    await alex.lookAt(entity)
    expect((await world.nextEvent('encounterEnd', 1)).reason).toBe('stared-down')

    // Or their first Egg would save them.
    state.pack = []
    await hunt(2)
    await reads(alex, /Killed by Dread/)
    await alex.arrivesAt(hubOf(1))
    expect(alex.bot.health).toBe(20)

    await touch(alex, pointAt(hubOf(1), ALTAR), 'use')
    await press(alex, 'Go home')
    await expect.poll(() => lifeOf(alex), { timeout: 30_000 }).toEqual(life)
    await trigger(alex, '/trigger dread', /Leaderboard/)
    expect(await click(alex, 'Leaderboard', /\[Menu]/)).toMatch(
      /Encounters survived \(you: 1, #1\)\s+#1 Alex 1\s+Deepest level \(you: 1, #1\)/,
    )
    await plugin.stop()
    expect([await world.entities(), world.troubles()]).toEqual([[], []])
  },
)

test('someone who leads an animal is hurt instead, and someone beside them is still dragged', async ({ openWorld }) => {
  const world = await openWorld(withDungeons)
  const [alex, bea] = [await world.join('Alex', { x: 0, z: 0 }), await world.join('Bea', { x: 6, z: 0 })]
  const ints = alex.uuid
    .replaceAll('-', '')
    .match(/.{8}/g)
    .map((hex) => parseInt(hex, 16) | 0)
  await world.run(`summon cow 3 ${GROUND} 3 {NoAI:1b,leash:{UUID:[I;${ints.join()}]}}`)
  const plugin = await world.startPlugin(SETTINGS)
  await until('the dungeons to open', () => plugin.dungeons.offered().length > 0)

  await world.force(alex, 'spawn')
  await until('Alex to be hurt', () => alex.bot.health === 12)
  await world.force(bea, 'spawn')
  await reads(bea, /Dread has dragged you/)
  expect([await isIn(world, alex, DEPTHS), await isIn(world, bea, DEPTHS), bea.bot.health]).toEqual([false, true, 20])
})
