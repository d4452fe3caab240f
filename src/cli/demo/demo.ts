import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { seededDice } from '../../core/dice.js'
import { messageOf } from '../../core/errors.js'
import type { HauntingDice } from '../../haunting/rules/dice.js'
import { resolveSettings } from '../../config/settings/index.js'
import { SANDBOX_VERSION, SURFACE_Y, type Sandbox } from '../../sandbox/index.js'
import { createLog } from '../../app/log.js'
import { openConsoles, type Consoles } from '../consoles.js'
import { print } from '../output.js'
import { untilStopped } from '../sandbox.js'
import { startDread, type RunningDread } from '../../app/start.js'
import { Actor } from './actor.js'
import { DemoConfiguration, readOwnFiles } from './configuration.js'
import { describeSaved, Narrator } from './narrator.js'
import { BOT, openDemoServer, type DemoServer, type DemoServerOptions } from './server.js'
import { RAISED_ODDS } from './settings.js'
import { Showcase } from './showcase.js'
import { Tour } from './tour.js'

export interface DemoOptions extends DemoServerOptions {
  readonly seconds?: number
  readonly config?: string
  readonly data: string
}

const CAST = [
  { name: 'Alex', nerve: 'stares', x: 24, z: 0 },
  { name: 'Steve', nerve: 'runs', x: -24, z: 0 },
] as const

const ARRIVALS = { bot: `${BOT} has joined as an operator.`, rcon: 'Connected over RCON, with no bot.' }

const DEPTHS_SEED = 'demo'
/** Real odds would take minutes to show both kinds of scare, so the first hits take turns, a fake-out first. */
const FIRST_OUTCOMES = [0.99, 0, 0, 0.99]

export async function runDemo(options: DemoOptions, stopping: Promise<void>): Promise<void> {
  const own = await readOwnFiles(options)
  const world = await mkdtemp(path.join(tmpdir(), 'dread-demo-'))
  let server: DemoServer | undefined
  try {
    server = await openDemoServer(world, options)
    await play(server.sandbox, new DemoConfiguration(options, server.settings, own), options, stopping)
  } finally {
    server?.relay?.close()
    await rm(world, { recursive: true, force: true })
  }
}

async function play(
  sandbox: Sandbox,
  configuration: DemoConfiguration,
  { seconds, latency }: DemoOptions,
  stopping: Promise<void>,
): Promise<void> {
  const { setup } = configuration
  const { dataFolder } = setup
  const ending = new AbortController()
  const actors: Actor[] = []
  let running: RunningDread | undefined
  let consoles: Consoles | undefined
  try {
    const log = createLog({ level: 'warn', format: 'text' })
    running = await startDread(setup, { log, dice: demoDice(), depthsSeed: DEPTHS_SEED, settingsSource: configuration })
    print(
      ...introduction(sandbox.port, running.dashboardUrl),
      ...(latency > 0
        ? [`${setup.settings.server.transport === 'bot' ? 'The bot' : 'Dread'} is ${latency} ms from the server.`]
        : []),
      ...describeSaved(running.store.memory, dataFolder, 'start'),
      '',
    )
    consoles = await openConsoles(running.console, dataFolder, log)

    const timeUp = seconds === undefined ? [] : [sleep(seconds * 1000, undefined, { ref: false })]
    // After a failure the data folder, and so the console's socket in it, is another process's.
    const failed = running.failed.then(() => (consoles = undefined))
    const curtain = Promise.race([stopping, consoles.toldToStop, failed, ...timeUp])
    const show = raiseCurtain(sandbox, running, configuration, actors, ending.signal).then(() => curtain)
    await untilStopped(sandbox, Promise.race([curtain, show]))
  } finally {
    ending.abort()
    for (const actor of actors) actor.freeze()
    await consoles?.close()
    await Promise.resolve(running?.stop()).finally(() => sandbox.stop())
    if (running) print('', ...describeSaved(running.store.memory, dataFolder, 'end'))
  }
}

async function raiseCurtain(
  sandbox: Sandbox,
  running: RunningDread,
  configuration: DemoConfiguration,
  actors: Actor[],
  signal: AbortSignal,
): Promise<void> {
  const narrator = new Narrator(running.bus, running.dread)
  await sandbox.run('time set midnight')
  await running.ready
  signal.throwIfAborted()
  narrator.say(`${ARRIVALS[configuration.setup.settings.server.transport]} Dread is ready.`)
  narrator.chapter('1. The haunting')
  const join = async ({ name, nerve }: (typeof CAST)[number]): Promise<Actor> => {
    const actor: Actor = new Actor(name, nerve, sandbox.port, (line) =>
      narrator.tell({ uuid: actor.uuid, name }, () => line),
    )
    actors.push(actor)
    await actor.hasJoined
    signal.throwIfAborted()
    return actor
  }
  const sayIfLost = (error: unknown): void => {
    if (!signal.aborted) narrator.say(`The tour has lost its way: ${messageOf(error)}.`)
  }
  const miner = await join(CAST[0])
  const hero = await join(CAST[1])
  await new Showcase(running.dread, sandbox, narrator, signal).run(miner, hero).catch(sayIfLost)
  signal.throwIfAborted()

  narrator.chapter('2. The odds')
  running.dread.reconfigure(configuration.turnTo('tour'))
  for (const { name, x, z } of CAST) {
    await sandbox.run(`tp ${name} ${x} ${SURFACE_Y} ${z} 0 0`)
    for (const side of [-4, 4]) await sandbox.run(`setblock ${x + side} ${SURFACE_Y} ${z - 3} torch`)
  }
  signal.throwIfAborted()
  for (const actor of actors) actor.begin()
  await new Tour(running, hero, narrator, signal).run().catch(sayIfLost)
  if (signal.aborted) return
  narrator.chapter('That is the whole loop. The haunting goes on, with every behaviour, until Ctrl-C.')
  narrator.note('Try the console: "scare Alex watcher" forces a scare, and "help" has the rest.')
  running.dread.reconfigure(configuration.turnTo('encore'))
  narrator.follow(undefined)
  hero.nerve = 'stares'
  hero.begin()
}

function demoDice(): HauntingDice {
  const dice = seededDice(randomUUID())
  const outcomes = [...FIRST_OUTCOMES]
  return { roll: (purpose) => (purpose === 'outcome' ? outcomes.shift() : undefined) ?? dice.roll(purpose) }
}

function introduction(port: number, dashboardUrl: string | undefined): string[] {
  const usual = resolveSettings().dread
  return [
    'Dread demo: an embedded server, the plugin and two scripted players, who tour the game in',
    'about three minutes. Ctrl-C stops it.',
    '',
    'This is also the console of `dread run`. Type "help" or "status" at any time.',
    '',
    `The first scares are forced. Then the odds are raised for the demo: ${RAISED_ODDS.baseChance * 100}% a second`,
    `where the default is ${usual.baseChance * 100}%, with short cooldowns.`,
    '',
    `To be haunted yourself, start Minecraft Java ${SANDBOX_VERSION} on this computer and choose`,
    `Multiplayer > Direct Connection > 127.0.0.1:${port}. Wear headphones.`,
    '',
    ...(dashboardUrl === undefined ? [] : [`The dashboard is at ${dashboardUrl}`, '']),
  ]
}
