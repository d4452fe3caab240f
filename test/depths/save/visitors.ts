// Depths with a long past, and files as the first release wrote them.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { onTestFinished } from 'vitest'
import { chunkAt, chunkKey, createWorld } from '../../../src/depths/rules/index.js'
import { openDepthsStore } from '../../../src/depths/save/store.js'
import { toNbt } from '../../../src/storage/nbt/plain.js'
import { MockLog } from '../../../src/testing/index.js'

export const uuidOf = (index) => `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`

export function scratch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dread-depths-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const log = new MockLog({ allowErrors: true })
  const options = { createWorld: () => createWorld(7), backupsKept: 2, log, assertLocked() {} }
  const file = (name) => path.join(folder, 'depths', 'world', name)
  const open = () => openDepthsStore(folder, options)
  return { folder, log, file, open, whole: async () => readWhole((await open()).world, folder) }
}

/** Brings every chunk that has a file in that data folder into the world's memory. */
export function readWhole(world, dataFolder) {
  const chunks = path.join(dataFolder, 'depths', 'world', 'chunks')
  for (const name of fs.existsSync(chunks) ? fs.readdirSync(chunks) : []) {
    const [level, x, y] = path.basename(name, '.dat').split('_').map(Number)
    if (name.endsWith('.dat')) chunkAt(world, { level, x, y })
  }
  return world
}

export function addVisitors(scene, count, fields = {}) {
  const first = scene.enter(uuidOf(0), undefined, fields)
  scene.do(first, { type: 'sendHome' })
  for (let index = 1; index < count; index++) {
    scene.world.core.players[uuidOf(index)] = { ...first, id: uuidOf(index) }
  }
}

export function writeFormat1(file, { core, chunks }) {
  const write = (name, fields) => {
    fs.writeFileSync(file(name), gzipSync(toNbt({ formatVersion: 1, ...fields }), { level: 1 }))
  }
  fs.mkdirSync(file('chunks'), { recursive: true })
  write('core.dat', { core, chunks: [] })
  for (const chunk of Object.values(chunks)) write(`chunks/${chunkKey(chunk)}.dat`, { chunk })
}
