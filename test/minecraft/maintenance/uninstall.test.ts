import fs from 'node:fs'
import { expect, it } from 'vitest'
import { InputError } from '../../../src/core/errors.js'
import { shippedBody } from '../../../src/haunting/content/shipped-body.js'
import { USUAL_APPEARANCE } from '../../../src/haunting/rules/appearance.js'
import { storedBody, storingCommands } from '../../../src/minecraft/commands/stored-body.js'
import { DisplayBody } from '../../../src/minecraft/server/bodies/display-body.js'
import { uninstall } from '../../../src/minecraft/maintenance/uninstall/index.js'
import { MemoryStore } from '../../../src/testing/memory-store.js'
import { finished, log, socketlessServer, writePack } from '../transports/bot/socketless-server.ts'

async function uninstalled(
  server,
  { store = new MemoryStore(), deletePack, signal = new AbortController().signal } = {},
) {
  const steps = {}
  const removal = { session: server.session(), store, log, deletePack }
  await finished(uninstall(removal, signal, (title, outcome) => (steps[title] = outcome)))
  return steps
}

const leftovers = (steps) => Object.values(steps).flatMap((step) => step.leftovers)
const deleting = (server) => async () => {
  fs.rmSync(server.datapack, { recursive: true })
  return 'removed'
}

it('disables a pack that it cannot delete, so that a reload brings nothing back, and is safe to repeat', async () => {
  const server = socketlessServer({ pack: true })
  server.run('gamerule sendCommandFeedback false', 'team add dread')
  const steps = await uninstalled(server)
  expect(steps.Datapack).toMatchObject({ done: 'Stopped and disabled it.', toDo: expect.stringContaining('Delete') })
  expect(steps.Objectives.done).toBe('Removed 1,100 objectives.')

  server.run('reload')
  server.tick(40)
  expect([server.objectives(), server.engine.library.scheduled, server.engine.game.teams.byName.size]).toEqual([
    [],
    [],
    0,
  ])
  const again = await uninstalled(server)
  expect([again.Objectives.done, again.Team.done, leftovers(again)]).toEqual([
    'There were none.',
    'There was none.',
    [],
  ])
})

it('does not disable a pack that it has deleted, so that a later install loads and counts afresh', async () => {
  const server = socketlessServer({ pack: true })
  const store = new MemoryStore()
  store.memory.counted = new Map([['Steve', { scores: new Map([['dread.mined', 90]]), credit: 0 }]])
  await store.save()
  const steps = await uninstalled(server, { store, deletePack: deleting(server) })
  expect(steps.Datapack).toEqual({ done: 'Stopped it. Deleted its files.', leftovers: [] })
  expect([store.saved.counted, server.engine.library.scheduled]).toEqual([undefined, []])

  writePack(server.datapack)
  server.run('reload')
  server.tick(1)
  expect(server.objectives()).toContain('dread.pack')
})

it('leaves another pack of the same name running', async () => {
  const server = socketlessServer({ pack: (text) => text.replaceAll('dread.', 'other.') })
  const steps = await uninstalled(server, { deletePack: () => Promise.reject(new InputError('Not ours.')) })

  expect(leftovers(steps)).toEqual(['Not ours.'])
  expect([server.engine.library.isDisabled, server.engine.library.scheduled.length]).toEqual([false, 2])
})

it('removes a figure that no journal knows of, and no other skeleton', async () => {
  const server = socketlessServer()
  server.run('summon wither_skeleton 5 64 5 {UUID:[I;872109,0,0,7],Tags:["dread"]}')
  server.run('summon wither_skeleton 6 64 6 {Tags:["dread"]}')

  expect((await uninstalled(server)).Scares.done).toContain('Removed 1 figure')
  expect(server.engine.entities().map(({ position }) => position.x)).toEqual([6.5])
})

it('removes the stored body, and a figure however far its making had got', async () => {
  const server = socketlessServer()
  const dialect = { version: '1.21.4', namespaced: new Set() }
  const stored = storedBody(shippedBody())
  for (const command of storingCommands(dialect, stored)) server.engine.runAsConsole(command)
  const making = (id) => {
    const commands = []
    const sender = { send: (form, ...args) => commands.push(form(dialect, ...args)), confirm: async () => false }
    void new DisplayBody(sender, { id, victim: server.steve.player.uuid }, stored, USUAL_APPEARANCE).summon(
      { x: id, y: 64, z: 0 },
      0,
    )
    return commands
  }
  const steps = making(0).length
  for (let done = 1; done <= steps; done++) server.run(...making(3 * done).slice(0, done))
  // A head that is turned stands apart from the feet, and can be left in another chunk.
  server.run(...making(1), 'kill @e[tag=dread_1,tag=!dread.head]')

  const { Scares, Body } = await uninstalled(server)
  expect([Scares.done, Body.done]).toEqual([
    expect.stringContaining(`${steps + 1} figures`),
    expect.stringContaining('Emptied'),
  ])
  expect(server.engine.entities()).toEqual([])
  expect((await uninstalled(server)).Body.done).toBe('None was stored.')
})

it('names each thing that the server would not let go', async () => {
  const blocked = /run kill|-2200|remove dread\.m3$|^team remove|schedule clear|^datapack/
  const server = socketlessServer({ pack: true, meddle: (command) => (blocked.test(command) ? undefined : command) })
  server.run('summon wither_skeleton 5 64 5 {UUID:[I;872109,0,0,7],Tags:["dread"]}', 'team add dread')

  expect(leftovers(await uninstalled(server))).toEqual([
    'A figure at 5 64 5 in minecraft:overworld',
    expect.stringContaining('still running'),
    'The objective dread.m3',
    'The team "dread"',
  ])
})

it('does not take silence for success', async () => {
  let isSilent = false
  const meddle = (command) => {
    isSilent ||= command.includes('objectives remove')
    return isSilent ? undefined : command
  }
  await expect(uninstalled(socketlessServer({ meddle }))).rejects.toThrow('does not answer')
})

it('changes nothing without rights, or once interrupted', async () => {
  const server = socketlessServer({ pack: true })
  const deletePack = deleting(server)
  await expect(uninstalled(server, { deletePack, signal: AbortSignal.abort() })).rejects.toThrow('Interrupted')
  server.run('deop DreadBot')
  await expect(uninstalled(server, { deletePack })).rejects.toThrow('op DreadBot')

  expect([fs.existsSync(server.datapack), server.objectives().length, server.bot.gameMode]).toEqual([
    true,
    1100,
    'survival',
  ])
})
