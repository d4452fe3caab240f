import { expect, test } from 'vitest'
import { MAX_OWED } from '../../src/integrations/commands/event-commands.js'
import { shippedContent } from '../../src/testing/index.js'
import { DataFolder } from '../app/data-folder/data-folder.js'
import { ending, hit, summon } from '../haunting/play/game.js'
import { gameWithTools } from './game.ts'

const PRIZE = { name: 'prize', events: ['encounterEnd'], run: ['give @s diamond'] }

function start(entry = {}, dread = {}) {
  const tools = gameWithTools({ dread, eventCommands: [{ ...PRIZE, ...entry }] })
  /** What has been run since the last look. */
  const next = async (seconds = 2) => {
    await tools.game.clock.advance({ seconds })
    return tools.ran.splice(0)
  }
  return { ...tools, tools, next }
}

async function restart({ game, tools, alex }) {
  tools.stop()
  alex.leave()
  await game.restart()
  tools.start()
  alex.join()
}

test('a prize for surviving the hunt is given for nothing else', async () => {
  const { encounter, next } = start({ only: { behaviour: ['hunt'], survived: true } })
  for (const reason of ['caught', 'left', 'opted-out', 'exempt-tag', 'banished']) encounter({ reason })
  encounter({ behaviour: 'stalker' })
  expect(await next()).toEqual([])
  encounter()
  expect(await next()).toEqual(['give @s diamond'])
})

test.each([
  [false, 1],
  [true, 2],
])('with includeForced %s, a forced scare and a rolled one run it %i times', async (includeForced, times) => {
  const { game, alex, next } = start({ includeForced, run: ['/say {player} {behaviour} {reason}'] })
  await hit(game, 'spawn')
  await game.clock.advanceUntil(() => game.recorder.of('spawn').length > 0)
  await ending(game)
  await summon(game, alex)
  await ending(game)
  expect(await next()).toEqual(Array(times).fill('say Alex stalker caught'))
})

test("a prize for the day's vault can be kept from those who had help", async () => {
  const only = { vault: ['daily'], ranked: true }
  const { game, alex, next } = start({ events: ['vaultSolved'], only, run: ['say {vault}'] })
  const solve = (vault, ranked) =>
    game.bus.emit('vaultSolved', { player: alex.player, vault, turns: 9, door: undefined, ranked })
  solve('daily/2025-01-09', false)
  solve('daily/2025-01-09', undefined)
  solve('maze/15', true)
  expect(await next()).toEqual([])
  solve('daily/2025-01-09', true)
  expect(await next()).toEqual(['say daily'])
})

test('the drag that follows a forced scare is forced too', async () => {
  const { game, alex, encounter, next } = start({ events: ['dragged'], run: ['say {level}'] })
  for (const level of [1, 2]) {
    encounter({ forced: level === 1, reason: 'caught' })
    game.bus.emit('dragged', { player: alex.player, spot: { level, x: 0, y: 0 } })
  }
  expect(await next()).toEqual(['say 2'])
})

test("a cooldown is each player's own, and outlasts a logout and a crash", async () => {
  const scene = start({ cooldownMinutes: 2, run: ['say {player}'] })
  const { game, encounter, next } = scene
  encounter()
  encounter()
  encounter({ player: game.server.join('Bea').player })
  expect(await next()).toEqual(['say Alex', 'say Bea'])
  await restart(scene)
  encounter()
  expect(await next(120)).toEqual([])
  encounter()
  expect(await next()).toEqual(['say Alex'])
})

test('"once" with minLevel is for the first time that deep, and is on disk before it runs', async () => {
  const { game, alex, tools, reach, next } = start({
    events: ['depthReached'],
    only: { minLevel: 5 },
    once: true,
    run: ['say {level}'],
  })
  let saved
  tools.onRun = () => (saved = game.store.saved.commandHistories.get(alex.uuid))
  for (const level of [4, 5, 6, 5]) reach(level)
  expect(await next()).toEqual(['say 5'])
  expect([[...saved.earnedAtMs.keys()], saved.owed]).toEqual([['prize'], []])
})

const ABSENCES = {
  offline: [({ alex }) => alex.leave(), ({ alex }) => alex.join()],
  dead: [
    ({ game, alex }) => game.bus.emit('playerChange', { ...alex.condition, alive: false }),
    ({ game, alex }) => game.bus.emit('playerChange', alex.condition),
  ],
}

test.each(Object.keys(ABSENCES))('it waits while the player is %s', async (absence) => {
  const [go, come] = ABSENCES[absence]
  const scene = start()
  go(scene)
  scene.encounter()
  expect(await scene.next()).toEqual([])
  come(scene)
  expect(await scene.next()).toEqual(['give @s diamond'])
  expect(await scene.next()).toEqual([])
})

test.each([
  [true, ['say out']],
  [false, []],
])('with wait %s, what is earned in the Depths leaves %j for when they are home', async (wait, later) => {
  const eventCommands = [{ name: 'in', events: ['dungeonEnter'], run: ['say out'], wait }]
  const { game, alex, ran } = gameWithTools({ eventCommands }, { depths: { content: shippedContent() } })
  void game.console.answer('depths Alex')
  await game.clock.advanceUntil(() => game.recorder.of('dungeonEnter').length > 0)
  await game.clock.advance({ seconds: 2 })
  expect(ran.splice(0)).toHaveLength(1 - later.length)
  void game.dungeons.sendHome(alex.uuid, 'fetched')
  await game.clock.advance({ seconds: 5 })
  expect(ran).toEqual(later)
})

test('what does not wait is dropped for someone who has left, and costs them no cooldown', async () => {
  const { alex, encounter, next } = start({ wait: false, once: true })
  alex.leave()
  encounter()
  alex.join()
  expect(await next()).toEqual([])
  encounter()
  expect(await next()).toEqual(['give @s diamond'])
})

test('a command that missed its player is run later, and one that may have run is not', async () => {
  const { game, tools, encounter, next } = start({ run: ['say 1', 'say 2', 'say 3', 'say 4'] })
  tools.outcomes.push('failed', 'absent', 'refused', 'unknown')
  encounter()
  expect(await next(3)).toEqual(['say 1', 'say 2', 'say 2', 'say 3', 'say 4'])
  expect(game.log.at('warn').map(({ fields, message }) => [fields.command, message])).toEqual([
    ['run[0]', expect.stringContaining('failed')],
    ['run[1]', expect.stringContaining('refused')],
    ['run[2]', expect.stringContaining('did not say')],
  ])
})

test('what is owed outlasts a restart, is bounded, and goes with its entry', async () => {
  const scene = start()
  const { game, alex, encounter, reload, next } = scene
  alex.leave()
  for (let times = 0; times < MAX_OWED + 5; times++) encounter()
  expect(game.log.at('warn')).toHaveLength(1)
  await game.store.save()
  await restart(scene)
  expect(await next(5)).toHaveLength(MAX_OWED)

  alex.leave()
  encounter()
  await reload({ eventCommands: [] })
  alex.join()
  expect(await next()).toEqual([])
})

test.each(['@a', 'Big Steve', 'a"}]', '*', '$(c)', 'x'.repeat(18), '{uuid}', 'a\nop b'])(
  'the name %j goes into no command, and the rest still run',
  async (name) => {
    const { game, encounter, next } = start({ run: ['say {player}', 'say {uuid}'] })
    const { player } = game.server.join(name)
    encounter({ player })
    expect(await next()).toEqual([`say ${player.uuid}`])
    expect(game.log.at('warn')[0].fields).toMatchObject({ command: 'run[0]', placeholder: '{player}' })
  },
)

test('a Bedrock name is filled in, and NBT and JSON are left as they are', async () => {
  const { game, encounter, next } = start({ run: ['tellraw @a {"text":"{player}"} {a:1} {}'] })
  encounter({ player: game.server.join('.Big_Steve').player })
  expect(await next()).toEqual(['tellraw @a {"text":".Big_Steve"} {a:1} {}'])
})

test('its file comes back whole', async () => {
  const folder = new DataFolder()
  const store = await folder.open()
  const owed = [{ name: 'prize', values: { player: 'Alex' }, earnedAtMs: 5, sent: 1 }]
  const histories = new Map([['alex', { earnedAtMs: new Map([['__proto__', 5]]), owed }]])
  store.memory.commandHistories = histories
  await store.close()
  expect((await folder.load()).commandHistories).toEqual(histories)
})
