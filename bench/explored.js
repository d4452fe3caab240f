// What a long-explored world costs: the time to open it, the memory it takes, and how long it holds up the event loop.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { keepHeapSmall } from '../dist/cli/heap.js'
import { act, chunkKey, CHUNK_TILES, createWorld, depthsRules, tick } from '../dist/depths/rules/index.js'
import { openDepthsStore } from '../dist/depths/save/store.js'
import { toNbt } from '../dist/storage/nbt/plain.js'
import { shippedContent } from '../dist/testing/shipped-content.js'
import { log } from './save.js'
import { longestHold } from './stall.js'

const CHUNKS_IN_A_ROW = 100
const EXPLORERS = 10
const VISITS = 20
const MIB = 1024 * 1024
const context = { rules: depthsRules(), content: shippedContent() }

/**
 * A process of its own opens a world of that many full chunks. Ten players then visit 200 places in it, with a save after
 * each ten, and it is backed up. Memory is weighed after that and a collection.
 *
 * @returns {Promise<{ openMs: number, liveMib: number, residentMib: number, holds: object }>} `holds` has the longest
 * hold while `exploring` and in the `backup`, each as `{ wallMs, cpuMs }`.
 */
export async function measureExplored(chunkCount) {
  const folder = await mkdtemp(join(tmpdir(), 'dread-bench-'))
  try {
    writeWorld(join(folder, 'depths', 'world'), chunkCount)
    const child = fork(fileURLToPath(import.meta.url), [folder], { execArgv: ['--expose-gc'] })
    let result
    child.on('message', (message) => (result = message))
    await once(child, 'close')
    if (!result) throw new Error('The explored world could not be measured.')
    return result
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

function writeWorld(path, chunkCount) {
  const world = createWorld('explored')
  act(world, { type: 'enter', playerId: 'model', name: 'model' }, 1000, context)
  tick(world, 86_400_000, context)
  act(world, { type: 'sendHome', playerId: 'model' }, 86_400_000, context)
  const model = world.chunks['1_0_0']
  const write = (name, fields) => writeFileSync(join(path, name), gzipSync(toNbt({ formatVersion: 2, ...fields })))
  mkdirSync(join(path, 'chunks'), { recursive: true })
  for (let index = 0; index < chunkCount; index++) {
    const at = { level: 1, x: index % CHUNKS_IN_A_ROW, y: Math.floor(index / CHUNKS_IN_A_ROW) }
    const containers = model.containers.map((chest) => {
      return { ...chest, id: world.core.nextId++, x: chest.x + CHUNK_TILES * at.x, y: chest.y + CHUNK_TILES * at.y }
    })
    write(`chunks/${chunkKey(at)}.dat`, { chunk: { ...model, ...at, containers } })
  }
  write('core.dat', { core: world.core, chunks: [] })
}

async function openAndPlay(folder) {
  const startMs = performance.now()
  const store = await openDepthsStore(folder, { log, backupsKept: 1, createWorld, assertLocked: () => undefined })
  const openMs = performance.now() - startMs
  const { world } = store
  let nowMs = world.core.clockMs
  const explore = async () => {
    for (let visit = 0; visit < VISITS; visit++) {
      for (let explorer = 0; explorer < EXPLORERS; explorer++) {
        const playerId = `explorer-${explorer}`
        const at = { level: 1, x: CHUNK_TILES * (1 + 4 * visit), y: CHUNK_TILES * (1 + 2 * explorer) }
        act(world, { type: 'sendHome', playerId }, nowMs, context)
        act(world, { type: 'enter', playerId, name: playerId, at }, nowMs, context)
        tick(world, (nowMs += 1000), context)
        await sleep(2)
      }
      await store.save()
    }
  }
  const holds = { exploring: await longestHold(explore), backup: await longestHold(() => store.backUp()) }
  // Buffers are freed a little after the collection that finds them dead.
  globalThis.gc()
  await sleep(100)
  globalThis.gc()
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage()
  // The store is used once more, so that it is still live when it is weighed.
  await store.save()
  return { openMs, liveMib: (heapUsed + arrayBuffers) / MIB, residentMib: rss / MIB, holds }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  keepHeapSmall()
  process.send(await openAndPlay(process.argv[2]), () => process.disconnect())
}
