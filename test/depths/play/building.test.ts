import { expect, test } from 'vitest'
import { cellKey, cellOf, shifted } from '../../../src/core/space.js'
import { createWorld, hazardAt, mazeOf, regionAt } from '../../../src/depths/rules/index.js'
import { blueprintOf, boxesOf } from '../../../src/depths/play/building/blueprint.js'
import { MazeBuilder, PATCHES_REMEMBERED } from '../../../src/depths/play/building/maze-builder.js'
import { patchesWithin, patchOf, spotsOf } from '../../../src/depths/play/building/patches.js'
import { KITS } from '../../../src/depths/play/building/pieces/catalogue.js'
import { pointAt, pointOn } from '../../../src/depths/play/layout.js'
import { BuiltBlocks } from '../../../src/testing/built-blocks.js'
import { MockLog } from '../../../src/testing/index.js'
import { connectorNear, hubOf, wayTo } from './arranging.ts'
import { depths } from './delving.ts'

const isClear = (block) =>
  /^(air|light|cobweb|ladder|(soul_)?wall_torch|\w*lantern\[hanging|\w+_skull|iron_bars|end_rod|\w+_slab|\w+_grate)\b/.test(
    block,
  )

/** Floods the open blocks from where the player stands. It reaches a block that nobody set only through a leak. */
function leakFrom({ gateway }, position) {
  const cells = [cellOf(position)]
  const seen = new Set()
  for (const cell of cells) {
    for (const step of [
      [1, 0, 0],
      [-1, 0, 0],
      [0, 1, 0],
      [0, -1, 0],
      [0, 0, 1],
      [0, 0, -1],
    ]) {
      const next = shifted(cell, ...step)
      const block = gateway.blocks.get(cellKey(next))
      if (block === undefined) return next
      if (isClear(block) && !seen.has(cellKey(next))) cells.push(next)
      seen.add(cellKey(next))
    }
  }
}

function expectWallsAsInTheMaze(stage, world, patch) {
  for (const edge of spotsOf(patch).flatMap((spot) => ['right', 'down'].map((side) => ({ ...spot, side })))) {
    const isOpen = [0, 1, 2].map((up) => isClear(stage.blockAt(cellOf(pointOn(edge, up)))))
    const isAltar = edge.x === 0 && edge.y === -1 && edge.side === 'down'
    if (!isAltar && edge.x < 3 && edge.y < 3)
      expect(isOpen, JSON.stringify(edge)).toEqual(Array(3).fill(mazeOf(world).edge(1, edge, edge.side) !== 'wall'))
    expect(isClear(stage.blockAt(cellOf(pointAt(edge))))).toBe(true)
  }
}

test('what is built is sealed all the way and open where it should be, on a slow server too', async () => {
  const { game, enter, world } = depths()
  game.server.link.latencyTicks = 5
  const alex = await enter('Alex')
  const way = wayTo(world(), hubOf(1), ({ x, y }) => x < -8 && y > 8)
  for (const [index, spot] of way.entries()) {
    if (index % 8 === 0) expect(leakFrom(game, alex.position)).toBeUndefined()
    const edge = pointAt(spot, [2 * (alex.state.x - spot.x), 0, 2 * (alex.state.y - spot.y)])
    expect(game.gateway.blocks.get(cellKey(cellOf(edge)))).toBe('air')
    await alex.travel([pointAt(spot)])
  }
  expect(alex.timesMoved).toBe(0)
})

test.each(['test', 'another'])("the walls are the maze's, over what a run with the seed %s left", async (seed) => {
  const [earlier, now] = [depths({ seed }), depths()]
  await earlier.enter('Alex')
  for (const [key, block] of earlier.game.gateway.blocks) now.game.gateway.blocks.set(key, block)
  await now.enter('Alex')
  expectWallsAsInTheMaze(now.stage, now.world(), patchOf(hubOf(1)))
})

test('building again never puts a block where someone stands, takes their floor or opens a wall', () => {
  const maze = mazeOf(createWorld('test'))
  const room = maze.roomsIn(hubOf(1)).find(({ width, height }) => width * height > 9)
  const patch = patchOf({ ...room, level: 1 })
  const corners = spotsOf(patch)
    .slice(0, -1)
    .map((spot) => ({ spot, opposite: { ...spot, x: spot.x + 1, y: spot.y + 1 } }))
  const freeCorners = corners.filter(({ spot, opposite }) =>
    [
      [spot, 'right'],
      [spot, 'down'],
      [opposite, 'up'],
      [opposite, 'left'],
    ].every(([tile, side]) => maze.edge(1, tile, side) === 'open'),
  )
  expect(freeCorners.length).toBeGreaterThan(0)
  const edges = spotsOf(patch).flatMap((spot) => ['right', 'down'].map((side) => ({ ...spot, side })))
  const walls = edges.filter((edge) => maze.edge(1, edge, edge.side) === 'wall')
  const holds = ({ from, to }, cell) =>
    ['x', 'y', 'z'].every(
      (axis) => Math.min(from[axis], to[axis]) <= cell[axis] && cell[axis] <= Math.max(from[axis], to[axis]),
    )
  const places = [
    ...spotsOf(patch).map((spot) => pointAt(spot)),
    ...edges.filter((edge) => !walls.includes(edge)).map((edge) => pointOn(edge)),
    // Where the first release had no furniture.
    ...freeCorners.flatMap(({ spot }) => [pointAt(spot, [2, 0, 2]), pointAt(spot, [1, 0, 2])]),
  ]
  for (const place of places) {
    const { shell } = blueprintOf(patch, { maze, isBuilt: () => false, standing: [place] })
    const whole = boxesOf(shell).filter(
      ({ block, replacing = '' }) => !(block === 'air' && /torch|ladder|lantern/.test(replacing)),
    )
    const [clear, solid] = [true, false].map((wanted) =>
      whole.filter(({ block }) => /^(air|light|ladder)\b/.test(block) === wanted),
    )
    const [body, kept] = [
      [0, 1].map((up) => shifted(place, 0, up, 0)),
      [shifted(place, 0, -1, 0), ...walls.map((edge) => pointOn(edge))],
    ]
    expect(solid.filter((box) => body.some((point) => holds(box, cellOf(point))))).toEqual([])
    expect(clear.filter((box) => kept.some((point) => holds(box, cellOf(point))))).toEqual([])
  }
})

test('several patches are built at once, but never two that touch', async () => {
  const underWay = []
  const stage = { build: (_, [{ origin }]) => new Promise((done) => underWay.push({ origin, done })) }
  const maze = mazeOf(createWorld('test'))
  const builder = new MazeBuilder({ stage, maze, log: new MockLog(), nowMs: () => 0, players: () => [] })
  for (const spot of [hubOf(1), { level: 1, x: 8, y: 8 }, { level: 1, x: 16, y: 0 }, hubOf(2)])
    void builder.prepare(spot)
  const firstTiles = [hubOf(1), { level: 1, x: 16, y: 0 }, hubOf(2)].map((spot) => cellOf(pointAt(patchOf(spot))))
  expect(underWay.map(({ origin }) => origin)).toEqual(firstTiles)
})

test.each([1, 11, 21, 31, 41])('level %d draws every hazard and no other, and has ordinary torches', (level) => {
  const maze = mazeOf(createWorld('test'))
  const patches = patchesWithin(hubOf(level), 16)
  const blocks = new BuiltBlocks()
  for (const patch of patches)
    for (const box of boxesOf(blueprintOf(patch, { maze, isBuilt: () => false, standing: [] }).shell)) blocks.fill(box)
  const spots = patches.flatMap(spotsOf)
  const mark = KITS[regionAt(level).id].hazard.shape.findLast(({ from }) => from[1] === -1).block
  const marked = spots.filter((spot) => blocks.at(cellOf(pointAt(spot, [0, -1, 0]))) === mark)
  expect(marked).toEqual(spots.filter((spot) => hazardAt(maze, spot)))
  expect(marked.length).toBeGreaterThan(20)
  const torches = [...blocks].filter(([, block]) => block.startsWith('wall_torch'))
  expect(torches.length / spots.length).toBeGreaterThan(0.1)
})

test('nobody is moved before their floor exists', async () => {
  const { game, stage, clock, enter, world } = depths({ rules: { skills: { start: 0 } } })
  const alex = await enter('Alex')
  const chute = connectorNear(world(), hubOf(1), 'chute')
  const build = stage.build.bind(stage)
  stage.build = (boxes) => new Promise((done) => clock.after(200, () => done(build(boxes))))
  game.bus.on('worldTick', () => expect(alex.position.y === pointAt(hubOf(1)).y || alex.hasFloor).toBe(true))
  await alex.walkTo(chute)
  expect([alex.state.level, alex.position.y]).toEqual([chute.toLevel, pointAt(hubOf(1)).y])
  await clock.advanceUntil(() => alex.position.y === pointAt(alex.state).y)
  expect(alex.hasFloor).toBe(true)
  expect(alex.chat).toContain('You have fallen down a hidden chute')
})

test('if the server will not build, nobody enters, and whoever needs the floor goes home', async () => {
  const { game, clock, enter } = depths()
  game.gateway.refuseBuilds = true
  const bea = game.server.join('Bea')
  expect(await game.dungeons.invite(bea.uuid, 'depths', 'admin')).toBe('no-floor')

  game.gateway.refuseBuilds = false
  const alex = await enter('Alex')
  await game.stop()
  Object.assign(game.depthsStore.saved.core.players[alex.uuid], hubOf(7))
  game.gateway.refuseBuilds = true
  await game.restart()
  await clock.advanceUntil(() => !alex.isInside)
  expect(alex.player.notices).toContainEqual({ type: 'sent-home', reason: 'interrupted' })
})

test('the record of what is built is bounded', async () => {
  const stage = { build: () => Promise.resolve(true) }
  const builder = new MazeBuilder({
    stage,
    maze: mazeOf(createWorld('test')),
    log: new MockLog(),
    nowMs: () => 0,
    players: () => [],
  })
  const spots = Array.from({ length: PATCHES_REMEMBERED + 50 }, (_, at) => ({
    level: 1,
    x: 8 * (at % 32),
    y: 8 * Math.floor(at / 32),
  }))
  for (const spot of spots) await builder.prepare(spot)
  expect(spots.filter(builder.isBuilt)).toEqual(spots.slice(50))
})
