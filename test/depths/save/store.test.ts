import fs from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import nbt from 'prismarine-nbt'
import { afterEach, expect, test, vi } from 'vitest'
import { changeChunk, chunkAt } from '../../../src/depths/rules/index.js'
import { toNbt } from '../../../src/storage/nbt/plain.js'
import { readWhole, scratch } from './visitors.js'

/** The renames that may still happen before the process "dies", and the files that were renamed into place. */
const disk = vi.hoisted(() => ({ renamesLeft: Infinity, written: [], beforeListing: undefined }))
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  const rename = async (from, to) => {
    if (disk.renamesLeft-- <= 0) throw Object.assign(new Error('gone'), { code: 'ENOSPC' })
    disk.written.push(path.basename(to))
    await real.rename(from, to)
  }
  const opendir = async (folder) => {
    await disk.beforeListing?.()
    return real.opendir(folder)
  }
  return { ...real, rename, opendir }
})
afterEach(() => Object.assign(disk, { renamesLeft: Infinity, written: [], beforeListing: undefined }))

/** Moves a heap of treasure from wherever it is into chunk `x`, and notes that in the core. */
function moveHoard(world, x) {
  const from = { level: 1, x: world.core.clockMs, y: -1 }
  if (chunkAt(world, from)) changeChunk(world, from).containers = []
  const items = [{ item: 'treasure', grade: 0, count: 5 }]
  changeChunk(world, { level: 1, x, y: -1 }).containers.push({
    kind: 'chest',
    id: 1,
    level: 1,
    x: 32 * x,
    y: -32,
    items,
  })
  world.core.clockMs = x
}
const hoardsOf = ({ chunks }) => Object.values(chunks).flatMap(({ x, containers }) => containers.map(() => x))

test('a world comes back as it was, from versioned NBT, and one that nobody has entered leaves no file', async () => {
  const { open, whole, folder, file } = scratch()
  const store = await open()
  await store.save()
  expect(fs.readdirSync(folder)).toEqual([])

  moveHoard(store.world, -3)
  const before = structuredClone(store.world)
  await store.save()
  const { core, chunks } = await whole()
  expect({ core, chunks }).toEqual({ core: before.core, chunks: before.chunks })
  const { parsed } = await nbt.parse(fs.readFileSync(file('chunks/1_-3_-1.dat')))
  expect(nbt.simplify(parsed)).toMatchObject({ formatVersion: 4, chunk: { level: 1, x: -3 } })
})

test('a save writes what changed, however much has been explored', async () => {
  const store = await scratch().open()
  for (let x = 0; x < 40; x++) changeChunk(store.world, { level: 2, x, y: 0 })
  await store.save()
  await store.save()

  disk.written = []
  await store.save()
  expect(disk.written).toEqual([])
  moveHoard(store.world, 1)
  await store.save()
  expect(disk.written).toEqual(['core.dat', '1_1_-1.dat'])
})

test('cut off at any write, again and again, it loses no finished save and doubles nothing', async () => {
  const saves = fc.array(fc.record({ renames: fc.nat(3), dies: fc.boolean() }), { minLength: 1, maxLength: 6 })
  const property = fc.asyncProperty(saves, async (attempts) => {
    const { open, folder } = scratch()
    disk.renamesLeft = Infinity
    let store = await open()
    moveHoard(store.world, 0)
    await store.save()

    let finished = 0
    for (const [index, { renames, dies }] of attempts.entries()) {
      moveHoard(store.world, index + 1)
      disk.renamesLeft = renames
      await store.save().then(
        () => (finished = index + 1),
        () => undefined,
      )
      const reopened = await open()
      expect(reopened.world.core.clockMs).toBeGreaterThanOrEqual(finished)
      expect(hoardsOf(readWhole(reopened.world, folder))).toEqual([reopened.world.core.clockMs])
      if (dies) store = reopened
    }
  })
  await fc.assert(property, { seed: 4, numRuns: 25 })
})

test('damage to the core takes the whole world back to its backup, loudly', async () => {
  const { open, whole, file, folder, log } = scratch()
  const store = await open()
  moveHoard(store.world, 1)
  await store.backUp()
  moveHoard(store.world, 2)
  await store.save()
  fs.truncateSync(file('core.dat'), 30)

  expect(hoardsOf(await whole())).toEqual([1])
  expect(log.entries).toMatchObject([{ level: 'error', message: expect.stringContaining('set aside') }])
  const aside = fs.readdirSync(path.join(folder, 'depths')).find((entry) => entry.startsWith('world.damaged-'))
  expect(fs.statSync(path.join(folder, 'depths', aside, 'core.dat')).size).toBe(30)
})

test('a save does not wait for a backup, which still holds one instant', async () => {
  const { open, whole, file } = scratch()
  const store = await open()
  moveHoard(store.world, 1)
  await store.save()
  let finishListing
  disk.beforeListing = () => new Promise((resolve) => (finishListing = resolve))
  const backup = store.backUp()
  await vi.waitUntil(() => finishListing, { timeout: 20_000 })
  disk.beforeListing = undefined
  moveHoard(store.world, 2)
  await store.save()
  const afterKill = scratch()
  fs.cpSync(file('.'), afterKill.file('.'), { recursive: true })
  expect(hoardsOf(await afterKill.whole())).toEqual([2])

  finishListing()
  await Promise.all([backup, store.close()])
  expect(hoardsOf(await whole())).toEqual([2])
  fs.rmSync(file('core.dat'))
  expect(hoardsOf(await whole())).toEqual([1])
})

test.for([
  ['cut short', Buffer.from([0x1f, 0x8b, 8]), /core\.dat is truncated.*no good backup/],
  ['of something else', gzipSync(toNbt({ Data: 1 })), /not part of a saved Depths world/],
  ['with a bad value', gzipSync(toNbt({ formatVersion: 1, core: { plan: 3 }, chunks: [] })), /value at core\.plan/],
  ['from a later release', gzipSync(toNbt({ formatVersion: 5 })), /newer Dread/],
])('a file %s is refused, and left as it is', async ([, bytes, message]) => {
  const { open, file } = scratch()
  fs.mkdirSync(file('.'), { recursive: true })
  fs.writeFileSync(file('core.dat'), bytes)
  await expect(open()).rejects.toThrow(message)
  expect(fs.readFileSync(file('core.dat'))).toEqual(bytes)
})

test('backups rotate, and one that is cut short is passed over', async () => {
  const { open, whole, file, folder } = scratch()
  const store = await open()
  for (const x of [1, 2, 3]) {
    moveHoard(store.world, x)
    await store.backUp()
  }
  const backups = path.join(folder, 'depths', 'backups')
  const names = fs.readdirSync(backups).sort()
  expect(names).toHaveLength(2)

  const newest = path.join(backups, names[1], 'world.bundle')
  fs.truncateSync(newest, fs.statSync(newest).size - 4)
  fs.rmSync(file('.'), { recursive: true })
  expect(hoardsOf(await whole())).toEqual([2])
})
