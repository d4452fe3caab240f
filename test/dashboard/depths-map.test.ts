import { expect, test } from 'vitest'
import { pointAt } from '../../src/depths/play/layout.js'
import { floorOf, HUB, isInHub, mazeOf } from '../../src/depths/rules/index.js'
import { addChest, addLock, addMonster, doorNear, hubOf, wayTo } from '../depths/play/arranging.ts'
import { depths } from '../depths/play/delving.ts'
import { summon } from '../haunting/play/game.ts'
import { watching } from './watching.ts'

test('a level shows its players, monsters, locks and chests, and no other level does', async () => {
  const { game, enter, world } = depths()
  await enter('Alex')
  const { door } = doorNear(world(), hubOf(1))
  addLock(world(), door, { kind: 'door', side: door.side }, addMonster(world(), { level: 1, x: 7, y: 8 }))
  addMonster(world(), { level: 1, x: -9, y: 2 }, { health: 5 })
  addChest(world(), { level: 1, x: 20, y: -6 }, { 'no-such-item': 3 })
  addChest(world(), { level: 1, x: 500, y: 0 }, {})
  const { first } = watching(game)

  const edge = door.side === 'right' ? { x: door.x + 0.5, y: door.y } : { x: door.x, y: door.y + 0.5 }
  expect(await first('life', '/events/depths?level=1')).toMatchObject([
    { kind: 'chest', x: 20, y: -6, detail: 'no-such-item x3' },
    { kind: 'lock', ...edge, detail: expect.stringContaining('at 7, 8 has the key') },
    { kind: 'keeper', x: 7, y: 8 },
    { kind: 'monster', x: -9, y: 2, detail: 'health 5 of 20' },
    { kind: 'player', ...HUB, label: 'Alex' },
  ])
  expect(await first('life', '/events/depths?x=500')).toMatchObject([{ kind: 'chest', x: 500 }, { kind: 'player' }])
  expect(await first('life', '/events/depths?level=2')).toEqual([])
  expect((await first('frame')).depths).toEqual({ isOpen: true, levels: 50, occupied: [{ level: 1, players: 1 }] })
})

test("the plan has the maze's own walls, ladders and vault doors", async () => {
  const { game, world } = depths()
  const maze = mazeOf(world())
  const centre = { level: 4, x: -70, y: 40 }
  const { area, marks, ...edges } = await watching(game).first('plan', '/events/depths?level=4&x=-70&y=40')
  expect(area).toEqual({ x: -112, y: -16, width: 96, height: 96 })
  for (const side of ['right', 'down']) {
    const letterAt = (x, y) => maze.edge(4, { x: area.x + x, y: area.y + y }, side)[0]
    expect(edges[side]).toEqual(edges[side].map((row, y) => [...row].map((_, x) => letterAt(x, y)).join('')))
  }
  const ladders = maze.connectorsWithin(centre, 30).filter(({ kind, toLevel }) => kind === 'ladder' && toLevel === 5)
  for (const [kind, spots] of Object.entries({ down: ladders, vault: maze.vaultDoorsWithin(centre, 30) })) {
    expect(spots).not.toEqual([])
    for (const { x, y } of spots) expect(marks).toContainEqual(expect.objectContaining({ kind, x, y }))
  }
})

test('looking changes nothing', async () => {
  const { game, enter, world } = depths({ rules: { population: {}, chests: {}, hazards: {} } })
  await (await enter('Alex')).wait(30)
  const before = structuredClone(world())
  const { first, get } = watching(game)
  expect((await first('life', '/events/depths')).length).toBeGreaterThan(1)
  await Promise.all([first('life', '/events/depths?level=9&x=9000'), first('frame'), get('/metrics')])
  expect(world()).toEqual(before)
})

test.each(['level=0', 'level=51', 'level=1.5', 'level=', 'x=NaN', 'y=1e3', 'x=99999999999'])(
  '%s is refused',
  async (query) => expect((await watching(depths().game).get(`/events/depths?${query}`)).status).toBe(400),
)

test('Dread is marked where its figure stands, on its own level alone', async () => {
  const { game, enter, world } = depths()
  const alex = await enter('Alex')
  const way = wayTo(world(), alex.state, (spot, steps) => steps >= 8 && !isInHub(spot))
  await alex.walkTo(way.at(-1))
  await alex.wait(2)
  alex.player.face(pointAt(way.at(-2), [0, 1.6, 0]))
  alex.player.turnRound()
  const { first } = watching(game)
  const figure = await summon(game, alex.player)
  const { x, y, ...mark } = (await first('life', '/events/depths')).at(0)
  expect(mark).toMatchObject({ kind: 'dread', detail: 'hunting Alex on level 1' })
  expect(pointAt({ level: 1, x, y })).toEqual(figure.position)
  expect(await first('life', '/events/depths?level=2')).toEqual([])
  expect((await first('frame')).hunts).toEqual([{ uuid: alex.uuid, name: 'Alex', level: 1 }])
})

test('a followed player is found from any level, and nobody else is', async () => {
  const { game, enter } = depths()
  const alex = await enter('Alex')
  const { first } = watching(game)
  expect(await first('followed', `/events/depths?level=9&follow=${alex.uuid}`)).toEqual(hubOf(1))
  expect(await first('followed', '/events/depths?follow=__proto__')).toBeNull()
})

test('a first death, which the starting Egg undoes, is in the timeline as well as the second', async () => {
  const { game, enter, world } = depths()
  const { first } = watching(game)
  const alex = await enter('Alex')
  const tile = wayTo(world(), hubOf(1), (_, steps) => steps === 6).at(-1)
  for (let deaths = 0; deaths < 2; deaths++) {
    floorOf(world(), 1).monsters.length = 0
    await alex.walkTo(tile)
    addMonster(world(), tile, { attack: 1000, quarry: { playerId: alex.uuid, untilMs: 4e12 } })
    await alex.wait(30)
  }
  expect((await first('timeline')).slice(0, 2)).toMatchObject([
    { title: 'Died in the Depths', detail: `Killed by the Zombie on level 1, at ${tile.x}, ${tile.y}` },
    { title: 'Saved from death by an Egg of Sanctuary', detail: 'Killed by the Zombie on level 1' },
  ])
})
