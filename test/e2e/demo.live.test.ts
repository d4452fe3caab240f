import fs from 'node:fs'
import net from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Actor } from '../../dist/cli/demo/actor.js'
import { startSandbox } from '../../dist/sandbox/index.js'
import { Cli, runCli } from '../live/cli.ts'
import { Client } from '../live/client.ts'
import { until } from '../live/waiting.ts'

function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dread-demo-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  return folder
}

function isGroupAlive(pid) {
  try {
    return process.kill(-pid, 0)
  } catch {
    return false
  }
}

test('the demo shows both kinds of scare, lets a person in, stops at Ctrl-C and resumes', async () => {
  const cwd = scratchFolder()
  const demo = new Cli(['demo', '--port', 0], { cwd, detached: true })
  onTestFinished(() => demo.stop('SIGKILL'))
  const [, port] = await demo.says(/127\.0\.0\.1:(\d+)/)
  expect(demo.stdout).toMatch(/odds are raised for the demo/)
  await demo.says(/REAL ENCOUNTER/)
  await demo.says(/stared Dread down/)
  await demo.says(/FAKE-OUT/)
  const guest = await Client.join(Number(port), 'Guest')
  await demo.says(/Guest joins/)
  await guest.leave()

  // A terminal sends Ctrl-C to the whole process group.
  process.kill(-demo.child.pid, 'SIGINT')
  expect(await demo.exited).toBe(0)
  await until('every process to end', () => !isGroupAlive(demo.child.pid))
  expect(demo.stderr).toBe('')
  expect(fs.readdirSync(cwd)).toEqual(['dread-demo'])

  const rowsOf = (text) => text.split('\n').filter((line) => line.includes('blocks mined:'))
  const again = await runCli(['demo', '--port', 0, '--seconds', 1], { cwd })
  expect(again).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Resuming') })
  expect(rowsOf(demo.stdout)).toHaveLength(3)
  expect(rowsOf(again.stdout).slice(0, 3).sort()).toEqual(rowsOf(demo.stdout).sort())
})

test('the demo takes orders while it tours, as `dread run` does, and leaves a plugin.json beside it alone', async () => {
  const cwd = scratchFolder()
  const realServers = '{ "dread": { "baseChance": 0.5 } }'
  fs.writeFileSync(path.join(cwd, 'plugin.json'), realServers)
  const demo = new Cli(['demo', '--port', 0], { cwd })
  onTestFinished(() => demo.stop('SIGKILL'))
  const [, dashboard] = await demo.says(/dashboard is at (\S+)/)
  await demo.says(/Steve joins/)
  demo.type('help')
  await demo.says(/^ *leaderboard +the best records/m)
  demo.type('admin Steve')
  await demo.says(/Steve \(.*\) is an admin/)
  demo.type('reload')
  await demo.says(/reloaded/i)
  expect(demo.stdout).not.toMatch(/restart/i)
  expect((await (await fetch(`${dashboard}tuning`)).json()).settings).toContainEqual(['baseChance', '0'])
  const admins = await runCli(['console', '--data', 'dread-demo', 'admin'], { cwd })
  expect(admins).toMatchObject({ code: 0, stdout: expect.stringContaining('Steve') })

  demo.type('stop')
  expect([await demo.exited, demo.stderr]).toEqual([0, ''])
  expect(demo.stdout).toContain('Saved the state')
  expect(fs.readFileSync(path.join(cwd, 'plugin.json'), 'utf8')).toBe(realServers)
})

test.for(['bot', 'rcon'])(
  'the demo tours the whole loop by %s from 120 ms away, and its dashboard shows it',
  { timeout: 480_000 },
  async (transport) => {
    const demo = new Cli(['demo', '--port', 0, '--latency', 120, '--transport', transport], { cwd: scratchFolder() })
    onTestFinished(() => demo.stop('SIGKILL'))
    const [, dashboard] = await demo.says(/dashboard is at (http:\/\/127\.0\.0\.1:\d+\/)/)
    const story = [
      /\(watcher\).*Alex has stared Dread down.*\(listener\).*Alex has got away/s,
      /\(snuffer\).*\n.*new torch\.\n.*Alex has got away/,
      /\(stalker\).*DOWN: .*RESCUED: Alex has freed Steve/s,
      /The odds.*FAKE-OUT/s,
      /sees it/,
      /DRAGGED: Steve/,
      /VAULT SOLVED: Steve/,
      /Your prize/,
      /back at the door/,
      /Steve is home/,
      /whole loop/,
    ]
    for (const line of story) {
      await vi.waitFor(() => expect(demo.stdout).toMatch(line), { timeout: 180_000, interval: 250 })
    }
    expect(demo.stdout).not.toContain('lost its way')
    expect(demo.stdout).toMatch(/Vault stars\s+#1 Steve 3/)
    const metrics = await (await fetch(`${dashboard}metrics`)).text()
    expect(metrics).toMatch(/^dread_\w*drag\w* [1-9]/m)
    expect(Number(/^dread_census_seconds (.*)/m.exec(metrics)[1])).toBeGreaterThan(0.115)

    demo.type('pause 5m')
    await until('the pause', async () => /^dread_paused 1/m.test(await (await fetch(`${dashboard}metrics`)).text()))
    demo.type('stop')
    expect([await demo.exited, demo.stderr]).toEqual([0, ''])
  },
)

test('a scripted player can be stopped before it has joined, and lets go of the keys after', async () => {
  const sandbox = await startSandbox({ port: 0 })
  onTestFinished(() => sandbox.stop())
  const actor = new Actor('Alex', 'stares', sandbox.port, () => undefined)
  expect(() => actor.freeze()).not.toThrow()

  await actor.hasJoined
  actor.bot.setControlState('forward', true)
  actor.freeze()
  expect(actor.bot.getControlState('forward')).toBe(false)
})

test.for([/Ctrl-C stops it/, /1\. The haunting/, /Alex joins/])(
  'the demo saves and leaves no process when stopped at %s',
  async (line) => {
    const demo = new Cli(['demo', '--port', 0], { cwd: scratchFolder(), detached: true })
    onTestFinished(() => demo.stop('SIGKILL'))
    demo.child.stdout.on('data', () => line.test(demo.stdout) && demo.child.kill('SIGINT'))
    expect([await demo.exited, demo.stderr]).toEqual([0, ''])
    expect(demo.stdout.split('\n\n').at(-1)).toMatch(/^\s*(Saved the state|Nothing is saved yet)/)
    await until('every process to end', () => !isGroupAlive(demo.child.pid))
  },
)

test.for(['demo', 'sandbox'])('%s says that its port is busy, and what to do', async (command) => {
  const squatter = net.createServer().listen(0, '127.0.0.1')
  onTestFinished(() => squatter.close())
  await once(squatter, 'listening')
  const { port } = squatter.address()

  const { code, stderr } = await runCli([command, '--port', port], { cwd: scratchFolder() })
  expect(code).toBe(1)
  expect(stderr).toContain(String(port))
  expect(stderr).toContain('--port')
  expect(stderr).not.toMatch(/^\s+at /m)
})

test('the sandbox command serves operators and logs what they send', async () => {
  const log = path.join(scratchFolder(), 'commands.log')
  const sandbox = new Cli(['sandbox', '--port', 0, '--op', 'Alex', '--op', 'Steve', '--log-commands', log])
  onTestFinished(() => sandbox.stop('SIGKILL'))
  const [, port] = await sandbox.says(/listening on 127\.0\.0\.1:(\d+)/)
  const steve = await Client.join(Number(port), 'Steve')
  steve.bot.chat('/gamemode creative')
  await until('creative mode', () => steve.bot.game.gameMode === 'creative')
  await steve.leave()
  expect(await sandbox.stop()).toBe(0)
  expect(fs.readFileSync(log, 'utf8')).toBe('gamemode creative\n')
})
