import { expect } from 'vitest'
import { bearingOf } from '../live/client.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'

test('only the victim hears a fake-out, from near them and in their dimension', async ({ world }) => {
  const nether = { dimension: 'minecraft:the_nether' }
  const victim = await world.join('Steve', { x: 900, z: -900, ...nether })
  const beside = await world.join('Alex', { x: 905, z: -900, ...nether })
  const faraway = await world.join('Kai', { x: 0, z: 0 })
  const { dread } = await world.startPlugin({ dread: { fakeOuts: { glimpseShare: 0 } } })

  await world.force(victim, 'fakeOut')
  expect(await world.nextEvent('fakeOut')).toMatchObject({ kind: 'sound', player: { uuid: victim.uuid } })
  await until('it to be over', () => dread.status(victim.uuid).blocker === 'cooldown' && victim.sounds.length > 0)

  for (const { position, heardFrom } of victim.sounds) expect(position.distanceTo(heardFrom)).toBeLessThan(15)
  expect(beside.sounds).toEqual([])
  expect(faraway.sounds).toEqual([])
  expect(victim.sightings).toEqual([])
})

test('a glimpse stands 8 to 15 blocks off to one side, and goes without a trace', async ({ world }) => {
  const steve = await world.join('Steve', { x: -700, z: 40, yaw: -90 })
  await world.startPlugin({ dread: { fakeOuts: { glimpseShare: 1 } } })
  await world.force(steve, 'fakeOut')

  const { distance, degrees } = bearingOf(await steve.nextSighting())
  expect(distance).toBeGreaterThanOrEqual(8)
  expect(distance).toBeLessThanOrEqual(15)
  expect(degrees).toBeGreaterThan(29)
  expect(degrees).toBeLessThan(76)

  await until('it to go', () => steve.figures.length === 0)
  await until('the server to forget it', async () => (await world.entities()).length === 0)
  expect({ health: steve.bot.health, drops: steve.drops, effects: steve.effects }).toEqual({
    health: 20,
    drops: [],
    effects: [],
  })
  expect(world.eventsOf('spawn')).toEqual([])
})
