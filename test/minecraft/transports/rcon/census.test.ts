import fs from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import * as forms from '../../../../src/minecraft/commands/forms/index.js'
import { Census } from '../../../../src/minecraft/server/readings/census.js'
import { Roster } from '../../../../src/minecraft/transports/rcon/roster.js'
import { engineServer, VERSION } from './engine-rcon.js'

afterEach(() => void vi.useRealTimers())

async function counting(server = engineServer(), ledger = new Map()) {
  server.run('scoreboard objectives add dread trigger')
  server.run('scoreboard objectives add dread.rest minecraft.custom:minecraft.time_since_rest')
  const connection = await server.connect()
  const { bus, players, channel } = connection
  const heard = []
  for (const type of ['playerJoin', 'playerLeave', 'blockBreak', 'menuChoice']) {
    bus.on(type, ({ player, count, value }) => heard.push([type, player.name, count ?? value].join(' ').trim()))
  }
  const gameTime = () => connection.time().gameTime
  const readCensus = () => connection.readCensus()
  const census = new Census({ sender: channel.routine, players, bus, ledger, gameTime, readCensus })
  /** Resolves to the events that it caused, once the commands that follow it have run. */
  const take = async () => {
    expect(await census.take('in-turn')).toBe(true)
    await channel.routine.ping()
    return heard.splice(0)
  }
  return { server, connection, census, take }
}

test('players join, mine, click, change mode, die and leave, and no NBT is read', async () => {
  const { server, connection, take } = await counting()
  const alex = server.join('Alex')
  expect(await take()).toEqual(['playerJoin Alex'])
  server.run('scoreboard players set Alex dread.mined 12')
  server.engine.runAs(alex, 'trigger dread set 3')
  expect(await take()).toEqual(['blockBreak Alex 12', 'menuChoice Alex 3'])
  for (const gameMode of ['creative', 'spectator', 'adventure', 'survival']) {
    server.run(`gamemode ${gameMode} Alex`)
    expect(await take()).toEqual([])
    expect(connection.players.all()).toEqual([{ player: { uuid: alex.uuid, name: 'Alex' }, gameMode, alive: true }])
  }
  server.run('kill Alex')
  expect(await take()).toEqual([])
  expect(connection.players.find(alex.uuid).alive).toBe(false)
  server.leave(alex)
  expect(await take()).toEqual(['playerLeave Alex'])
  expect(server.engine.playerNbtReads()).toBe(0)
})

test('130 players are all counted, in one request and five lines each', async () => {
  const { server, connection, take } = await counting()
  for (let count = 0; count < 130; count++) server.join(`Player${count}`)
  expect(await take()).toHaveLength(130)
  server.run('scoreboard players set @a dread.rest 5')
  server.run('scoreboard players set @a dread.mined 2')
  server.requests.length = 0
  const before = server.engine.library.linesRun
  expect((await connection.readCensus()).living.map(([, mined]) => mined)).toEqual(Array(130).fill('2'))
  expect(server.requests).toHaveLength(1)
  expect(server.engine.library.linesRun - before).toBe(8 + 5 * 130)
})

test('an empty server runs twelve lines in five censuses', async () => {
  const { server, census } = await counting()
  const before = server.engine.library.linesRun
  for (let count = 0; count < 5; count++) await census.take('in-turn')
  expect([server.requests.length, server.engine.library.linesRun - before]).toEqual([5, 12])
})

test.each([
  ["another's number, as under a name that was theirs", 'players operation Blake dread.number = Alex dread.number'],
  ["nobody's number", 'players set Blake dread.number 5'],
  ['no number, as in a replaced world', 'objectives remove dread.number'],
])('someone with %s is counted as themselves', async (_, change) => {
  const { server, take } = await counting()
  for (const name of ['Alex', 'Blake']) server.join(name)
  await take()
  expect(server.run(`scoreboard ${change}`).ok).toBe(true)
  server.run('scoreboard players set Blake dread.mined 9')
  expect(await take()).toEqual(['blockBreak Blake 9'])
})

test('a connection that takes no census knows players by the numbers that another gave them', async () => {
  const { server, take } = await counting()
  const alex = server.join('Alex')
  await take()
  const { scare } = (await server.connect()).channel
  expect(await scare.ask(forms.findPlayersNear, alex.uuid, 5)).toEqual([alex.uuid])
  expect(alex.nbtReads).toBe(0)
})

test('a list of players that another client has wiped makes nobody leave', async () => {
  const { server, take } = await counting()
  server.join('Alex')
  await take()
  server.join('Blake')
  server.meddle = (reply, request) => (request === 'list uuids' ? 'Saved the game' : reply)
  expect(await take()).toEqual([])
  server.meddle = (reply) => reply
  expect(await take()).toEqual(['playerJoin Blake'])
})

test("any name is read from the list, whatever the sentence and another client's output", () => {
  const names = ['.Bed Rock', '"),$(c)\\', 'a,b:', '*x (y)']
  const uuid = (index) => `00000000-0000-0000-0000-00000000000${index}`
  const list = `Online, 4 von 20: ${names.map((name, index) => `${name} (${uuid(index)})`).join(', ')}`
  const roster = new Roster()
  roster.readList(`Backup: done (100%)${list}${list}Saved: all`, () => false)
  expect(roster.entries().map(([, player]) => player)).toEqual(
    names.map((name, index) => ({ uuid: uuid(index), name })),
  )
})

test('it tells the time, a stopped day, the difficulty and who is asleep', async () => {
  const { server, connection, census, take } = await counting()
  const alex = server.join('Alex')
  server.run('time set 250000')
  server.run('difficulty peaceful')
  server.run('scoreboard players set Alex dread.rest 0')
  await take()
  expect(connection.time()).toMatchObject({ day: 10, dayIsAdvancing: true })
  expect([connection.isPeaceful, census.sleepers.sleepOf(alex.uuid)]).toEqual([true, 'asleep'])
  for (const isOn of [false, true]) {
    server.run(`gamerule doDaylightCycle ${isOn}`)
    server.engine.tick()
    await take()
    expect(connection.time().dayIsAdvancing).toBe(isOn)
    if (!isOn) expect(connection.time().dayTime).toBe(250_000)
  }
})

test("the version is the datapack's, unless the settings name one", async () => {
  const server = engineServer()
  expect((await server.connect()).version).toBe(VERSION)
  expect((await server.connect({ minecraftVersion: '1.21.8' })).version).toBe('1.21.8')
})

test('a datapack that goes, comes back outdated and is then installed again is noticed each time', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const server = engineServer()
  const connection = await server.connect()
  const file = `${server.folder}/data/dread/function/rcon/census/players.mcfunction`
  const text = fs.readFileSync(file, 'utf8')
  const heard = []
  connection.events.on('status', () => heard.push(connection.missingRights))

  fs.rmSync(file)
  server.run('reload')
  expect(await connection.readCensus()).toBeUndefined()
  expect(heard.at(-1)).toMatch(/needs its datapack.*dread install.*reload/)
  for (const [installed, trouble] of [
    [text.replace(/madeAs:\d+/, 'madeAs:1'), expect.stringMatching(/outdated.*dread install/)],
    [text, undefined],
  ]) {
    fs.writeFileSync(file, installed)
    server.run('reload')
    heard.length = 0
    await vi.advanceTimersByTimeAsync(1000)
    expect(heard).toEqual([trouble, trouble])
  }
})
