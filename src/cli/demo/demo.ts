import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { seededDice } from '../../core/dice.js'
import type { HauntingDice } from '../../haunting/dice.js'
import { resolveSettings, type Settings } from '../../plugin/settings/index.js'
import { SANDBOX_VERSION, SURFACE_Y, type Sandbox } from '../../sandbox/index.js'
import { readScares } from '../../storage/scares-file.js'
import { createLog } from '../log.js'
import { loadSettings } from '../options.js'
import { print } from '../output.js'
import { openSandbox, untilStopped } from '../sandbox.js'
import { startDread, type RunningDread } from '../start.js'
import { Actor } from './actor.js'
import { describeSaved, Narrator } from './narrator.js'

export interface DemoOptions {
  readonly seconds?: number
  readonly port: number
  readonly config?: string
  readonly data: string
}

const BOT = 'DreadBot'
const CAST = [
  { name: 'Alex', nerve: 'stares', x: 24, z: 0 },
  { name: 'Steve', nerve: 'runs', x: -24, z: 0 },
] as const

const RAISED_ODDS = {
  baseChance: 0.2,
  miningBonus: 0.05,
  joinGraceSeconds: 3,
  quietSeconds: 5,
  spawnCooldownSeconds: { min: 10, max: 15 },
  fakeOutCooldownSeconds: { min: 3, max: 5 },
}
/** Real odds would take minutes to show both kinds of scare, so the first hits take turns, a fake-out first. */
const FIRST_OUTCOMES = [0.99, 0, 0, 0.99]

export async function runDemo(options: DemoOptions, stopping: Promise<void>): Promise<void> {
  const dataFolder = path.resolve(options.data)
  const own = options.config === undefined ? undefined : (await loadSettings(options)).settings
  const scares = await readScares(dataFolder)
  const sandbox = await openSandbox({ port: options.port, operators: [BOT] })
  const actors: Actor[] = []
  let running: RunningDread | undefined
  try {
    const settings = demoSettings(sandbox.port, own)
    const log = createLog({ level: 'warn', format: 'text' })
    running = await startDread({ settings, scares, dataFolder, configFile: undefined }, { log, dice: demoDice() })
    print(...introduction(sandbox.port, settings), ...describeSaved(running.store.memory, dataFolder, 'start'), '')

    const timeUp = options.seconds === undefined ? [] : [sleep(options.seconds * 1000, undefined, { ref: false })]
    const curtain = Promise.race([stopping, running.failed, ...timeUp])
    const show = raiseCurtain(sandbox, running, actors).then(() => curtain)
    await untilStopped(sandbox, Promise.race([curtain, show]))
  } finally {
    for (const actor of actors) actor.freeze()
    await Promise.resolve(running?.stop()).finally(() => sandbox.stop())
    if (running) print('', ...describeSaved(running.store.memory, dataFolder, 'end'))
  }
}

async function raiseCurtain(sandbox: Sandbox, running: RunningDread, actors: Actor[]): Promise<void> {
  const narrator = new Narrator(running.bus, running.dread)
  await sandbox.run('time set midnight')
  await running.ready
  narrator.say(`${BOT} has joined as an operator. Dread is ready.`)
  for (const { name, nerve, x, z } of CAST) {
    const actor = new Actor(name, nerve, sandbox.port, (line) => narrator.say(line))
    actors.push(actor)
    await actor.hasJoined
    await sandbox.run(`tp ${name} ${x} ${SURFACE_Y} ${z} 0 0`)
    for (const side of [-4, 4]) await sandbox.run(`setblock ${x + side} ${SURFACE_Y} ${z - 3} torch`)
    actor.begin()
  }
}

function demoSettings(port: number, own: Settings | undefined): Settings {
  return resolveSettings({ server: { port, username: BOT }, dread: { ...own?.dread, ...RAISED_ODDS } })
}

function demoDice(): HauntingDice {
  const dice = seededDice(randomUUID())
  const outcomes = [...FIRST_OUTCOMES]
  return { roll: (purpose) => (purpose === 'outcome' ? outcomes.shift() : undefined) ?? dice.roll(purpose) }
}

function introduction(port: number, { dread }: Settings): string[] {
  const usual = resolveSettings().dread
  return [
    'Dread demo: an embedded server, the plugin and two scripted players. Ctrl-C stops it.',
    '',
    `The odds are raised for the demo: ${dread.baseChance * 100}% a second where the default is ${usual.baseChance * 100}%,`,
    'with short cooldowns, and the first scares are fixed to show both kinds.',
    '',
    `To be haunted yourself, start Minecraft Java ${SANDBOX_VERSION} on this computer and choose`,
    `Multiplayer > Direct Connection > 127.0.0.1:${port}. Wear headphones.`,
    '',
  ]
}
