import { existsSync } from 'node:fs'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { freshProfile, journalKey } from '../../src/ports/saved-state.js'
import { COUNTED, DAT, DataFolder, JOURNAL, minedIn, setMined, TORCH } from '../app/data-folder/data-folder.js'
import { ALEX, compound, entry, int, modFile, numbers, STEVE } from '../storage/raw-nbt.js'
import { refusal, state } from './state-command.js'

const NEVER = 2n ** 63n - 1n

describe('dread state show', () => {
  const file = gzipSync(modFile([entry(ALEX, numbers(50, 1200n, 1800n, 2))]))

  it('prints JSON for scripts and a table for people', async () => {
    const path = new DataFolder().write(DAT, file)

    expect(JSON.parse(await state('show', path, '--json'))).toEqual({
      players: [{ uuid: ALEX, blocksMined: 50, lastSpawnTick: 1200, cooldownEndTick: 1800, fakeoutCount: 2 }],
    })
    expect(await state('show', path)).toMatch(
      /holds 1 player\.\n\nUUID +Blocks mined.*\nf81d4fae\S+ +50 +1200 +1800 +2\n$/,
    )
  })

  it('prints a file with no players, and every digit of a huge tick', async () => {
    const folder = new DataFolder()
    const huge = folder.write('huge', modFile([entry(ALEX, numbers(0, 0n, NEVER, 0))]))

    expect(JSON.parse(await state('show', folder.write('empty', modFile([])), '--json'))).toEqual({ players: [] })
    expect(await state('show', huge, '--json')).toContain('"cooldownEndTick": 9223372036854775807,')
  })

  it('names the file, the cause and the cure of a refusal', async () => {
    const folder = new DataFolder()
    const level = folder.write('level.dat', gzipSync(compound('', compound('Data'))))

    expect(await refusal('show', level)).toMatch(/level\.dat is valid NBT, but not a Dread state file.*the right file/)
    expect(await refusal('show', folder.path('gone.dat'))).toMatch(/gone\.dat does not exist/)
    expect(await refusal('show', folder.root)).toMatch(/is a folder/)
  })
})

describe('dread state import', () => {
  function dimensions(): string[] {
    const world = new DataFolder()
    const overworld = modFile([entry(ALEX, [...numbers(40, 100n, NEVER - 1n, 1), int('a', 1)])], {
      root: [int('r', 1)],
    })
    const nether = modFile(
      [
        entry(STEVE, numbers(3, -1n, 0n, 0)),
        entry(ALEX, [...numbers(7, 900n, NEVER, 0), int('a', 2), int('b', 2)], [int('e', 2)]),
      ],
      { data: [int('d', 2)] },
    )
    return [world.write('overworld.dat', gzipSync(overworld)), world.write('nether.dat', gzipSync(nether))]
  }

  it('keeps the greater of each number, and all unknown fields', async () => {
    const folder = new DataFolder()
    folder.write(DAT, modFile([entry(ALEX, numbers(1, 1n, 1n, 5))]))

    expect(await state('import', ...dimensions(), '--data', folder.root)).toContain('Added 1 player and updated 1.')
    expect(gunzipSync(folder.read(DAT))).toEqual(
      modFile(
        [
          entry(ALEX, [...numbers(40, 900n, NEVER, 5), int('a', 1), int('b', 2)], [int('e', 2)]),
          entry(STEVE, numbers(3, -1n, 0n, 0)),
        ],
        { root: [int('r', 1)], data: [int('d', 2)] },
      ),
    )
  })

  it('changes nothing the second time, in either order', async () => {
    const [folder, files] = [new DataFolder(), dimensions()]
    await state('import', ...files, '--data', folder.root)
    const before = folder.fingerprint()

    expect(await state('import', ...files.reverse(), '--data', folder.root)).toContain('Nothing changed')
    expect(folder.fingerprint()).toEqual(before)
  })

  it('writes nothing if any file is bad', async () => {
    const folder = new DataFolder()
    const bad = folder.write('end.dat', modFile([]).subarray(0, -1))

    expect(await refusal('import', ...dimensions(), bad, '--data', folder.path('data'))).toMatch(
      /end\.dat is truncated/,
    )
    expect(existsSync(folder.path('data'))).toBe(false)
  })

  it("will not write over the folder's own damaged file", async () => {
    const folder = new DataFolder()
    folder.write(DAT, 'damaged')

    expect(await refusal('import', ...dimensions(), '--data', folder.root)).toContain('dread state restore')
    expect(folder.read(DAT).toString()).toBe('damaged')
  })
})

describe('dread state restore', () => {
  /** Backups at 1, 2 and 3 blocks, the last of them bad. Then 4 blocks and a torch to put back. */
  async function played(): Promise<DataFolder> {
    const folder = new DataFolder()
    const store = await folder.open()
    for (const count of [1, 2, 3]) {
      setMined(store.memory, count)
      await store.backUp()
    }
    setMined(store.memory, 4)
    store.memory.journal.set(journalKey(TORCH), TORCH)
    await store.close()
    folder.write(`backups/${folder.backups()[2]}/${DAT}`, '')
    return folder
  }

  it('takes the newest good backup, keeps the present file, and leaves the journal and baselines', async () => {
    const folder = await played()
    const present = folder.read(DAT)
    const output = await state('restore', '--data', folder.root)
    const aside = folder.files().find((name) => name.startsWith(`${DAT}.replaced-`)) ?? 'none'
    const memory = await folder.load()

    expect(output).toContain(aside)
    expect(folder.read(aside)).toEqual(present)
    expect(minedIn(memory)).toEqual({ blocks: 2, baseline: 4 })
    expect([...memory.journal.values()]).toEqual([TORCH])
  })

  it('does not undo an opt-out', async () => {
    const folder = await played()
    const store = await folder.open()
    store.memory.profiles.set('ann', { ...freshProfile('Ann'), optedOut: true })
    await store.close()
    await state('restore', '--data', folder.root)
    expect((await folder.load()).profiles.get('ann')).toMatchObject({ optedOut: true })
  })

  it('takes a backup by its path, and cures a damaged journal and baselines', async () => {
    const folder = await played()
    for (const name of [JOURNAL, COUNTED]) folder.write(name, '{')
    await state('restore', folder.path(`backups/${folder.backups()[0]}/`), '--data', folder.root)

    expect(minedIn(await folder.load())).toEqual({ blocks: 1, baseline: undefined })
    expect(folder.logged).toEqual([])
  })

  it('refuses a bad backup, an unknown one and a folder with none', async () => {
    const folder = await played()
    const before = folder.fingerprint()

    expect(await refusal('restore', folder.backups()[2] ?? '', '--data', folder.root)).toMatch(
      /is empty.*Choose another/,
    )
    expect(await refusal('restore', 'yesterday', '--data', folder.root)).toContain('no backup yesterday')
    expect(await refusal('restore', '--data', folder.path('typo'))).toMatch(/There are no backups.*on the hour.*--data/)
    expect(folder.fingerprint()).toEqual(before)
  })

  it('has a list to choose from', async () => {
    const folder = await played()
    const [oldest, middle, newest] = folder.backups()

    expect(JSON.parse(await state('backups', '--json', '--data', folder.root))).toEqual([
      { name: newest, part: 'haunting', good: false, fault: expect.stringContaining(`${DAT} is empty`) },
      { name: middle, part: 'haunting', good: true, players: 1 },
      { name: oldest, part: 'haunting', good: true, players: 1 },
    ])
    expect(await state('backups', '--data', folder.root)).toContain(`  ${oldest}  1 player\n`)
  })
})
