import fs from 'node:fs'
import { expect, test } from 'vitest'
import { playerOf } from '../../src/depths/rules/index.js'
import { snapshot } from '../../src/vaults/rules/index.js'
import { readDepthsContent } from '../../src/app/content/content-files.js'
import { openDepthsStore } from '../../src/depths/save/store.js'
import { readScares } from '../../src/haunting/content/scares-file.js'
import { openVaultLibrary } from '../../src/vaults/save/library.js'
import { MockLog } from '../../src/testing/index.js'
import { state } from '../cli/state-command.ts'
import { DataFolder } from '../app/data-folder/data-folder.ts'
import { readWhole } from '../depths/save/visitors.ts'
import { releasedFile, releasedJson, unpack } from './archive.ts'
import { plain } from './interface.ts'

const saved = releasedJson('world-data.json')
const BEA = '1d6ad2d6-9534-3cac-b82a-95a793dcf5ea'

function copyOfFolder() {
  const folder = new DataFolder()
  fs.cpSync(releasedFile('world-data'), folder.root, { recursive: true })
  unpack('content.zip', folder.root)
  return folder
}

/** Opens every part, checks it against what the release read, then saves and backs it up as this build does. */
async function expectWhole(folder) {
  const log = new MockLog()
  const store = await folder.open({ log })
  const depths = await openDepthsStore(folder.root, { log, backupsKept: 3, assertLocked: () => store.assertLocked() })
  const library = openVaultLibrary(folder.root, await readDepthsContent(folder.root), log)
  const vaults = {}
  for (const summary of await library.saves(BEA)) {
    vaults[summary.name] = { summary, game: snapshot((await library.load(BEA, summary.name)).game) }
  }
  const { core, chunks } = readWhole(depths.world, folder.root)
  const delvers = Object.fromEntries(Object.keys(saved.delvers).map((id) => [id, playerOf(depths.world, id)]))

  expect(plain({ memory: store.memory, core, delvers, chunks, vaults })).toMatchObject(saved)
  expect(log.entries.filter(({ level }) => level === 'warn' || level === 'error')).toEqual([])
  await depths.backUp()
  await store.backUp()
  await store.close()
}

test('a folder that the release saved opens whole, and again once this build has saved it', async () => {
  const folder = copyOfFolder()
  await expectWhole(folder)
  await expectWhole(folder)
})

test('its backups can be restored', async () => {
  const folder = copyOfFolder()
  for (const name of ['dread_spawn_probability.dat', 'state/players.json', 'depths/world/core.dat']) {
    fs.writeFileSync(folder.path(name), 'damaged')
  }
  await state('restore', '--data', folder.root)
  await expectWhole(folder)
})

test("an admin's copy of the released scares still reads", async () => {
  const folder = copyOfFolder()
  const written = JSON.parse(folder.read('scares.json'))
  const { sounds } = await readScares(folder.root)
  expect(sounds.map(({ id }) => id)).toEqual(written.sounds.map(({ id }) => id))
})
