import { expect, test } from 'vitest'
import { cellOf, shifted } from '../../../../src/core/space.js'
import { DIRECTIONS, stepFrom } from '../../../../src/dungeon/common/grid.js'
import { mazeOf } from '../../../../src/dungeon/depths/index.js'
import { pointAt, pointOn } from '../../../../src/plugin/dungeons/depths/layout.js'
import { addLock, addMonster, addTrap, doorNear, hubOf, isAt, spotOf, wayTo } from './arranging.ts'
import { depths, SPRINT, WALK } from './delving.ts'

const longWay = (world, steps = 50) =>
  wayTo(world, hubOf(1), (spot, taken) => taken >= steps && !mazeOf(world).connectorAt(spot))
const middles = (way) => way.map((spot) => pointAt(spot))
/** From the middle of one edge straight to the next, which takes every bend on the diagonal. */
const cuttingCorners = (way) => [
  ...way.map((to, index) =>
    pointAt(to, [2 * ((way[index - 1]?.x ?? 0) - to.x), 0, 2 * ((way[index - 1]?.y ?? 0) - to.y)]),
  ),
  pointAt(way.at(-1)),
]

test.each([
  ['walks', middles, WALK],
  ['sprints', middles, SPRINT],
  ['sprints and jumps', middles, 7.1],
  ['sprints on the diagonal, cutting every corner', cuttingCorners, SPRINT],
  ['sprints with 0.4 s of every 0.6 s held up', cuttingCorners, SPRINT, (tick) => tick % 12 < 8],
  ['sprints with stalls of 1.5 s', cuttingCorners, SPRINT, (tick) => tick % 37 < 30],
  ['sprints with stalls of 4 s', cuttingCorners, SPRINT, (tick) => tick % 123 < 80],
])('one who %s is never pulled back', async (_, pointsOf, speed, isStalled) => {
  for (const seed of ['a', 'b', 'c']) {
    const { enter, world } = depths({ seed, rules: { maze: { chutes: 0 } } })
    const alex = await enter('Alex')
    const way = longWay(world())
    await alex.travel(pointsOf(way), speed, isStalled)
    await alex.wait(2)
    expect([alex.timesMoved, spotOf(alex.state)]).toEqual([0, way.at(-1)])
  }
})

test('nor is one whose position reaches the bot late', async () => {
  const { game, enter, world } = depths()
  const alex = await enter('Alex')
  game.server.link.latencyTicks = 25
  const way = longWay(world())
  await alex.travel(cuttingCorners(way))
  await alex.wait(4)
  expect([alex.timesMoved, spotOf(alex.state)]).toEqual([0, way.at(-1)])
})

test('nor one who runs tight rings round a pillar', async () => {
  const alex = await depths().enter('Alex')
  const ring = [
    [1, 0, 1],
    [3, 0, 1],
    [3, 0, 3],
    [1, 0, 3],
  ].map((offset) => pointAt(hubOf(1), offset))
  await alex.travel(Array.from({ length: 30 }, () => ring).flat())
  expect(alex.timesMoved).toBe(0)
})

test('one who outruns the cooldown for good is pulled back, told why, and looks where they did', async () => {
  const { enter, world } = depths()
  const alex = await enter('Alex')
  alex.player.look(123, -20)
  await alex.travel(middles(longWay(world())), 2.5 * SPRINT)
  await alex.wait(0.25)
  expect(alex.timesMoved).toBe(1)
  expect(alex.player.pose).toMatchObject({ position: pointAt(alex.state), yaw: 123, pitch: -20 })
  expect(alex.screen.actionBar).toContain('faster than a sprint')
})

test('a pearl over a wall is undone', async () => {
  const { enter, world } = depths()
  const alex = await enter('Alex')
  const beyondWall = (spot) =>
    DIRECTIONS.map((way) => ({ level: 1, ...stepFrom(spot, way) })).find(
      (next) => wayTo(world(), spot, isAt(next)).length > 5,
    )
  const here = wayTo(world(), hubOf(1), beyondWall).at(-1)
  await alex.walkTo(here)
  await alex.pearlTo(pointAt(beyondWall(here)))
  expect([alex.position, spotOf(alex.state)]).toEqual([pointAt(here), here])
  expect(alex.screen.actionBar).toContain('pull you back')
})

test.each([
  ['on to the roof', [0, 5, 0]],
  ['to the level below', [0, -6, 0]],
  ['far away', [400, 0, 0]],
])('a leap %s is undone, even after standing still', async (_, offset) => {
  const alex = await depths().enter('Alex')
  await alex.wait(10)
  await alex.pearlTo(shifted(alex.position, ...offset))
  expect(alex.position).toEqual(pointAt(hubOf(1)))
})

test('a locked door has bars, and whoever gets past them is pulled back', async () => {
  const { enter, world, stage } = depths()
  const alex = await enter('Alex')
  const { door, before, beyond } = doorNear(world(), hubOf(1))
  addLock(world(), door, { kind: 'door', side: door.side }, addMonster(world(), beyond, { creature: 'bat' }))
  await alex.walkTo(before)
  expect(stage.blockAt(cellOf(pointOn(door)))).toMatch(/^iron_bars/)
  await alex.travel([pointAt(beyond)])
  await alex.wait(0.25)
  expect([alex.position, spotOf(alex.state)]).toEqual([pointAt(before), before])
  expect(alex.screen.actionBar).toMatch(/locked.*glowing Bat/)
})

test('one who is immobilised is pulled back until it wears off, whether they walk or leap', async () => {
  const { enter, world } = depths({ rules: { statuses: { immobilisedMs: 6000 } } })
  const alex = await enter('Alex')
  const [snare, next] = longWay(world(), 5).slice(-2)
  addTrap(world(), snare, 'snare')
  await alex.walkTo(snare)
  await alex.travel([pointAt(next)])
  await alex.wait(0.25)
  expect(alex.position).toEqual(pointAt(snare))
  expect(alex.screen.actionBar).toContain('immobilised')
  await alex.pearlTo(pointAt(next))
  expect(alex.position).toEqual(pointAt(snare))
  await alex.wait(6)
  await alex.travel([pointAt(next)])
  expect(spotOf(alex.state)).toEqual(next)
})

test('a stall is no way over a trap', async () => {
  const { enter, world } = depths()
  const alex = await enter('Alex')
  const way = longWay(world(), 7)
  addTrap(world(), way[4], 'spikes')
  await alex.travel(middles(way), SPRINT, (tick) => tick > 30)
  expect(alex.chat).toContain('A trap: spikes!')
})
