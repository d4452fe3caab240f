import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { blueprintOf } from '../../../../src/depths/play/building/blueprint.js'
import { createWorld, mazeOf } from '../../../../src/depths/rules/index.js'
import { linesRunBy } from '../../../../src/minecraft/packs/datapack/dungeons/building.js'
import { Builder } from '../../../../src/minecraft/server/dungeons/builder.js'
import { TellrawChannel } from '../../../../src/minecraft/transports/bot/channel.js'
import { CommandQueue } from '../../../../src/minecraft/transports/queue.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A builder on the real queue, and a server that answers every question and knows no `nonsense`. */
function distantServer(delayOf = () => 120, perSecond = 200) {
  const sent = []
  const ran = []
  const events = new EventEmitter()
  const run = (command) => {
    ran.push({ command, atMs: performance.now() })
    if (command.endsWith('nonsense')) events.emit('failure', 'argument.block.id.invalid')
    if (command.includes('{text:"zz"}')) events.emit('failure', 'arguments.function.unknown')
    const mark = /tellraw @s \["(\w+)"/.exec(command)?.[1]
    if (mark) channel.receive(mark)
  }
  const queue = new CommandQueue((command) => {
    sent.push(command)
    setTimeout(run, delayOf(), command)
  }, perSecond)
  const channel = new TellrawChannel(queue, 'Bot', () => ({ version: '1.21.4', namespaced: new Set() }))
  const time = { gameTime: 0 }
  const connection = { queue, channel, events, time: () => time }
  const builder = new Builder(connection)
  queue.open()
  const start = (boxes, layers) => {
    const build = { startMs: performance.now() }
    build.done = builder.build(boxes, layers).then((isBuilt) => {
      Object.assign(build, { isBuilt, seconds: (performance.now() - build.startMs) / 1000 })
    })
    return build
  }
  return { builder, queue, sent, ran, time, start }
}

/** The first covers the chunks of a large vault, if there are many. */
const boxesAt = (x, count, block = 'stone') =>
  Array.from({ length: count }, (_, index) => {
    const side = index === 0 && count > 500 ? 165 : 0
    return { from: { x, y: 0, z: 0 }, to: { x: x + side, y: 0, z: side }, block }
  })
const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

test.each([0, 0.3, 1.1, 5])('a small build is not behind four large ones that began %d s before', async (seconds) => {
  const { start } = distantServer()
  const large = [1, 2, 3, 4].map((plot) => start(boxesAt(plot * 1024, 1000)))
  await pass(seconds)
  const small = start(boxesAt(0, 100))
  await pass(40)
  expect(small.seconds).toBeLessThan(3)
  expect([small, ...large].map(({ isBuilt }) => isBuilt)).toEqual(Array(5).fill(true))
  expect(large[0].seconds, 'one is finished before the others share its time').toBeLessThan(15)
})

test('a stream of small builds slows a large one, and does not stop it', async () => {
  const { start } = distantServer()
  const large = start(boxesAt(1024, 600))
  const explore = async (x) => {
    while (large.isBuilt === undefined) await start(boxesAt(x, 100)).done
  }
  for (const x of [0, 64, 128]) void explore(x)
  await pass(40)
  expect(large.isBuilt).toBe(true)
})

test('builds that touch keep their order, however small the later one is', async () => {
  const { start, sent } = distantServer()
  start(boxesAt(0, 600))
  start(boxesAt(166, 200, 'tuff'))
  start(boxesAt(167, 1, 'ladder'))
  start(boxesAt(500, 1, 'sculk'))
  await pass(15)
  const blocks = sent.filter((each) => each.includes(' fill ')).map((each) => each.split(' ').at(-1))
  expect(blocks.indexOf('sculk')).toBeLessThan(50)
  const touching = blocks.filter((block) => block !== 'sculk')
  expect(touching.filter((block, at) => block !== touching[at - 1])).toEqual(['stone', 'tuff', 'ladder'])
})

test('a fill that fails spoils its own build and no other', async () => {
  const { start } = distantServer()
  const builds = [boxesAt(1024, 400), [...boxesAt(0, 1, 'nonsense'), ...boxesAt(0, 9)], boxesAt(64, 10)].map((boxes) =>
    start(boxes),
  )
  await pass(10)
  expect(builds.map(({ isBuilt }) => isBuilt)).toEqual([true, false, true])
})

const layersAt = (x, count, piece = 1) =>
  Array(count).fill({ pattern: 'single', origin: { x, y: 0, z: 0 }, pieces: [piece] })

test.each([
  ['is next door', () => 1],
  ['is far away', () => 120],
  ['stalls for 700 ms at a time', () => 700 - (performance.now() % 700)],
])('layers go in place of their boxes, and no tick gets over 1,300 lines, if the server %s', async (_, delayOf) => {
  const { start, sent, ran } = distantServer(delayOf)
  const context = { maze: mazeOf(createWorld('test')), isBuilt: () => false, standing: [] }
  const shells = [1, 11, 21, 31].map((level) => blueprintOf({ level, x: -4, y: -4 }, context).shell)
  const builds = shells.map((shell, index) => start(boxesAt(64 * index, 500), shell))
  await pass(10)

  const lines = shells.flat().map(linesRunBy)
  const laidAtMs = ran.filter(({ command }) => command.includes('/lay/')).map(({ atMs }) => atMs)
  const linesInTickFrom = (fromMs) =>
    laidAtMs.reduce((sum, atMs, index) => (atMs >= fromMs && atMs < fromMs + 50 ? sum + lines[index] : sum), 0)
  expect([laidAtMs.length, sent.filter((each) => each.includes(' fill '))]).toEqual([28, []])
  expect(Math.max(...laidAtMs.map(linesInTickFrom))).toBeLessThanOrEqual(1300)
  expect(builds.map(({ isBuilt }) => isBuilt)).toEqual(Array(4).fill(true))
})

test('a level does not wait for the one above it', async () => {
  const { start } = distantServer()
  const level = (y) =>
    start([{ from: { x: 0, y, z: 0 }, to: { x: 32, y: y + 5, z: 32 }, block: 'stone' }], layersAt(0, 1))
  const [upper, lower, again] = [level(6), level(0), level(0)]
  await pass(2)
  expect(lower.seconds - upper.seconds).toBeLessThan(0.1)
  expect(again.seconds - lower.seconds).toBeGreaterThan(0.1)
})

test('layers are laid while the bodies leave no room for other building', async () => {
  const { start, queue } = distantServer()
  const moving = setInterval(() => queue.push('stage', { command: 'tp' }), 7)
  await pass(2)
  const [boxes, layers] = [start(boxesAt(1024, 7)), start(boxesAt(0, 7), layersAt(0, 7))]
  await pass(1)
  clearInterval(moving)
  expect([boxes.isBuilt, layers.isBuilt]).toEqual([undefined, true])
})

test('a layer that the datapack lacks spoils its build', async () => {
  const { start } = distantServer()
  const build = start(boxesAt(0, 1), layersAt(0, 1, parseInt('zz', 36)))
  await pass(2)
  expect(build.isBuilt).toBe(false)
})

test('every build gives up soon after the connection is lost', async () => {
  const { start, queue } = distantServer()
  const builds = [1, 2, 3, 3].map((plot) => start(boxesAt(plot * 1024, 1000)))
  await pass(3)
  queue.close()
  await pass(2)
  expect(builds.map(({ isBuilt }) => isBuilt)).toEqual(Array(4).fill(false))
})

test("letting go of a vault's chunks takes a command a row, so that it holds up no reading of positions", async () => {
  const { builder, start, sent } = distantServer()
  start(boxesAt(0, 501))
  await pass(20)
  builder.tidy()
  expect(sent.filter((each) => each.includes('forceload remove'))).toHaveLength(11)
})

test('a chunk is let go only after the removal of its bodies, however long that has had to wait', async () => {
  const { builder, queue, sent } = distantServer(undefined, 10)
  const release = builder.keepLoaded({ x: 0, y: 0, z: 0 })
  for (let count = 0; count < 160; count++) queue.push('stage', { command: 'say waiting' })
  queue.push('stage', { command: 'kill body' })
  release()
  for (let second = 0; second < 30; second++) {
    await pass(1)
    builder.tidy()
  }
  expect(sent.flatMap((each) => /kill body|forceload remove/.exec(each) ?? [])).toEqual([
    'kill body',
    'forceload remove',
  ])
})

test('the lease on chunks is renewed in time on a server that ticks fast', () => {
  const { builder, sent, time } = distantServer()
  builder.keepLoaded({ x: 0, y: 0, z: 0 })
  time.gameTime += 200
  builder.tidy()
  expect(sent.filter((each) => each.includes('schedule'))).toHaveLength(2)
})
