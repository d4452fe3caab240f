import { readdirSync } from 'node:fs'
import { expect, it, onTestFinished, vi } from 'vitest'
import { changeChunk, createWorld } from '../../src/depths/rules/index.js'
import { openDepthsStore, type DepthsFileStore } from '../../src/depths/save/store.js'
import { readWhole } from '../depths/save/visitors.ts'
import { MockLog } from '../../src/testing/index.js'
import { DataFolder, minedIn, setMined } from '../app/data-folder/data-folder.js'
import { refusal, state } from './state-command.js'

const HOUR_MS = 3_600_000
/** The Depths' backup of a round is finished this long after the haunting's. */
const LAG_MS = 2000
const haunting = (hour: number): string => `1970-01-01T0${hour}-00-00.000Z`
const depths = (hour: number): string => `1970-01-01T0${hour}-00-02.000Z`

function openDepths({ root }: DataFolder): Promise<DepthsFileStore> {
  return openDepthsStore(root, {
    createWorld: () => createWorld(7),
    backupsKept: 9,
    log: new MockLog(),
    assertLocked() {},
  })
}

/** Three hourly rounds of backups, then an hour that is only saved. Each hour mines a block, and may explore a chunk. */
async function played(hoursBelow = [1, 2, 3, 4]): Promise<DataFolder> {
  const folder = new DataFolder()
  const [store, below] = [await folder.open(), await openDepths(folder)]
  const now = vi.spyOn(Date, 'now')
  onTestFinished(() => now.mockRestore())
  for (const hour of [1, 2, 3, 4]) {
    setMined(store.memory, hour)
    if (hoursBelow.includes(hour)) changeChunk(below.world, { level: 1, x: hour, y: 0 })
    if (hour === 4) break
    now.mockReturnValue(hour * HOUR_MS)
    await store.backUp()
    now.mockReturnValue(hour * HOUR_MS + LAG_MS)
    await below.backUp()
  }
  now.mockRestore()
  await below.save()
  await store.close()
  return folder
}

/** What a restart would find. */
async function found(folder: DataFolder): Promise<{ mined: number | undefined; explored: number[] }> {
  const { chunks } = readWhole((await openDepths(folder)).world, folder.root)
  const explored = Object.values(chunks).map(({ x }) => x)
  return { mined: minedIn(await folder.load()).blocks, explored: explored.sort() }
}

it('takes both parts to their newest backups, and keeps the present Depths whole', async () => {
  const folder = await played()
  const core = folder.read('depths/world/core.dat')
  const output = await state('restore', '--data', folder.root)
  const aside = readdirSync(folder.path('depths')).find((name) => name.startsWith('world.replaced-')) ?? 'none'

  expect(await found(folder)).toEqual({ mined: 3, explored: [1, 2, 3] })
  expect(output).toContain(`Restored the Depths from the backup of ${depths(3)}.`)
  expect(output).toContain(aside)
  expect(folder.read(`depths/${aside}/core.dat`)).toEqual(core)
  expect(readdirSync(folder.path(`depths/${aside}/chunks`))).toHaveLength(4)
})

it.for([haunting(2), depths(2)])('takes both parts to the time of %s', async (name) => {
  const folder = await played()
  await state('restore', name, '--data', folder.root)
  expect(await found(folder)).toEqual({ mined: 2, explored: [1, 2] })
})

it('takes an earlier backup of Depths that had not changed, never a later one', async () => {
  const folder = await played([1, 3])
  await state('restore', haunting(2), '--data', folder.root)
  expect(await found(folder)).toEqual({ mined: 2, explored: [1] })
})

it('leaves Depths that have no backup so old, and says so', async () => {
  const folder = await played([3, 4])
  expect(await state('restore', haunting(1), '--data', folder.root)).toContain('Left the Depths alone')
  expect(await found(folder)).toEqual({ mined: 1, explored: [3, 4] })
})

it.for([
  ['depths', { mined: 4, explored: [1, 2, 3] }],
  ['haunting', { mined: 3, explored: [1, 2, 3, 4] }],
] as const)('restores --only %s', async ([part, expected]) => {
  const folder = await played()
  await state('restore', '--only', part, '--data', folder.root)
  expect(await found(folder)).toEqual(expected)
})

it('takes in no chunk from an attempt that was killed', async () => {
  const folder = await played()
  folder.write('depths/world.dread-tmp/chunks/1_4_0.dat', folder.read('depths/world/chunks/1_4_0.dat'))
  await state('restore', folder.path(`depths/backups/${depths(1)}/`), '--data', folder.root)
  expect(await found(folder)).toEqual({ mined: 1, explored: [1] })
})

it('lists a bad backup, refuses it by name, and passes over it by default', async () => {
  const folder = await played()
  folder.write(`depths/backups/${depths(3)}/world.bundle`, 'nonsense')
  const before = folder.fingerprint()

  expect((JSON.parse(await state('backups', '--json', '--data', folder.root)) as unknown[]).slice(3)).toEqual([
    { name: depths(3), part: 'depths', good: false, fault: expect.stringContaining('not a backup of the Depths') },
    { name: depths(2), part: 'depths', good: true, players: 0 },
    { name: depths(1), part: 'depths', good: true, players: 0 },
  ])
  expect(await state('backups', '--data', folder.root)).toContain(`${folder.path('depths/backups')} holds 3 backups`)
  expect(await refusal('restore', depths(3), '--data', folder.root)).toMatch(/world\.bundle.*Choose another/)
  expect(folder.fingerprint()).toEqual(before)

  await state('restore', '--data', folder.root)
  expect(await found(folder)).toEqual({ mined: 3, explored: [1, 2] })
})

it('changes neither part if one has no good backup', async () => {
  const folder = await played()
  for (const hour of [1, 2, 3]) folder.write(`depths/backups/${depths(hour)}/world.bundle`, '')
  const before = folder.fingerprint()
  expect(await refusal('restore', '--data', folder.root)).toMatch(/depths.backups is good.*--only/)
  expect(folder.fingerprint()).toEqual(before)
})
