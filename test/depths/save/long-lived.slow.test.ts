import fs from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test, vi } from 'vitest'
import { changeChunk, disconnectAll, playerOf } from '../../../src/depths/rules/index.js'
import { encoded, toNbt } from '../../../src/storage/nbt/plain.js'
import { yieldToEventLoop } from '../../../src/storage/event-loop.js'
import { listBackups } from '../../../src/app/data-folder/backups.js'
import { at, DAY, Scene, stack } from '../rules/scene.js'
import { addVisitors, scratch, uuidOf, writeFormat1 } from './visitors.js'

vi.mock('../../../src/storage/nbt/plain.js', async (original) => {
  const real = await original()
  return { ...real, encoded: vi.fn(real.encoded) }
})

/** Writes the scene's world as the first release would have, opens it, and plays on in what was opened. */
async function upgraded(scene) {
  const disk = scratch()
  writeFormat1(disk.file, scene.world)
  const store = await disk.open()
  scene.world = store.world
  return { ...disk, store }
}

async function encodedDuring(job) {
  encoded.mockClear()
  await job()
  const values = encoded.mock.calls.map(([value]) => value)
  return {
    players: values.filter((value) => value[1]?.presence).map(([id]) => id),
    chunks: values.filter((value) => value.containers).length,
  }
}

test('23,504 visitors with 30 emptied doors each, over four million values, open', { timeout: 120_000 }, async () => {
  const scene = new Scene()
  const emptiedDoors = Array.from({ length: 30 }, (_, index) => at(index, -index))
  const pack = ['treasure', 'gem', 'bones', 'sword', 'bow'].map((item) => stack(item))
  addVisitors(scene, 23_500, { emptiedDoors, pack })
  for (const index of [1, 2, 3, 4]) scene.enter(`new ${index}`)
  const { players } = (await upgraded(scene)).store.world.core
  expect(Object.keys(players)).toHaveLength(23_504)
  expect(players[uuidOf(23_499)]).toMatchObject({ emptiedDoors, pack })
})

test('a save or a backup encodes only who is inside, the first after an upgrade too', async () => {
  const scene = new Scene()
  addVisitors(scene, 2000)
  for (let x = 1; x <= 5; x++) {
    const bones = { ...at(32 * x, 0, 9), id: 900 + x, kind: 'bones', ownerId: uuidOf(x), items: [stack('bones')] }
    changeChunk(scene.world, at(x, 0, 9)).containers.push(bones)
  }
  const { store, open } = await upgraded(scene)
  expect(await encodedDuring(() => store.save())).toEqual({ players: [], chunks: 0 })

  const ann = scene.enter(uuidOf(7))
  for (const job of ['save', 'save', 'backUp']) {
    ann.banked++
    expect((await encodedDuring(() => store[job]())).players).toEqual([ann.id])
  }
  expect((await open()).world.core).toEqual(store.world.core)
})

test('whatever changes for someone who is away is in the next save', async () => {
  const scene = new Scene({ corpses: { ownerMs: 0, partyMs: 0 } })
  const { store, open } = await upgraded(scene)
  const ann = scene.enter('ann', at(9, 9), { pack: [stack('gem')], claims: [{ id: 1, item: 'coal', count: 1 }] })
  const bob = scene.enter('bob', at(9, 9))
  const steps = [
    () => scene.do(ann, { type: 'invite', toId: 'bob' }),
    () => scene.do(ann, { type: 'slay', cause: 'outside' }),
    () => scene.do(ann, { type: 'sendHome' }),
    () => scene.do(bob, { type: 'accept', fromId: 'ann' }),
    () => scene.do(bob, { type: 'leaveParty' }),
    () => scene.do(bob, { type: 'take', containerId: ann.corpse.id }),
    () => scene.do(ann, { type: 'delivered', claimId: 1 }),
    () => (playerOf(scene.world, 'ann').banked = 3),
    () => (scene.world.core.players.ann = { ...ann, banked: 4 }),
    () => disconnectAll(scene.world, scene.context),
    () => delete scene.world.core.players.ann,
  ]
  for (const step of steps) {
    step()
    await store.save()
    expect((await open()).world.core).toEqual(scene.world.core)
  }
})

test('bones from the first release crumble a day after its last save, however often it is opened', async () => {
  const scene = new Scene()
  scene.do(scene.enter('ann', at(3, 3)), { type: 'slay', cause: 'outside' })
  delete scene.containers('bones')[0].expiresAtMs
  const savedAtMs = scene.nowMs
  const { store: first, open, whole } = await upgraded(scene)
  // The bones' chunk is not read in this run, though the world's clock moves on.
  const cat = scene.enter('cat', at(0, 0, 5))
  scene.tick(1000)
  scene.do(cat, { type: 'sendHome' })
  await first.save()
  const store = await open()
  scene.world = store.world
  const bob = scene.enter('bob', at(3, 4))
  scene.tick(savedAtMs + DAY - 1 - scene.nowMs)
  expect(scene.view(bob).containers).toMatchObject([{ kind: 'bones' }])
  await store.save()

  scene.world = await whole()
  expect(scene.containers('bones')).toMatchObject([{ expiresAtMs: savedAtMs + DAY }])
  scene.tick(1)
  expect(scene.containers('bones')).toEqual([])
})

test.for([
  ['a player', (world) => playerOf(world, 'ann'), 'banked', -1],
  ['the core', (world) => world.core, 'nextId', 0.5],
  ['a chunk', (world) => changeChunk(world, at(0, 0)), 'nextCheckMs', NaN],
  ['a chunk that is too full', (world) => changeChunk(world, at(0, 0)), 'knownChutes', Array(500_001).fill({})],
])('what the reader would refuse in %s is not written, and the next good save is', async ([, recordIn, key, bad]) => {
  const scene = new Scene()
  scene.enter('ann')
  const { store, open, file } = await upgraded(scene)
  const before = fs.readFileSync(file('core.dat'))
  const record = recordIn(store.world)
  const good = record[key]
  record[key] = bad
  await expect(store.save()).rejects.toThrow(/Could not write .*core\.dat.*The old file was kept/)
  await expect(store.save()).rejects.toThrow('The old file was kept')
  expect(fs.readFileSync(file('core.dat'))).toEqual(before)

  record[key] = good
  store.world.core.clockMs++
  await store.save()
  expect((await open()).world.core).toEqual(store.world.core)
})

test('damage on disk is never copied into a backup, nor does it push a good one out', async () => {
  const scene = new Scene()
  scene.chest(at(900, 900))
  const { store, file, folder } = await upgraded(scene)
  fs.truncateSync(file('core.dat'), 30)
  await store.backUp()
  const chunk = path.join(file('chunks'), fs.readdirSync(file('chunks'))[0])
  fs.truncateSync(chunk, 0)
  for (const round of [1, 2, 3]) {
    store.world.core.clockMs = round
    await expect(store.backUp()).rejects.toThrow(`${chunk} is empty`)
  }
  expect(await listBackups(folder)).toMatchObject([{ part: 'depths', good: true }])
})

test.for([
  ['a gzip bomb', () => Buffer.alloc(65 * 1024 * 1024), /more than 64 MiB/],
  ['five million empty chunks', () => emptyChunks(5_000_000, 5_000_000), /too many values/],
  ['a list that only claims two billion', () => emptyChunks(2_000_000_000, 1), /truncated/],
  ['nearly as many empty chunks as a file may have', () => emptyChunks(499_000, 499_000), /wrong or missing value/],
])('%s is refused', async ([, bytes, message]) => {
  const { open, file } = scratch()
  fs.mkdirSync(file('.'), { recursive: true })
  fs.writeFileSync(file('core.dat'), gzipSync(bytes(), { level: 1 }))
  await expect(open()).rejects.toThrow(message)
})

function emptyChunks(claimed, present) {
  const opening = toNbt({ formatVersion: 1, core: new Scene().world.core, chunks: [{}] }).subarray(0, -2)
  opening.writeInt32BE(claimed, opening.length - 4)
  return Buffer.concat([opening, Buffer.alloc(present + 1)])
}

test('jobs that ask for their own turn of the event loop never share one', async () => {
  let turn = 0
  const turns = []
  const count = () => turns.length < 3 && setImmediate(() => count(turn++))
  count()
  await Promise.all([1, 2, 3].map(() => yieldToEventLoop().then(() => turns.push(turn))))
  expect(new Set(turns).size).toBe(3)
})
