import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { setupCommand } from '../../../src/cli/setup/command.js'
import { setupAgain } from '../../../src/cli/setup/options.js'
import { readSettings } from '../../../src/config/settings/file.js'
import { readCredentials } from '../../../src/minecraft/transports/rcon/password.js'
import { folderWith, refusalOf } from '../../config/files/scratch.js'
import { treeOf } from '../../minecraft/maintenance/world-folder/worlds.js'
import { outputOf } from '../in-process.js'
import { ALEX, BOT, OFFLINE, opsWith, PASSWORD, propertiesWith, RCON_ON, serverFiles, STEVE } from './servers.js'

const setUp = (folder, line) => outputOf(setupCommand(), folder, line)
const settingsIn = (folder) => readSettings(path.join(folder, 'plugin.json'))

function timesIn(folder) {
  const names = ['.', ...fs.readdirSync(folder, { recursive: true })]
  return names.map((name) => [name, fs.statSync(path.join(folder, name), { bigint: true }).ctimeNs])
}

test('a default server is made ready, with the password in one file alone, and a second run touches nothing', async () => {
  const folder = folderWith({ ...serverFiles(), 'mc/ops.json': opsWith(STEVE, BOT, ALEX) })
  const line = 'mc --enable-rcon --dungeons --drag --admins'
  const output = await setUp(folder, line)
  expect(output).toMatch(/Made admins.*: Steve, Alex\..*port, 25575, closed.*1\. Restart the server.*2\. dread run\n/s)
  expect(output).not.toContain('Warning')

  const { preset, admins, server, dread } = await settingsIn(folder)
  expect([preset, admins, dread.down.unrescued]).toEqual(['campaign', [STEVE.uuid, ALEX.uuid], 'drag'])
  const { password } = await readCredentials(server.rcon)
  const tree = treeOf(folder)
  expect(Object.keys(tree).filter((name) => tree[name].includes(password))).toEqual(['mc/server.properties'])
  expect(output).not.toContain(password)
  expect(tree['mc/server.properties.before-dread']).toBe(propertiesWith())
  expect(tree).toHaveProperty(['mc/world/datapacks/dread/data/dread/dimension/depths.json'])
  expect(tree).toHaveProperty(['world-data/scares.json'])

  const times = timesIn(folder)
  expect(await setUp(folder, line)).not.toMatch(/^(Wrote|Changed|Made)/m)
  await setUp(folder, 'mc')
  expect(timesIn(folder)).toEqual(times)
})

test("without flags it leaves server.properties, the admins and the admin's own lines as they are", async () => {
  const mine =
    '// Mine.\r\n{\r\n\t"preset": "rare", // Quiet.\r\n\t"server": {\r\n\t\t"username": "Shade" // Ours.\r\n\t}\r\n}\r\n'
  const files = { ...serverFiles({ ...RCON_ON, 'rcon.password': 'hunter2' }), 'plugin.json': mine }
  const folder = folderWith(files)
  const output = await setUp(folder, 'mc --zip dread.zip')
  expect(output).toMatch(/could be admins.*: Steve\..*dread setup mc --zip dread\.zip --admins\n/s)
  expect(output).toMatch(/rcon\.password is short.*broadcast-rcon-to-ops is true/s)
  expect(output).not.toContain('hunter2')

  const tree = treeOf(folder)
  expect(tree['mc/server.properties']).toBe(files['mc/server.properties'])
  expect(tree['plugin.json'].replace(/\t\t"(transport|rcon)".*\r\n/g, '')).toBe(mine.replace('"Shade"', '"Shade",'))
  expect(await settingsIn(folder)).toMatchObject({ admins: [], server: { transport: 'rcon', username: 'Shade' } })
})

test("the bot's steps name it, the whitelist and the same settings", async () => {
  const folder = folderWith(serverFiles({ ...OFFLINE, 'white-list': true }))
  expect(await setUp(folder, 'mc --zip a.zip --config etc/a.json')).toMatch(
    /op DreadBot, and whitelist add DreadBot\n.*doctor --quiet-feedback --config etc\/a\.json.*run --config etc\/a\.json\n/s,
  )
})

test("a copy of a panel's server.properties gives a zip, two uploads and a warning about the network", async () => {
  const folder = folderWith({ 'panel/server.properties': propertiesWith({ 'rcon.password': PASSWORD }) })
  const output = await setUp(folder, 'panel --host 203.0.113.7 --minecraft 1.21.8 --zip dread.zip --enable-rcon')
  expect(output).toMatch(
    /every computer but this one.*unencrypted.*1\. Upload dread\.zip.*2\. Upload .*server\.properties.*3\. Restart/s,
  )
  expect(fs.readdirSync(path.join(folder, 'panel'))).toEqual(['server.properties', 'server.properties.before-dread'])
  expect(fs.readFileSync(path.join(folder, 'dread.zip'), 'latin1')).toMatch(/^PK.*pack\.mcmeta/s)
})

test("someone else's datapack in the way stops it before anything is written", async () => {
  const folder = folderWith({ ...serverFiles(), 'mc/world/datapacks/dread/pack.mcmeta': '{}' })
  const before = treeOf(folder)
  expect(await refusalOf(setUp(folder, 'mc --enable-rcon'))).toContain('not a datapack that Dread wrote')
  expect(treeOf(folder)).toEqual(before)
})

test.each(['', 'mc --host a:1', 'mc --host=', 'mc --world=', 'mc --bot --enable-rcon'])(
  '"%s" is a wrong call',
  async (line) => {
    await expect(setUp(folderWith(), line)).rejects.toMatchObject({ code: expect.stringMatching(/^commander\./) })
  },
)

test.skipIf(process.platform === 'win32')('a command that it offers can be pasted into a shell', () => {
  expect(setupAgain({ serverDir: "Bob's $erver", dungeons: true }, '--admins')).toBe(
    `dread setup 'Bob'\\''s $erver' --dungeons --admins`,
  )
})
