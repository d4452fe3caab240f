import fs from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { depthsFeed } from '../../../src/dashboard/depths-map.js'
import { chunkAt, chunkOf, disconnectAll } from '../../../src/depths/rules/index.js'
import { toNbt } from '../../../src/storage/nbt/plain.js'
import { at, MINUTE, Scene, stack, STOCKED } from '../rules/scene.js'
import { scratch, writeFormat1 } from './visitors.js'

const FAR = at(320, 0)
const FAR_FILE = 'chunks/1_10_0.dat'

/** A saved world in which Ann has died far out with a gem, and waits at the altar. */
async function afterDeathFarOut() {
  const scene = new Scene(STOCKED)
  const disk = scratch()
  writeFormat1(disk.file, scene.world)
  const restart = async () => {
    game.store = await disk.open()
    scene.world = game.store.world
    disconnectAll(scene.world, scene.context)
  }
  const kindsFarOut = () => chunkAt(scene.world, chunkOf(FAR)).containers.map(({ kind }) => kind)
  const game = { ...disk, scene, restart, kindsFarOut, store: undefined }
  await restart()
  scene.do(scene.enter('ann', FAR, { pack: [stack('gem')], banked: 100 }), { type: 'slay', cause: 'outside' })
  scene.tick()
  await game.store.save()
  return game
}

test('a save leaves only the chunks near players in memory, and a start reads no other', async () => {
  const { scene, store, restart } = await afterDeathFarOut()
  const farthest = () => Math.max(...Object.values(scene.world.chunks).map(({ x }) => x))
  expect(farthest()).toBe(1)
  scene.do(scene.world.core.players.ann, { type: 'sendHome' })
  await store.save()
  expect(scene.world.chunks).toEqual({})
  await restart()
  expect(scene.world.chunks).toEqual({})
})

test('a paid revival empties a corpse chest that has left memory, once', async () => {
  const game = await afterDeathFarOut()
  const { ann } = game.scene.world.core.players
  game.scene.do(ann, { type: 'revive', paid: true })
  expect(ann.pack).toEqual([stack('gem')])
  await game.store.save()
  await game.restart()
  expect(game.kindsFarOut()).toContain('bones')
  expect(game.kindsFarOut()).not.toContain('corpse')
})

test("the dashboard's map shows what is in a chunk that has left memory", async () => {
  const { scene } = await afterDeathFarOut()
  const depths = { world: scene.world, context: () => scene.context, nowMs: () => scene.nowMs }
  const feed = depthsFeed({ depths, dread: { scaresUnderWay: () => [] } }, FAR)
  expect(feed(0)).toContain("ann's corpse")
})

test.for([
  ['cut short', (path) => fs.truncateSync(path, 30), /is truncated.*Move it away/],
  ['empty', (path) => fs.truncateSync(path, 0), /is empty/],
  ['from a later release', (path) => fs.writeFileSync(path, gzipSync(toNbt({ formatVersion: 99 }))), /newer Dread/],
  ['a copy of another', (path) => fs.copyFileSync(path.replace('1_10_0', '1_0_0'), path), /another chunk, 1_0_0/],
  ['a folder', (path) => (fs.rmSync(path), fs.mkdirSync(path)), /is a folder/],
])(
  'a chunk file that is %s is named and left alone, and once it is mended nothing is lost',
  async ([, spoil, cause]) => {
    const game = await afterDeathFarOut()
    const { scene, log } = game
    const path = game.file(FAR_FILE)
    const good = fs.readFileSync(path)
    const before = game.kindsFarOut()
    await game.store.save()
    spoil(path)
    const identity = () => [fs.statSync(path).ino, fs.statSync(path).mtimeMs]
    const spoilt = identity()

    expect(scene.try(scene.world.core.players.ann, { type: 'revive', paid: true }).refusal.code).toBe(
      'nothingToRestore',
    )
    const bob = scene.enter('bob', FAR, { pack: [stack('treasure', 3)] })
    scene.tick(20 * MINUTE)
    scene.do(bob, { type: 'slay', cause: 'outside' })
    await game.store.save()
    await expect(game.store.backUp()).rejects.toThrow(path)
    expect(log.entries).toMatchObject([{ level: 'error', fields: { file: path, cause: expect.stringMatching(cause) } }])
    await game.restart()
    expect(game.kindsFarOut()).toEqual(['bones', 'corpse'])
    expect(identity()).toEqual(spoilt)

    fs.rmSync(path, { recursive: true })
    fs.writeFileSync(path, good)
    await game.store.backUp()
    await game.restart()
    expect(game.kindsFarOut().sort()).toEqual([...before, 'corpse', 'bones'].sort())
    const ann = scene.enter('ann')
    scene.do(ann, { type: 'revive', paid: true })
    expect(ann.pack).toEqual([stack('gem')])
  },
)

test('a damaged chunk that is moved away starts afresh, with what was left there meanwhile, and the log says so', async () => {
  const game = await afterDeathFarOut()
  const { scene, log, store } = game
  fs.truncateSync(game.file(FAR_FILE), 30)
  scene.do(scene.enter('bob', FAR), { type: 'slay', cause: 'outside' })
  fs.rmSync(game.file(FAR_FILE))
  await store.save()
  expect(log.entries.at(-1)).toMatchObject({ level: 'warn', message: expect.stringContaining('starts afresh') })
  expect(game.kindsFarOut()).toEqual(['bones'])
  scene.enter('cat', FAR)
  scene.tick()
  expect(game.kindsFarOut()).toContain('chest')
})
