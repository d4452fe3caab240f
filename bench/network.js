// The load that a network of mock servers puts on a real valkey-server.
import { setTimeout as sleep } from 'node:timers/promises'
import { redisStore } from '../dist/network/redis/redis-store.js'
import { createTestGame } from '../dist/testing/index.js'
import { StoreServer } from '../test/network/store-server.ts'

const BACKENDS = 20
const PLAYERS = 5000
const PHASE_SECONDS = 30
/** Scares and hops each come at this rate, for a phase. */
const EVENTS_A_SECOND = 20
const JOINS_A_SECOND = 100
/** Long enough for each scare and handover of a phase to end within it. */
const SETTLE_SECONDS = 15

export async function measureNetwork() {
  const server = await StoreServer.open()
  try {
    return await measure(server)
  } finally {
    await server.kill()
  }
}

async function measure(server) {
  const store = watched(redisStore(server.url))
  const dread = { baseChance: 0, miningBonus: 0, idleSeconds: 604_800 }
  const start = (name) =>
    createTestGame({
      sharedStore: store,
      settings: { preset: 'campaign', dread, network: { url: server.url, name } },
    })
  const games = Array.from({ length: BACKENDS }, (_, index) => start(`backend${index}`))
  await store.idle()

  /** Plays every tick of those seconds, no faster than real time, and gives what the store did meanwhile. */
  const phase = async (seconds, eachSecond = () => undefined) => {
    const before = await statsOf(server)
    for (let second = 0; second < seconds; second++) {
      const pace = sleep(1000)
      eachSecond(second)
      for (const { clock } of games) await clock.advance({ seconds: 1 })
      await Promise.all([store.idle(), pace])
    }
    const after = await statsOf(server)
    return { seconds, ...Object.fromEntries(Object.keys(after).map((key) => [key, after[key] - before[key]])) }
  }
  const inTurn = (count, perSecond, act) =>
    phase(count / perSecond + SETTLE_SECONDS, (second) => {
      for (let index = second * perSecond; index < Math.min(count, (second + 1) * perSecond); index++) act(index)
    })

  const players = []
  const gameOf = (index) => games[index % BACKENDS]
  const events = EVENTS_A_SECOND * PHASE_SECONDS
  const joins = await inTurn(PLAYERS, JOINS_A_SECOND, (index) => players.push(gameOf(index).server.join(`P${index}`)))
  const idle = await phase(PHASE_SECONDS)
  const mining = await phase(PHASE_SECONDS, () => players.forEach((player) => player.mine(2)))
  const scares = await inTurn(events, EVENTS_A_SECOND, (index) =>
    gameOf(index).dread.force(players[index].uuid, 'fakeOut'),
  )
  const hops = await inTurn(events, EVENTS_A_SECOND, (index) => {
    const player = players[events + index]
    gameOf(index + 1).server.join(player.name)
    player.leave()
  })

  const played = games.reduce((sum, { recorder }) => sum + recorder.of('fakeOut').length, 0)
  const carried = players
    .slice(events, 2 * events)
    .filter(({ uuid }, index) => gameOf(index + 1).dread.status(uuid).state.blocksMined === 2 * PHASE_SECONDS)
  if (played !== events || carried.length !== events) throw new Error('A scare did not play, or a hop lost blocks.')
  if (games.some(({ log }) => log.at('warn').length > 0)) throw new Error('A backend lost the store.')

  const startMs = performance.now()
  const latecomer = start('latecomer')
  await store.idle()
  const mergeMs = performance.now() - startMs
  if (latecomer.store.memory.profiles.size !== PLAYERS) throw new Error('A new backend did not get every player.')
  const { memory } = await statsOf(server)

  const each = ({ commands, seconds }, count) => (commands - (idle.commands / idle.seconds) * seconds) / count
  return [
    ['Commands a second, 5,000 players standing', idle.commands / idle.seconds, undefined, ''],
    ['The same, mining 10,000 blocks a second', mining.commands / mining.seconds, undefined, ''],
    ['Writes in those two phases', idle.writes + mining.writes, 0, ''],
    ['More commands for each join', each(joins, PLAYERS), undefined, ''],
    ['More commands for each scare', each(scares, events), undefined, ''],
    ['More commands for each hop', each(hops, events), undefined, ''],
    ['Sent to all backends for each scare', scares.sent / events / 1024, undefined, 'KiB'],
    ["The store's CPU time at 20 hops a second", (100 * hops.cpuSeconds) / PHASE_SECONDS, undefined, '%'],
    ["The store's memory", memory / 2 ** 20, undefined, 'MiB'],
    ['A new backend merging every player', mergeMs, undefined, 'ms'],
  ]
}

/** As the store itself counts. A command that a script runs counts too. */
async function statsOf(server) {
  const info = String(await server.ask('INFO', 'everything'))
  const figure = (name) => Number(new RegExp(`^${name}([\\d.]+)`, 'm').exec(info)?.[1] ?? 0)
  return {
    commands: figure('total_commands_processed:'),
    writes: figure('cmdstat_hset:calls='),
    sent: figure('total_net_output_bytes:'),
    cpuSeconds: figure('used_cpu_sys:') + figure('used_cpu_user:'),
    memory: figure('used_memory:'),
  }
}

/** The same store, with `idle` to wait until no backend is asking it anything. */
function watched(store) {
  let pending = 0
  const counted =
    (call) =>
    (...values) => (pending++, call(...values).finally(() => pending--))
  return {
    connect: counted(async (...values) => {
      const { close, ...calls } = await store.connect(...values)
      return { close, ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, counted(call)])) }
    }),
    async idle() {
      do await sleep(2)
      while (pending > 0)
    },
  }
}
