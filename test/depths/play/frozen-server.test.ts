import { expect, test } from 'vitest'
import { addMonster } from './arranging.ts'
import { depths } from './delving.ts'

/** Alex is out in the maze. Real time passes as ever, and the server ticks at whatever rate `run` is given. */
async function start() {
  const { game, clock, enter, world } = depths()
  const alex = await enter('Alex')
  Object.assign(alex.state, { x: 9, y: 9 })
  // No reading of their position comes, or they would be walked back to the hub.
  game.server.link.latencyTicks = 1e6
  let gameTime = clock.gameTime
  let rate = 20
  game.bus.prependListener('worldTick', (time) => {
    gameTime += rate / 20
    time.gameTime = clock.gameTime = Math.floor(gameTime)
  })
  return {
    alex,
    world,
    /** Resolves to the health that they lost meanwhile. */
    async run(seconds, ticksPerSecond) {
      const before = alex.state.health
      rate = ticksPerSecond
      await alex.wait(seconds)
      return before - alex.state.health
    },
  }
}

test('a fight waits for a frozen server, and goes on a moment after it, with no blows made up', async () => {
  const { alex, world, run } = await start()
  addMonster(world(), alex.state)
  expect((await run(2, 20)) + (await run(2, 0))).toBeGreaterThan(0)
  expect(await run(40, 0)).toBe(0)
  expect(await run(0.9, 20)).toBe(0)
  // The blow that was under way is forgotten, so the first to land is one that they have been shown.
  expect(await run(1, 20)).toBeLessThanOrEqual(0)
  expect(await run(1.4, 20)).toBe(2)
})

test('poison does not work on through a freeze, or all at once after it', async () => {
  const { alex, world, run } = await start()
  await run(2, 0)
  const sinceMs = world().core.clockMs
  alex.state.nextPoisonMs = sinceMs + 1000
  alex.state.statuses.poisoned = { sinceMs, untilMs: sinceMs + 60_000 }
  expect([await run(20, 0), await run(1.5, 20)]).toEqual([0, 0])
  expect(await run(3, 20)).toBeGreaterThan(0)
})

test.each([5, 1])('at %d ticks a second a fight goes on at its full pace', async (ticksPerSecond) => {
  const { alex, world, run } = await start()
  addMonster(world(), alex.state)
  await run(10, ticksPerSecond)
  const slowly = alex.state.health
  const full = await start()
  addMonster(full.world(), full.alex.state)
  await full.run(10, 20)
  expect(slowly).toBeLessThan(100)
  expect(slowly).toBe(full.alex.state.health)
})
