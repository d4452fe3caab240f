import { expect } from 'vitest'
import { groundDistance } from '../../dist/core/space.js'
import { pointAt } from '../../dist/depths/play/layout.js'
import { floorOf, hallOf, mazeOf } from '../../dist/depths/rules/index.js'
import { addMonster, hubOf, isAt, spotOf, wayTo } from '../depths/play/arranging.ts'
import { reads, trigger } from '../live/chat.ts'
import { delverOf } from '../live/delver.ts'
import { press, touch, withDungeons } from '../live/dungeon.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'

const SANDBOXES = { bot: withDungeons, rcon: { transport: 'rcon', dungeons: true } }
const DAY_MS = 86_400_000
const DEPTHS = {
  // Only a guardian appears by itself.
  population: { checkMs: DAY_MS },
  chests: { quota: 0 },
  hazards: { trapChance: 0, lingerMs: DAY_MS },
  maze: { chutes: 0 },
  players: { healingMs: DAY_MS },
  // A busy test machine is slower to step aside than a player.
  monsters: { telegraphMs: 3000 },
}

test.for(['bot', 'rcon'])(
  'over %s, a blow is dodged, a shot lands, and a guardian is beaten',
  { timeout: 240_000 },
  async (transport, { openWorld }) => {
    const world = await openWorld(SANDBOXES[transport])
    const alex = delverOf(await world.join('Alex', { x: 3, z: 7 }))
    const flames = []
    const bars = []
    alex.bot._client.on('world_particles', (puff) => puff.particle.type === 'flame' && flames.push(puff))
    alex.bot._client.on('action_bar', ({ text }) => bars.push(text.value))
    const shows = (text) => until(`"${text}" on the action bar`, () => bars.some((bar) => bar.includes(text)))
    const { depths } = await world.startPlugin({ depths: DEPTHS }, { depthsSeed: 'test' })
    const rules = depths.simulation.world
    await trigger(alex, '/trigger dread set 90', /Light the way back/)
    await alex.arrivesAt(hubOf(1))
    const state = rules.core.players[alex.uuid]
    const goTo = async (tile) => {
      await alex.sprint([state, ...wayTo(rules, state, isAt(tile))].map((spot) => pointAt(spot)))
      await until('the rules to follow', () => isAt(tile)(state))
    }
    const putAt = async (spot) => {
      Object.assign(state, spotOf(spot))
      depths.visitOf(alex.uuid).place()
      await alex.arrivesAt(spot)
    }
    const tagOf = (mob) => JSON.stringify(alex.sees(mob)[0]?.metadata[2] ?? '')

    // A zombie marks Alex's tile, and they step back out of it.
    const [back, here, ahead] = wayTo(rules, state, (_, steps) => steps >= 6).slice(-3)
    await goTo(here)
    addMonster(rules, ahead, { attack: 10 })
    await until('flames', () => flames.length > 0)
    await goTo(back)
    expect(groundDistance(flames[0], pointAt(here)), 'on their tile').toBeLessThan(1.5)
    expect(groundDistance(flames[0], pointAt(ahead)), 'in front of them').toBeLessThan(3.5)
    await shows('The Zombie is about to strike')
    await shows('It misses.')
    expect([alex.health(), tagOf('husk')]).toEqual(['Health 100/100', expect.stringContaining('Zombie 20/20')])
    floorOf(rules, 1).monsters.length = 0

    // A slinger hits them from across a room.
    const hall = hallOf(mazeOf(rules), 10)
    const upstairs = hallOf(mazeOf(rules), 1)
    await putAt(upstairs)
    addMonster(rules, { ...upstairs, x: upstairs.x - 1, y: upstairs.y - 1 }, { creature: 'slinger', attack: 10 })
    await shows('The Slinger takes aim')
    await until('the shot', () => alex.heard('entity.arrow.shoot').length > 0 && alex.health() !== 'Health 100/100')
    floorOf(rules, 1).monsters.length = 0

    const ladder = mazeOf(rules)
      .connectorsWithin(hubOf(10), 24)
      .find(({ kind, toLevel }) => kind === 'ladder' && toLevel === 11)
    state.equipped = { weapon: { item: 'bow', grade: 65 }, armour: { item: 'midnight_armour', grade: 65 } }
    state.record.deepestLevel = 10
    await putAt(ladder)
    await reads(alex, /The Gaoler holds every way down from here. Its hall is \d+ tiles/)
    await putAt(hall)
    await until('the guardian', () => tagOf('vindicator').includes('Gaoler') && /Gaoler \d+\/\d+/.test(alex.health()))
    await shows('The Gaoler')
    await until('it to fall', async () => {
      const [body] = alex.sees('vindicator')
      const hitbox = body && alex.sees('interaction').find(({ position }) => position.distanceTo(body.position) < 0.1)
      if (hitbox) alex.bot.attack(hitbox)
      await alex.bot.waitForTicks(10)
      return state.passed.includes(10)
    })
    await reads(alex, /every altar now has a shortcut to level 11/)

    state.banked = 10
    await putAt(hubOf(10))
    await touch(alex, pointAt(hubOf(10), [0, 0, -2]), 'use')
    // Both blessings have that button, so the whole panel has to have come.
    await reads(alex, /\[The Catacombs \(11\)]/)
    await press(alex, 'Raise for 10')
    await reads(alex, /Your Grit rises to 1/)
    await press(alex, 'The Catacombs (11)')
    await alex.arrivesAt(hubOf(11))
    expect(world.troubles()).toEqual([])
  },
)
