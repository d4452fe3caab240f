// `dread run` over RCON, on a server that misbehaves and for an admin who makes mistakes.
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect } from 'vitest'
import { withPack } from '../live/belongings.ts'
import { Cli, runCli } from '../live/cli.ts'
import { test } from '../live/fixtures.ts'
import { untilPaused } from '../live/paused.ts'
import { until } from '../live/waiting.ts'
import { packIn, RCON_PASSWORD } from '../live/world.ts'
import { levelDat } from '../minecraft/maintenance/world-folder/worlds.ts'

const RCON = { transport: 'rcon' }
const folders = (world) => ['--config', world.config, '--data', world.data]
const errorsIn = ({ logs }) => logs.filter(({ level }) => level === 'error')
const health = async ({ plugin }) => (await fetch(new URL('/healthz', plugin.dashboardUrl))).status

function filesUnder(folder) {
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true })
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name))
}

/** A command in a process that lists each file that it loads. */
function watched(world, command) {
  const list = path.join(world.folder, `${command}.loaded`)
  const env = {
    ...process.env,
    LOADED_LIST: list,
    NODE_OPTIONS: `--import=${new URL('../live/list-loaded.js', import.meta.url)}`,
  }
  return { cli: new Cli([command, ...folders(world)], { env }), loaded: () => fs.readFileSync(list, 'utf8') }
}

test.concurrent(
  'a wrong password is said once, a new one is picked up, and neither is shown',
  async ({ openWorld }) => {
    const world = await openWorld(RCON)
    const WRONG = 'an-earlier-secret'
    const properties = path.join(world.folder, 'server.properties')
    const write = (password) =>
      fs.writeFileSync(properties, `enable-rcon=true\nrcon.port=${world.sandbox.rconPort}\nrcon.password=${password}\n`)
    write(WRONG)
    const everySecond = '* * * * * *'
    world.configure({
      server: { rcon: { serverProperties: 'server.properties' } },
      log: { level: 'debug', format: 'json' },
      storage: { saveSchedule: everySecond, backupSchedule: everySecond },
    })
    const shown = []
    const report = async (...args) => shown.push(JSON.stringify(await runCli([...args, ...folders(world)])))
    await report('doctor')
    expect(shown[0]).toMatch(/FAIL +Joining .*wrong-password/)

    const run = world.launch()
    const [dashboard] = await run.says(/http:\/\/[\d.:]+\//)
    const browse = async () => {
      for (const route of ['', 'metrics', 'healthz', 'tuning'])
        shown.push(await (await fetch(dashboard + route)).text())
      let frames = ''
      for await (const bytes of (await fetch(`${dashboard}events`)).body) {
        frames += Buffer.from(bytes).toString()
        if (/"connection".*\n\n/s.test(frames)) break
      }
      shown.push(frames)
    }
    const refusals = () => run.stdout.split('\n').filter((line) => line.includes('refused the RCON password'))
    await until('a second attempt', () => refusals().length >= 2)
    await browse()
    expect(shown.at(-1)).toContain('refused the RCON password')
    write(RCON_PASSWORD)
    await run.says(/Dread is ready/)
    const loud = refusals().filter((line) => !/"level":(20|"debug")/.test(line))
    expect(loud).toEqual([expect.stringMatching(/It was read from .*server\.properties\. Restart the server/)])

    const steve = await world.join('Steve', { x: 0, z: 0 })
    await world.mine(steve, 'dirt')
    await until('a backup', () => filesUnder(world.data).some((file) => file.includes('backups')))
    run.type('status')
    await run.says(/Steve/)
    await browse()
    expect(await run.stop()).toBe(0)
    await Promise.all([report('config', 'check'), report('config', 'check', '--json'), report('doctor', '--json')])

    const saved = filesUnder(world.data).map((file) => fs.readFileSync(file))
    const unpacked = saved.map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString('latin1'))
    const everything = [...shown, ...unpacked, run.stdout, run.stderr, ...world.requests()]
    expect(everything.filter((text) => text.includes(WRONG) || text.includes(RCON_PASSWORD))).toEqual([])
  },
)

test('run, doctor and uninstall load neither the bot nor the sandbox', async ({ openWorld }) => {
  const world = await openWorld(RCON)
  await world.join('Steve', { x: 0, z: 0 })
  world.configure({ server: { commandsPerSecond: 400 } })
  for (const command of ['run', 'doctor', 'uninstall']) {
    const { cli, loaded } = watched(world, command)
    if (command === 'run') {
      await cli
        .says(/Dread is ready/)
        .then(() => until('a figure', () => (cli.type('spawn Steve'), world.figures().then(({ length }) => length))))
        .finally(() => cli.stop())
    }
    expect(await cli.exited, cli.stdout + cli.stderr).toBe(0)
    expect(loaded()).toMatch(/rcon\/client\.js/)
    expect(loaded()).toMatch(/node_modules\/commander\/lib\//)
    const unwanted =
      /node_modules\/(mineflayer|minecraft-protocol|flying-squid)\/.*\.js$|dist\/(sandbox|minecraft\/transports\/bot)\//
    expect(
      loaded()
        .split('\n')
        .filter((file) => unwanted.test(file)),
    ).toEqual([])
  }
})

test.concurrent("it works through a restart, and with another client's output in its own", async ({ openWorld }) => {
  const world = await openWorld(RCON)
  let starts = 0
  await world.startPlugin({}, { onReady: () => starts++ })
  await world.sandbox.restart(300)
  await until('Dread to be back', () => starts === 2)
  expect(errorsIn(world)[0]).toMatchObject({ fault: 'lost', message: expect.stringContaining('may be restarting') })

  const steve = await world.join('Steve', { x: 0, z: 0 })
  await world.nextEvent('playerJoin')
  for (const [index, lands] of ['before', 'after', 'instead'].entries()) {
    // Its reply is of several pieces.
    await world.sandbox.crossTalk({ command: 'scoreboard objectives list', lands, every: lands === 'instead' ? 3 : 1 })
    await world.mine(steve, 'dirt')
    await until(`a block to be counted with output ${lands}`, () => world.blocksCounted(steve) > index)
  }
  await world.force(steve, 'spawn')
  await world.nextEvent('spawn')
  expect([world.blocksCounted(steve), world.eventsOf('playerJoin').length, starts]).toEqual([3, 1, 2])
})

test.concurrent('it gives up on a hung server, and comes back when that does', async ({ openWorld }) => {
  const world = await openWorld(RCON)
  let starts = 0
  await world.startPlugin({}, { onReady: () => starts++ })
  await world.sandbox.hang()
  const fault = await until('Dread to give up', () => errorsIn(world)[0], 60_000)
  expect(fault).toMatchObject({ fault: 'silent', message: expect.stringContaining('for 30 s. It has frozen') })
  expect(await health(world)).toBe(503)
  await world.sandbox.resume()
  await until('Dread to be back', async () => starts === 2 && (await health(world)) === 200)
})

test.concurrent(
  'it starts on a paused server without complaint, and haunts the first to join',
  async ({ openWorld }) => {
    const world = await openWorld({ ...RCON, pauseWhenEmptySeconds: 1 })
    await untilPaused(world)
    await world.startPlugin()
    await world.censuses(6)
    expect([world.logs.filter(({ level }) => level !== 'info'), await health(world)]).toEqual([[], 200])

    const steve = await world.join('Steve', { x: 0, z: 0 })
    await world.nextEvent('playerJoin')
    await world.mine(steve, 'dirt')
    await until('the block to be counted', () => world.blocksCounted(steve) === 1)
    await world.force(steve, 'spawn')
    await world.nextEvent('spawn')
  },
)

test.concurrent.for([
  ['missing', (folder) => ({ ...RCON, datapack: packIn(folder).folder }), /needs its datapack.*datapack enable/],
  ['outdated', withPack(RCON, (text) => text.replace(/(madeAs:|#revision dread.pack )\d+/g, '$11')), /outdated/],
])(
  'it says the cure for a datapack that is %s, and starts once that is done',
  async ([, options, cause], { openWorld }) => {
    const world = await openWorld(options)
    const run = world.launch({})
    const [complaint] = await run.says(/Dread is waiting.*/)
    expect(complaint).toMatch(cause)
    expect(complaint).toMatch(/dread install.*reload.*minecraft:reload on Paper/)
    expect(run.stdout).not.toContain('Dread is ready')

    await packIn(world.folder).install()
    await world.run('reload')
    await run.says(/Dread is ready/)
    expect(run.stdout.match(/Dread is waiting/g)).toHaveLength(1)
  },
)

test.concurrent(
  'after an upgrade of the game, the world shows that the datapack is outdated',
  async ({ openWorld }) => {
    const world = await openWorld(RCON)
    const serverProperties = path.join(world.folder, 'server.properties')
    const worldDir = path.join(world.folder, 'world')
    fs.writeFileSync(
      serverProperties,
      `enable-rcon=true\nrcon.port=${world.sandbox.rconPort}\nrcon.password=${RCON_PASSWORD}`,
    )
    const settings = { server: { rcon: { serverProperties } } }
    // The game goes on loading a pack of an older format, which the sandbox counts as a fault.
    const manifest = path.join(packIn(world.folder).folder, 'pack.mcmeta')
    const ownFormat = fs.readFileSync(manifest)
    async function versionCheck(madeFor, savedBy) {
      await runCli(['install', worldDir, '--minecraft', madeFor])
      fs.writeFileSync(manifest, ownFormat)
      await world.run('reload')
      if (savedBy) fs.writeFileSync(path.join(worldDir, 'level.dat'), levelDat(savedBy))
      world.configure(settings)
      const { stdout } = await runCli(['doctor', '--json', '--config', world.config, '--data', world.data])
      const { status, detail } = JSON.parse(stdout).checks.find(({ id }) => id === 'version')
      return `${status}: ${detail}`
    }
    expect(await versionCheck('1.21.1')).toMatch(/^pass: .* 1\.21\.1, .*RCON cannot ask the server/)
    // A copy of the world from before the upgrade does not hold Dread back.
    expect(await versionCheck('1.21.4', '1.21.1')).toMatch(/^pass: .* 1\.21\.4, which the datapack/)
    expect(await versionCheck('1.21.1', '1.21.4')).toMatch(/^warning: .* 1\.21\.4, as the world's.* made for 1\.21\.1/)

    await world.startPlugin(settings)
    const joined = world.logs.find(({ message }) => message === 'Joined the server')
    expect([joined.version, 'bot' in joined]).toEqual(['1.21.4', false])
    await until('the warning', () => world.logs.some(({ datapack }) => datapack === 'outdated'))
  },
)

test.concurrent("the players' port is told from RCON's", async ({ openWorld }) => {
  const world = await openWorld(RCON)
  const run = world.launch({ server: { rcon: { port: world.sandbox.port, passwordFile: world.passwordFile } } })
  expect((await run.says(/does not answer as RCON.*/))[0]).toContain('not the port that players join')
})
