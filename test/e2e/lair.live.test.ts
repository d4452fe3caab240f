import { Vec3 } from 'vec3'
import { expect } from 'vitest'
import { Hall } from '../../dist/depths/play/lair/hall-blocks.js'
import { mouthOf } from '../../dist/depths/play/lair/mouth.js'
import { pointAt } from '../../dist/depths/play/layout.js'
import { HUB, mazeOf } from '../../dist/depths/rules/index.js'
import { EMPTY, hubOf, isAt, wayTo } from '../depths/play/arranging.ts'
import { chatOf, reads } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { DEPTHS, isIn, press, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'

const HALL = new Hall(pointAt(hubOf(50)))
const SETTINGS = {
  dread: { onCatch: 'drag', encounter: { waitSeconds: 1, creepSpeed: 4, lingerSeconds: 1 } },
  depths: { ...EMPTY, maze: { chutes: 0 } },
}

async function open(openWorld, transport, names) {
  const world = await openWorld((folder) => ({ ...withDungeons(folder), transport }))
  const clients = []
  for (const [index, name] of names.entries()) {
    clients.push(delverOf(await world.join(name, { x: 3 + 20 * index, z: 7, yaw: -90 * index })))
  }
  const plugin = await world.startPlugin(SETTINGS, { depthsSeed: 'one game' })
  await until('the dungeons to open', () => plugin.dungeons.offered().length > 0)
  return { world, plugin, clients, rules: plugin.depths.simulation.world }
}

for (const transport of ['bot', 'rcon']) {
  test(
    `${transport}: a friend goes down after a catch, and both come home`,
    { timeout: 180_000 },
    async ({ openWorld }) => {
      const { world, clients, rules } = await open(openWorld, transport, ['Alex', 'Sam'])
      const [alex, sam] = clients
      const homes = clients.map(({ position }) => position.clone())
      await world.force(alex, 'spawn')
      await reads(sam, /Dread has dragged Alex into the Depths, to level 1/)
      const woke = { ...rules.core.players[alex.uuid] }
      await press(sam, 'Go after them')
      await sam.arrivesAt(woke)
      await reads(alex, /Sam has found you/)

      const way = wayTo(rules, woke, isAt(HUB)).map((spot) => pointAt(spot))
      await Promise.all(clients.map((client) => client.sprint(way)))
      await reads(alex, /Sam brought you out/)
      await until('both to be home', () => clients.every(({ position }, at) => position.distanceTo(homes[at]) < 3))
      expect([await isIn(world, sam, DEPTHS), world.troubles()]).toEqual([false, []])
    },
  )

  test(
    `${transport}: in the lair a look holds Dread, and its third catch is a dungeon death`,
    { timeout: 180_000 },
    async ({ openWorld }) => {
      const { world, plugin, clients, rules } = await open(openWorld, transport, ['Alex'])
      const [alex] = clients
      const mouth = mouthOf(mazeOf(rules))
      expect(await plugin.depths.admit(alex.uuid, mouth)).toBeUndefined()
      rules.core.players[alex.uuid].pack = []
      await press(alex, 'Go down to it')
      await until('the hall', () => HALL.holds(alex.position))
      const { entity } = await alex.nextSighting(0)
      const first = entity.position.clone()
      await alex.lookAt(entity)
      await reads(alex, /It cannot move while anyone watches/)
      await until('it to be behind them', () => entity.position.distanceTo(first) > 0.5)
      expect(entity.position.distanceTo(alex.position)).toBeGreaterThan(5)
      await until('its bar to fall', () => alex.bot.bossBars[0].health < 1)

      await alex.bot.lookAt(alex.position.plus(new Vec3(0, -5, 0.1)), true)
      await until('a catch', () => chatOf(alex).some((line) => line.includes('It caught you')))
      await reads(alex, /Killed by Dread/)
      await until('the maze', () => !HALL.holds(alex.position))
      await until('no figure', async () => (await world.figures()).length === 0)
      expect([alex.bot.health, world.troubles()]).toEqual([20, []])
    },
  )
}
