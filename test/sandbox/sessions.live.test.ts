import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join as joinPath } from 'node:path'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { startSandbox } from '../../dist/sandbox/index.js'
import { connect, join, until } from './clients.js'

const folder = mkdtempSync(joinPath(tmpdir(), 'sandbox-'))
const commandLog = joinPath(folder, 'commands.log')

let sandbox
beforeAll(async () => {
  const lists = { operators: ['Op'], whitelist: ['Steve', 'Alex'], banned: ['Griefer'] }
  sandbox = await startSandbox({ port: 0, maxPlayers: 2, commandLog, paper: true, ...lists })
})
afterAll(async () => {
  await sandbox.stop()
  rmSync(folder, { recursive: true })
})

it('runs signed and unsigned commands in the order sent, and logs them', async () => {
  const bot = await join(sandbox, 'Op')
  const signing = { timestamp: 0n, salt: 0n, argumentSignatures: [], messageCount: 0, acknowledged: Buffer.alloc(3) }
  const numbers = Array.from({ length: 200 }, (_, index) => String(index))
  const commands = numbers.map((number) => `minecraft:tellraw @s "${number}"`)
  commands.forEach((command, index) =>
    bot._client.write(index % 2 ? 'chat_command_signed' : 'chat_command', { command, ...signing }),
  )
  await until(() => expect(bot.messages()).toEqual(numbers))
  expect(readFileSync(commandLog, 'utf8')).toBe(`${commands.join('\n')}\n`)
})

it.each([
  ['257 characters', 'Op', ['say '.padEnd(257, 'x')], 'disconnect.genericReason'],
  ['a section sign', 'Op', ['say §c'], 'multiplayer.disconnect.illegal_characters'],
  ['a newline', 'Op', ['say a\nb'], 'multiplayer.disconnect.illegal_characters'],
  ['a flood without rights', 'Steve', new Array(20).fill('trigger a'), 'disconnect.spam'],
])('kicks for %s', async (_, name, commands, key) => {
  const bot = await join(sandbox, name)
  for (const command of commands) bot._client.write('chat_command', { command })
  expect((await bot.kicked).translate).toBe(key)
})

it('refuses the banned, the unlisted and those who find it full', async () => {
  const refusal = async (name) => (await connect(sandbox, name).kicked).translate
  expect(await refusal('Griefer')).toBe('multiplayer.disconnect.banned.reason')
  expect(await refusal('Stranger')).toBe('multiplayer.disconnect.not_whitelisted')
  await join(sandbox, 'Steve')
  await join(sandbox, 'Alex')
  expect(await refusal('Op')).toBe('multiplayer.disconnect.server_full')
})

it('lets a second login replace the first', async () => {
  const first = await join(sandbox, 'Steve')
  await join(sandbox, 'Steve')
  expect((await first.kicked).translate).toBe('multiplayer.disconnect.duplicate_login')
  await first.ended
  expect((await sandbox.run('execute if entity @a')).result).toBe(1)
})

it('keeps the world and each player through a restart', async () => {
  const before = await join(sandbox, 'Alex')
  await sandbox.run('execute in the_nether run tp Alex 100 64 -100')
  await sandbox.run('gamemode adventure Alex')
  await sandbox.restart(100)
  expect((await before.kicked).translate).toBe('multiplayer.disconnect.server_shutdown')
  const after = await join(sandbox, 'Alex')
  expect(after.game).toMatchObject({ dimension: 'the_nether', gameMode: 'adventure' })
  expect(after.entity.position).toMatchObject({ x: 100.5, z: -99.5 })
})

it('explains a busy port and a folder that is no datapack', async () => {
  await expect(startSandbox({ port: sandbox.port })).rejects.toMatchObject({ code: 'port-busy' })
  await expect(startSandbox({ port: 0, datapack: folder })).rejects.toMatchObject({
    code: 'bad-datapack',
    message: expect.stringContaining('pack.mcmeta'),
  })
})

it('ignores SIGINT and SIGTERM', async () => {
  process.kill(sandbox.pid, 'SIGINT')
  process.kill(sandbox.pid, 'SIGTERM')
  expect((await sandbox.run('time query day')).ok).toBe(true)
})

it('ends when its parent is killed', async () => {
  const entry = new URL('../../dist/sandbox/index.js', import.meta.url).href
  const script = `import(${JSON.stringify(entry)}).then((m) => m.startSandbox({ port: 0 })).then((s) => console.log(String(s.pid)))`
  const parent = spawn(process.execPath, ['-e', script], { stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void parent.kill('SIGKILL'))
  const pid = Number(String((await once(parent.stdout, 'data'))[0]))
  parent.kill('SIGKILL')
  await until(() => expect(isRunning(pid)).toBe(false))
})

/** In a container nothing may reap an orphan, and a zombie still answers a signal. */
function isRunning(pid) {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
