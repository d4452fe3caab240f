import { Vec3 } from 'vec3'
import { expect } from 'vitest'
import { pointAt } from '../../dist/depths/play/layout.js'
import { HUB } from '../../dist/depths/rules/index.js'
import { EMPTY, isAt, wayTo } from '../depths/play/arranging.ts'
import { chatOf, reads } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { DEPTHS, isIn, press, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { enterLair, fightIn, HALL, playLair, seenBy, skipRound } from '../live/lair-fighter.ts'
import { until } from '../live/waiting.ts'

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
      const { world, plugin, clients } = await open(openWorld, transport, ['Alex'])
      const [alex] = clients
      await enterLair(plugin, clients)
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

  test(
    `${transport}: in the lair a friend frees a catch, two watchers hold the hunt, and the ending is earned`,
    { timeout: 240_000 },
    async ({ openWorld }) => {
      const { world, plugin, clients } = await open(openWorld, transport, ['Alex', 'Sam'])
      const bars = new Map(clients.map((client) => [client, []]))
      for (const [{ bot }, seen] of bars) bot._client.on('action_bar', ({ text }) => seen.push(text.value))
      const awarded = new Set()
      for (const { bot, name } of clients)
        bot._client.on('advancements', ({ advancementMapping }) => {
          if (advancementMapping.some(({ key }) => key === 'dread:haunting/lair')) awarded.add(name)
        })
      const wasShown = (client, start) => bars.get(client).some((bar) => bar.startsWith(start))
      const begins = (phase) =>
        until(`the ${phase}`, () => clients.every((each) => seenBy(each).phase === phase), 60_000)
      await enterLair(plugin, clients)
      const fight = fightIn(plugin)

      // They crouch side by side, and look at their feet until it has one of them.
      for (const client of clients) {
        await client.bot.look(0, -Math.PI / 2, true)
        playLair(client, () => ({ gait: 'sneak', watches: wasShown(client, 'It has') }))
      }
      const victim = await until('a catch', () => clients.find((each) => wasShown(each, 'It has you.')), 60_000)
      const friend = clients.find((each) => each !== victim)
      await reads(victim, new RegExp(`${friend.name} pulled you free`))
      await reads(friend, new RegExp(`You pulled ${victim.name} free`))
      expect(bars.get(friend)).toContain(`It has ${victim.name}. Crouch beside them to free them.`)
      await until('their chance to be kept', () => victim.screen.actionBar.endsWith('3 chances left'))

      for (const phase of ['listener', 'snuffer']) {
        await begins(phase)
        skipRound(fight)
      }
      await begins('hunt')
      await until('the hunt to be under way', () => fight.seconds > 3)
      const places = new Set()
      let huntSeconds = 0
      const isWon = () => {
        for (const { figures } of clients)
          if (figures[0]) places.add(`${figures[0].position.x} ${figures[0].position.z}`)
        huntSeconds = Math.max(huntSeconds, fight.seconds)
        return fight.phase === 'won'
      }
      await until('the end of the hunt', isWon, 90_000)
      expect(places.size).toBe(1)
      expect(huntSeconds, 'alone, it takes 40').toBeLessThan(30)

      // The one who was freed has only watched.
      await reads(friend, /Dread will leave you in peace for 24 hours of play/)
      expect(await reads(victim, /Others beat it/)).not.toContain('in peace')
      await until('the advancement, under the classic preset', () => awarded.size > 0)
      expect([...awarded]).toEqual([friend.name])
      await until('the maze', () => clients.every(({ position }) => !HALL.holds(position)))
      expect([await world.figures(), world.troubles()]).toEqual([[], []])
    },
  )
}
