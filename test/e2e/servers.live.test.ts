import { expect } from 'vitest'
import { click } from '../live/chat.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { BOT, GROUND } from '../live/world.ts'

const HASTY = { waitSeconds: 0, creepSpeed: 4, lingerSeconds: 0 }

/** Everything that the bot does: a count, a menu, a far survey, a chase, torches, a catch and the clearing up. */
async function expectWholeHaunting(world) {
  const steve = await world.join('Steve', { x: 900, z: 900 })
  await world.run(`setblock 901 ${GROUND} 897 torch`)
  await world.startPlugin({ dread: { encounter: { ...HASTY, firstBreathSeconds: 0, distance: { min: 5 } } } })
  await world.mine(steve, 'dirt')
  await click(steve, 'Choose', /\[Help]/)
  await until('the block to be counted', () => world.blocksCounted(steve) === 1)

  await world.force(steve, 'spawn')
  await until('a blue torch', () => steve.blockAt(901, GROUND, 897) === 'soul_torch')
  expect(await world.nextEvent('encounterEnd')).toMatchObject({ reason: 'caught' })
  await until('the damage and the torch', () => steve.bot.health === 12 && steve.blockAt(901, GROUND, 897) === 'torch')
  expect(steve.sounds).not.toEqual([])
  expect(await world.entities()).toEqual([])
  expect(world.plugin.store.memory.journal.size).toBe(0)
  expect(world.troubles()).toEqual([])
}

test.concurrent.for([true, false])(
  'with command feedback %s it works, and leaves the rule alone',
  async (isOn, { world }) => {
    await world.run(`gamerule sendCommandFeedback ${isOn}`)
    await expectWholeHaunting(world)
    expect((await world.run('gamerule sendCommandFeedback')).result).toBe(Number(isOn))
  },
)

test.concurrent('on Paper it gets past a plugin that has replaced tp and kill', async ({ openWorld }) => {
  const world = await openWorld({ paper: true, replaced: ['tp', 'kill', 'gamemode'] })
  await expectWholeHaunting(world)
  expect(world.commands().filter((command) => !/^(minecraft:|trigger )/.test(command))).toEqual([])
})

test.concurrent(
  "on a lagging server it keeps the server's time, and an encounter runs its course",
  async ({ world }) => {
    await world.run('tick rate 8')
    await expectWholeHaunting(world)
    const gameTime = async () => (await world.run('time query gametime')).result
    const [before, own, after] = [await gameTime(), world.plugin.server.time().gameTime, await gameTime()]
    expect(own).toBeGreaterThan(before - 40)
    expect(own).toBeLessThan(after + 40)
  },
)

test.concurrent("at the world's edge, with the longest names, a scare plays out", async ({ openWorld }) => {
  const username = BOT.padEnd(16, '_')
  const world = await openWorld({ paper: true, operators: [username] })
  const edge = -29_999_960
  const player = await world.join('SixteenLetters__', { x: edge, z: edge })
  await world.run(
    `fill ${edge - 9} ${GROUND} ${edge - 9} ${edge + 9} ${GROUND + 1} ${edge - 1} dead_bubble_coral_wall_fan[waterlogged=false]`,
  )
  const { server } = await world.startPlugin({ server: { username }, dread: { encounter: HASTY } })
  for (const place of [
    { dimension: `long:${'d'.repeat(200)}`, position: { x: 0, y: 0, z: 0 } },
    { dimension: 'minecraft:overworld', position: { x: 0, y: 1e12, z: 900 } },
  ]) {
    expect(await server.survey(place, 'routine')).toBeUndefined()
  }
  await world.force(player, 'spawn')
  expect(await world.nextEvent('encounterEnd')).toMatchObject({ reason: 'caught' })
  expect(await world.entities()).toEqual([])
  expect(world.troubles()).toEqual([])
})
