import { expect, test } from 'vitest'
import { SAMPLE_MS, SPAN_MS } from '../../src/dashboard/history.js'
import { MAX_PLAYERS } from '../../src/dashboard/listing.js'
import { MAX_ENTRIES } from '../../src/dashboard/timeline.js'
import { ending, gameWithAlex, hit, summon } from '../haunting/play/game.ts'
import { watching } from './watching.ts'

test("a frame has each player's chance, its parts, and why they are spared", async () => {
  const { game, alex } = gameWithAlex()
  const { first } = watching(game)
  game.server.join('Zed', { gameMode: 'creative' })
  alex.mine(10)
  await game.clock.advance({ seconds: 1 })
  const { players, totals } = await first('frame')
  expect(players).toMatchObject([
    {
      name: 'Alex',
      chance: 0.015,
      sample: { parts: { base: 0.005, days: 0, mining: 0.01, depth: 0 }, isRolled: true },
    },
    { name: 'Zed', why: 'They are in creative mode.', sample: { isRolled: false } },
  ])
  expect([players[0].expectedSeconds, totals.blocks]).toEqual([expect.closeTo(66.67, 1), 10])

  await hit(game, 'sound')
  await game.clock.advanceUntil(() => game.dread.status(alex.uuid).blocker === 'cooldown')
  const [card] = (await first('frame')).players
  expect(card).toMatchObject({ why: 'Cooling down after their last scare.', fakeOuts: 1 })
  expect(card.cooldownSeconds).toBeGreaterThan(0)
})

test('the timeline says how an encounter ended, and follows the dungeons', async () => {
  const { game, alex } = gameWithAlex()
  const { first } = watching(game)
  await summon(game, alex)
  expect(await first('timeline')).toMatchObject([{ name: 'Alex', title: 'Dread came', outcome: 'Under way' }])
  expect(await ending(game)).toBe('caught')

  const player = { uuid: alex.uuid, name: 'Alex' }
  const spot = { level: 3, x: 4, y: -5 }
  game.bus.emit('depthReached', { player, level: 3 })
  game.bus.emit('dungeonEnter', { player, dungeon: 'depths' })
  game.bus.emit('dragged', { player, spot })
  game.bus.emit('vaultSolved', { player, vault: 'one-coin', turns: 12, door: spot })
  game.bus.emit('depthReached', { player, level: 4 })
  game.bus.emit('dungeonLeave', { player, dungeon: 'depths', reason: 'fetched' })
  expect(await first('timeline')).toMatchObject([
    { title: 'Left the Depths', detail: 'An admin fetched them' },
    { title: 'Reached level 4' },
    { title: 'Solved a vault', detail: 'one-coin in 12 turns, from a door on level 3' },
    { title: 'Dragged to the Depths', detail: 'Woke on level 3, at 4, -5' },
    { title: 'Entered the Depths' },
    { outcome: expect.stringMatching(/^Caught after [1-9]\d* s$/) },
  ])
})

test('a name cannot forge an event', async () => {
  const { game } = gameWithAlex()
  const name = 'x\n\nevent: frame\ndata: {}\n\n'
  game.server.join(name)
  expect((await watching(game).first('frame')).players.map((player) => player.name)).toEqual(['Alex', name])
})

test('the past holds changes only, for a limited time, of those online', async () => {
  const { game, alex } = gameWithAlex({ idleSeconds: 9999 })
  const { history, link } = watching(game)
  const sample = async () => {
    await game.clock.advance({ seconds: SAMPLE_MS / 1000 })
    link.sent += 10
    history.sample()
  }
  for (let count = 0; count < 3; count++) await sample()
  expect(history.past().samples[alex.uuid]).toHaveLength(1)

  for (let count = 0; count < SPAN_MS / SAMPLE_MS + 20; count++) await sample(alex.mine())
  const { samples, pulses } = history.past()
  for (const series of [samples[alex.uuid], pulses]) expect(series.at(-1).atMs - series[0].atMs).toBe(SPAN_MS)
  expect(pulses.at(-1).sentPerSecond).toBe(2)

  await sample(alex.leave())
  expect(history.past().samples).toEqual({})
})

test('a crowd and a long night take bounded room', async () => {
  const { game } = gameWithAlex()
  const { first } = watching(game)
  for (let index = 0; index < 300; index++) {
    const { uuid, name } = game.server.join(`Player${index}`)
    game.bus.emit('fakeOut', { player: { uuid, name }, tick: 0, forced: false, kind: 'sound', id: `scare-${index}` })
  }
  const { online, players } = await first('frame')
  const entries = await first('timeline')
  expect([online, players.length, entries.length]).toEqual([301, MAX_PLAYERS, MAX_ENTRIES])
  expect(entries[0].detail).toContain('scare-299')
})

test('/healthz is 200 only while the bot works, and otherwise says why', async () => {
  const { get, link } = watching(gameWithAlex())
  const ask = async () => [(await get('/healthz')).status, await (await get('/healthz')).json()]
  expect(await ask()).toEqual([200, { ok: true, state: 'working' }])
  Object.assign(link, { state: 'retrying', trouble: 'The server has shut down.' })
  expect(await ask()).toEqual([503, { ok: false, state: 'retrying', reason: 'The server has shut down.' }])
})

test('/metrics counts what happens, under names that begin dread_, and names no player', async () => {
  const { game, alex } = gameWithAlex()
  const { get } = watching(game)
  game.server.join('Steve')
  game.server.join('Kai').mine(7)
  await summon(game, alex)
  await ending(game)
  await get('/metrics')
  const text = await (await get('/metrics')).text()
  const lines = text.split('\n').filter((line) => line !== '' && !line.startsWith('#'))
  expect(lines.filter((line) => !/^dread_\w+(\{\w+="[\w-]+"\})? [\d.]+$/.test(line))).toEqual([])
  expect(lines).toEqual(
    expect.arrayContaining([
      ...['dread_up 1', 'dread_players_online 3', 'dread_players{state="rolled"} 2', 'dread_drags_total 0'],
      ...['dread_blocks_mined_total 7', 'dread_spawns_total 1', 'dread_encounter_ends_total{reason="caught"} 1'],
    ]),
  )
  expect(text).not.toMatch(new RegExp(`Alex|${alex.uuid}`))
})

test('a lost connection leaves players unknown with their past, and one who really left is neither', async () => {
  const { game, alex } = gameWithAlex()
  const steve = game.server.join('Steve')
  const { first, history, link } = watching(game)
  const sampleAfter = async (seconds) => {
    await game.clock.advance({ seconds })
    history.sample()
    return history.past().samples[alex.uuid]?.map(({ isRolled }) => isRolled)
  }
  await sampleAfter(1)
  steve.leave()
  await summon(game, alex)
  game.server.disconnect()
  link.state = 'retrying'
  expect(await sampleAfter(5)).toEqual([true, false])
  expect(Object.keys(history.past().samples)).toEqual([alex.uuid])
  expect(await first('frame')).toMatchObject({ players: [], lost: [{ name: 'Alex' }] })
  expect(await first('timeline')).toMatchObject([{ outcome: expect.stringMatching(/^Dread lost the server after/) }])

  link.state = 'working'
  expect(await sampleAfter(60)).toEqual([true, false])
  expect((await first('frame')).lost).toEqual([])
  expect(await sampleAfter(SPAN_MS / 1000)).toBeUndefined()
})

test('a frame lists the hunted, the scared, the hauntable and then the rest, and searches a whole crowd', async () => {
  const { game } = gameWithAlex()
  const { first } = watching(game)
  game.server.join('Abe', { gameMode: 'creative' })
  for (let index = 0; index < 300; index++) game.server.join(`Miner${index}`)
  await summon(game, game.server.join('Zed'))
  game.dread.force(game.server.join('Yara').uuid, 'fakeOut')
  const { players, unlisted, isCrowded } = await first('frame')
  const names = players.map(({ name }) => name)
  expect([...names.slice(0, 3), names.at(-1), unlisted, isCrowded]).toEqual(['Zed', 'Yara', 'Alex', 'Abe', 104, true])
  expect(await first('frame', '/events?search=MINER299')).toMatchObject({
    players: [{ name: 'Miner299' }],
    unlisted: 0,
  })
})

test('the timeline says who died in a dungeon, how and where', async () => {
  const { game, alex } = gameWithAlex()
  const { first } = watching(game)
  const { player } = alex
  const spot = { level: 3, x: 4, y: -5 }
  game.bus.emit('dungeonDeath', { player, dungeon: 'vaults', cause: 'monster' })
  game.bus.emit('dungeonDeath', { player, dungeon: 'depths', cause: 'trap', spot })
  game.bus.emit('dungeonDeath', { player, dungeon: 'depths', cause: 'monster', creature: 'zombie_toast', spot })
  expect(await first('timeline')).toMatchObject([
    {
      name: 'Alex',
      title: 'Died in the Depths',
      detail: 'Killed by the Zombie on level 3, at 4, -5',
    },
    { detail: 'Killed by a trap on level 3, at 4, -5' },
    { title: 'Died in a vault', detail: 'Killed by a monster' },
  ])
})
