import fs from 'node:fs'
import path from 'node:path'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { installCommand } from '../../src/cli/install.js'
import { generateDatapack } from '../../src/minecraft/packs/datapack/index.js'
import { removeDatapack } from '../../src/minecraft/maintenance/world-folder/index.js'
import { compound } from '../storage/raw-nbt.js'
import { folderWith, refusalOf } from '../config/files/scratch.js'
import { levelDat, treeOf } from '../minecraft/maintenance/world-folder/worlds.js'
import { outputOf } from './in-process.js'

type Files = Record<string, string | Uint8Array>

const WORLD = { 'world/level.dat': levelDat('1.21.4') }
const settings = (server: object): Files => ({ 'plugin.json': JSON.stringify({ server }) })
const install = (folder: string, line: string): Promise<string> => outputOf(installCommand(), folder, line)
const packIn = (folder: string): Map<string, string> =>
  new Map(Object.entries(treeOf(path.join(folder, 'world/datapacks/dread'))))

test("it installs for the world's version, says what is left, is safe to repeat, and can be undone", async () => {
  const folder = folderWith({
    ...WORLD,
    'server.properties': 'level-name=world\r\n',
    ...settings({ username: 'Shade' }),
  })
  const before = treeOf(folder)
  const output = await install(folder, 'world')
  expect(output).toMatch(/^Wrote .*1\.21\.4.*\/minecraft:reload.*op Shade.*whitelist add Shade.*doctor.*dread run\n$/s)
  expect(output).not.toMatch(/Note|Warning/)
  expect(await install(folder, 'world')).toContain('up to date')

  fs.writeFileSync(path.join(folder, 'world/level.dat'), levelDat('1.21.1'))
  expect(await install(folder, 'world')).toMatch(/^Replaced/)
  expect(packIn(folder)).toEqual(generateDatapack('1.21.1'))
  expect(await removeDatapack(path.join(folder, 'world'))).toBe('removed')
  expect(Object.keys(treeOf(folder))).toEqual(Object.keys(before))
})

test('with no world named, it shows how to name one', async () => {
  await expect(install(folderWith(WORLD), '--dungeons')).rejects.toThrow('"dread install /srv/minecraft/world"')
})

test.each<[string, Files, string, string, RegExp]>([
  [
    'the settings',
    { ...WORLD, ...settings({ minecraftVersion: '1.21.8' }) },
    '',
    '1.21.8',
    /Warning: server\.minecraftV/,
  ],
  [
    'the flag',
    { ...WORLD, ...settings({ minecraftVersion: '1.21.8' }) },
    '--minecraft 26.1',
    '26.1',
    /Warning.*1\.21\.4/,
  ],
  ['a preview', { 'world/level.dat': levelDat('1.21.9 Pre-Release 2') }, '', '1.21.9', /Note.*Pre-Release 2/],
  ['a snapshot', { 'world/level.dat': levelDat('25w03a', 4304) }, '', '1.21.5', /Note.*25w03a/],
  ['a newer game', { 'world/level.dat': levelDat('26.4') }, '', '26.4', /newer than Dread knows.*26\.3/],
  ['the flag, past damage', { 'world/level.dat': '' }, '--minecraft 1.21.4', '1.21.4', /Note.*is empty/],
  ['the flag, in an empty world', { 'world/icon.png': '' }, '--minecraft 1.21.4', '1.21.4', /not generated yet/],
  ['the flag, in a missing world', {}, '--minecraft 1.21.4', '1.21.4', /not generated yet/],
])('it takes the version from %s, and says so', async (_, files, flags, version, remark) => {
  const folder = folderWith(files)
  expect(await install(folder, `world ${flags}`)).toMatch(remark)
  expect(packIn(folder)).toEqual(generateDatapack(version))
})

test.each<[string, Files, string, RegExp]>([
  ['a missing world', settings({ minecraftVersion: '1.21.4' }), 'world', /world does not exist.*--minecraft/],
  ['a missing parent', {}, 'a/world --minecraft 1.21.4', /nor does the folder/],
  ['a folder that is no world', { 'world/a': '' }, 'world', /has no level\.dat.*--minecraft/],
  ['a file', WORLD, 'world/level.dat', /is not a folder/],
  ['the server', { 'server.properties': 'level-name=caf\\u00e9\\: 2\n' }, '. --minecraft 26.1', /server's.*café: 2$/],
  ['a server with no level-name', { ...WORLD, 'server.properties': '#level-name=a' }, '.', /server's folder.*world$/],
  ['the datapacks folder', WORLD, 'world/datapacks --minecraft 1.21.4', /inside a world.*world$/],
  [
    "26.1's overworld folder",
    { ...WORLD, 'world/dimensions/minecraft/overworld/paper-world.yml': '' },
    'world/dimensions/minecraft/overworld --minecraft 26.1',
    /inside a world.*\bworld$/,
  ],
  ['an old world', { 'world/level.dat': levelDat('1.20.6') }, 'world', /too old.*from level\.dat.*--minecraft/],
  ['an ancient world', { 'world/level.dat': levelDat() }, 'world', /too old to name its version.*--minecraft/],
  ['an unknown snapshot', { 'world/level.dat': levelDat('x\u001b', 99_999) }, 'world', /unknown version, "x\\u001b"/],
  ['a cut level.dat', { 'world/level.dat': levelDat('26.1').subarray(0, 20) }, 'world', /truncated.*--minecraft/],
  ['other NBT', { 'world/level.dat': compound('') }, 'world', /no Data compound/],
  ['a nonsense version', {}, 'world --minecraft banana', /"banana" is not a Minecraft/],
  ['nonsense settings', { ...WORLD, ...settings({ minecraftVersion: '2.0' }) }, 'world', /server\.minecraftVersion/],
  ['a zip with no version', {}, '--zip dread.zip', /--minecraft/],
])('it refuses %s with a cure, and writes nothing', async (_, files, line, message) => {
  const folder = folderWith(files)
  const before = fs.readdirSync(folder, { recursive: true })
  expect(await refusalOf(install(folder, line))).toMatch(message)
  expect(fs.readdirSync(folder, { recursive: true })).toEqual(before)
})

test.each(['world', '--minecraft 1.21.4'])('--zip with %s leaves the world alone', async (line) => {
  const folder = folderWith(WORLD)
  expect(await install(folder, `${line} --zip out.zip`)).toMatch(/^Wrote out\.zip.*1\.21\.4.*Upload out\.zip/s)
  const zipped = unzipSync(fs.readFileSync(path.join(folder, 'out.zip')))
  expect(Object.keys(zipped)).toEqual([...generateDatapack('1.21.4').keys()])
  expect(fs.readdirSync(path.join(folder, 'world'))).toEqual(['level.dat'])
})

test('it warns of a world whose datapacks the server does not load, and of a second copy', async () => {
  const folder = folderWith({ ...WORLD, 'world/datapacks/a.zip': '', 'server.properties': 'level-name=main' })
  await install(folder, 'world --zip world/datapacks/dread.zip')
  expect(await install(folder, 'world')).toMatch(/names another world.*main\n.*dread\.zip is another copy/)
})

test('the label of a Microsoft login is not offered as a name to op', async () => {
  const folder = folderWith(settings({ auth: 'microsoft', username: 'bot@example.com', minecraftVersion: '1.21.4' }))
  expect(await install(folder, '--zip a.zip --config plugin.json')).toMatch(/op NAME.*bot's account.*same --config/s)
})

test('on a game that the bot cannot join it offers RCON, and with RCON it speaks of no bot', async () => {
  const line = '--zip a.zip --minecraft 26.2'
  expect(await install(folderWith(), line)).toMatch(/bot cannot join Minecraft 26\.2.*--enable-rcon/s)
  expect(await install(folderWith(settings({ transport: 'rcon' })), line)).not.toMatch(/bot/i)
})

test("from 1.21.6 it says that the dialog needs a restart, and writes it in the server's language", async () => {
  const folder = folderWith({
    'world/level.dat': levelDat('1.21.8'),
    'plugin.json': JSON.stringify({ language: 'pl_pl' }),
    'own/languages/pl_pl.json': JSON.stringify({
      formatVersion: 1,
      name: 'Polski',
      messages: { 'menu.optOut': 'Zrezygnuj' },
    }),
  })
  expect(await install(folder, 'world --data own')).toMatch(/pause screen.*restart/)
  expect(packIn(folder).get('data/dread/dialog/menu.json')).toContain('"label": "Zrezygnuj"')
  expect(await install(folder, 'world --data own')).not.toContain('pause screen')
  expect(await install(folder, 'world --data own --minecraft 1.21.5')).not.toContain('pause screen')
  expect([...packIn(folder).keys()].join()).not.toContain('dialog')
})

test('with neither a world nor a zip it is a wrong call', async () => {
  await expect(install(folderWith(), '--minecraft 1.21.4')).rejects.toMatchObject({ code: 'commander.error' })
})

test.each([
  ['a world', 'world'],
  ['a zip', '--minecraft 1.21.4 --zip pack.zip'],
])('the dungeons need a restart, and stay in %s until they are taken out by name', async (_, target) => {
  const folder = folderWith(WORLD)
  expect(await install(folder, `${target} --dungeons`)).toMatch(/adds .*dread:depths.*1\. .*Restart the server/s)
  expect(await install(folder, target)).toMatch(/up to date.*still has .*dread:depths/s)
  expect(await install(folder, `${target} --no-dungeons`)).toMatch(/^Replaced.*Warning: the pack no longer has/s)
  expect(await install(folder, target)).not.toContain('dread:depths')
})
