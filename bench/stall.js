// How long a save holds up the event loop, on a server with a long past.
import { mkdirSync, writeFileSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { act, changeChunk, chunkKey, createWorld, depthsRules, tick } from '../dist/depths/rules/index.js'
import { openDepthsStore } from '../dist/depths/save/store.js'
import { toNbt } from '../dist/storage/nbt/plain.js'
import { openStore } from '../dist/app/data-folder/store.js'
import { shippedContent } from '../dist/testing/shipped-content.js'
import { log, play, PLAYERS, populate, uuidOf } from './save.js'

const CHUNKS = 20_000
const ROUNDS = 5
const context = { rules: depthsRules(), content: shippedContent() }
const openHaunting = (folder) => openStore(folder, { log, backupsKept: 1, onLockLost: () => undefined })

/** Each figure is the longest single hold, as `{ wallMs, cpuMs }`. */
export async function measureStalls() {
  const folder = await mkdtemp(join(tmpdir(), 'dread-bench-'))
  try {
    writeFormat1Depths(join(folder, 'depths', 'world'))
    const first = await openHaunting(folder)
    populate(first.memory)
    await first.close()
    return { afterUpgrade: await measureRun(folder), afterRestart: await measureRun(folder) }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Both stores save at the same moment, as they do on the plugin's schedule. */
async function measureRun(folder) {
  const store = await openHaunting(folder)
  const depths = await openDepthsStore(folder, { log, backupsKept: 1, createWorld, assertLocked: () => undefined })
  const { world } = depths
  let nowMs = world.core.clockMs
  act(world, { type: 'enter', playerId: uuidOf('Player1'), name: 'Player1' }, nowMs, context)
  const round = (index, job) => {
    play(store.memory, index)
    for (let ticks = 0; ticks < 40; ticks++) tick(world, (nowMs += 250), context)
    return longestHold(() => Promise.all([store[job](), depths[job]()]))
  }
  const saves = []
  for (let index = 1; index <= ROUNDS; index++) saves.push(await round(index, 'save'))
  const backup = await round(ROUNDS + 1, 'backUp')
  await store.close()
  return { saves: saves.reduce(longerOf), backup }
}

/** On a busy machine the wall clock also counts the time given to other processes. The CPU time does not. */
export async function longestHold(job) {
  const cpuMs = () => {
    const { user, system } = process.cpuUsage()
    return (user + system) / 1000
  }
  let longest = { wallMs: 0, cpuMs: 0 }
  let last = { wallMs: performance.now(), cpuMs: cpuMs() }
  const look = () => {
    const now = { wallMs: performance.now(), cpuMs: cpuMs() }
    const wallMs = now.wallMs - last.wallMs
    longest = longerOf(longest, { wallMs, cpuMs: Math.min(wallMs, now.cpuMs - last.cpuMs) })
    last = now
  }
  const timer = setInterval(look, 1)
  await job()
  clearInterval(timer)
  look()
  return longest
}

function longerOf(a, b) {
  return { wallMs: Math.max(a.wallMs, b.wallMs), cpuMs: Math.max(a.cpuMs, b.cpuMs) }
}

/** Every visitor has 30 emptied doors, one in five is in a party, and one chunk in ten has bones to upgrade. */
function writeFormat1Depths(path) {
  const world = createWorld('stall')
  const { core } = world
  act(world, { type: 'enter', playerId: 'model', name: 'model' }, 1000, context)
  act(world, { type: 'sendHome', playerId: 'model' }, 1000, context)
  const { model } = core.players
  const { containers } = Object.values(world.chunks)[0]
  core.players = {}
  for (let index = 0; index < PLAYERS; index++) {
    const name = `Player${index}`
    const id = uuidOf(name)
    const emptiedDoors = Array.from({ length: 30 }, (_, door) => ({ level: 1 + door, x: index % 97, y: door * 7 }))
    const partyId = index < PLAYERS / 5 ? 1_000_000 + Math.floor(index / 2) : undefined
    core.players[id] = { ...model, id, name, emptiedDoors, partyId }
    if (partyId) (core.parties[partyId] ??= []).push(id)
  }
  for (let index = 0; index < CHUNKS; index++) {
    const bones = { level: 2, x: 32 * index, y: 0, id: index + 1, kind: 'bones', ownerId: 'model', items: [] }
    changeChunk(world, { level: 2, x: index, y: 0 }).containers = index % 10 ? containers : [...containers, bones]
  }
  const write = (name, fields) => writeFileSync(join(path, name), gzipSync(toNbt({ formatVersion: 1, ...fields })))
  mkdirSync(join(path, 'chunks'), { recursive: true })
  write('core.dat', { core, chunks: [] })
  for (const chunk of Object.values(world.chunks)) write(`chunks/${chunkKey(chunk)}.dat`, { chunk })
}
