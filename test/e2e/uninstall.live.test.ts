import fs from 'node:fs'
import path from 'node:path'
import { expect } from 'vitest'
import { journalKey } from '../../dist/ports/saved-state.js'
import { openStore } from '../../dist/app/data-folder/store.js'
import { belongings, withPack } from '../live/belongings.ts'
import { runCli } from '../live/cli.ts'
import { test } from '../live/fixtures.ts'
import { until } from '../live/waiting.ts'
import { GROUND } from '../live/world.ts'

const server = { commandsPerSecond: 400 }
const uninstall = (world, ...args) => runCli(['uninstall', ...args, '--config', world.config, '--data', world.data])

test.concurrent(
  'after kill -9 in a far encounter, it leaves the world as it was before Dread',
  async ({ openWorld }) => {
    const world = await openWorld(withPack({ paper: true, replaced: ['tp', 'kill', 'reload'] }))
    const worldDir = path.join(world.folder, 'world')
    await world.run('scoreboard objectives add deaths deathCount')
    const steve = await world.join('Steve', { x: 5000, z: -5000 })
    const xs = [4999, 5001]
    const torches = () => Promise.all(xs.map((x) => world.sandbox.block('minecraft:overworld', x, GROUND, -5004)))
    for (const x of xs) await world.run(`setblock ${x} ${GROUND} -5004 torch`)

    const plugin = world.launch({ server, dread: { encounter: { waitSeconds: 40 } } })
    await plugin.says(/ready/)
    plugin.type('spawn Steve')
    await until('blue torches', async () => (await torches()).every((name) => name === 'soul_torch'))
    await plugin.stop('SIGKILL')
    await steve.leave()
    expect((await belongings(world)).hasTeam).toBe(true)
    expect(await world.figures()).toHaveLength(1)
    expect(fs.existsSync(path.join(world.data, 'state/counted.json'))).toBe(true)

    const { code, stdout, stderr } = await uninstall(world, worldDir)

    expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
    expect(stdout).toMatch(/Removed 1 figure, and put back 2 blue torches[^]*Removed 1,108 objectives[^]*deop DreadBot/)
    expect(await torches()).toEqual(['torch', 'torch'])
    expect(fs.readdirSync(path.join(worldDir, 'datapacks'))).toEqual([])
    expect(fs.existsSync(path.join(world.data, 'state/counted.json'))).toBe(false)
    expect(world.commands().filter((line) => /reload/.test(line))).toEqual([])
    await world.run('minecraft:reload')
    expect(await belongings(world)).toEqual({ objectives: ['deaths'], hasTeam: false, entities: [] })
  },
)

test.concurrent('it names what it cannot reach, keeps that in the journal, and exits 1', async ({ world }) => {
  world.configure({ server })
  const open = () => openStore(world.data, { log: console, backupsKept: 1, onLockLost() {} })
  const store = await open()
  const entry = { kind: 'torch', dimension: 'dread:gone', torch: { cell: { x: 1, y: 70, z: -3 }, facing: 'up' } }
  store.memory.journal.set(journalKey(entry), entry)
  await store.close()

  const mistyped = await uninstall(world, path.join(world.folder, 'wrold'))
  expect(mistyped).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('wrold does not exist') })

  const { code, stdout } = await uninstall(world)
  expect(code).toBe(1)
  expect(stdout).toMatch(/Left: A blue torch at 1 70 -3 in dread:gone[^]*1 thing could not be removed/)
  const after = await open()
  expect([...after.memory.journal.values()]).toEqual([entry])
  await after.close()
})
