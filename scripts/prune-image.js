// Removes from a built copy what the Docker image never loads. It is a step of the Dockerfile, and ruins a checkout.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import minecraftData from 'minecraft-data'
import { LIGHTEST_VERSION } from '../dist/minecraft/transports/bot/status.js'
import { isAtLeast, OLDEST_VERSION } from '../dist/minecraft/versions.js'

if (fs.existsSync('test')) {
  console.error('This is a step of the Dockerfile. It would delete the source of this checkout.')
  process.exit(2)
}

const GAME_DATA = 'node_modules/minecraft-data/minecraft-data/data'
const INDEX = path.join(GAME_DATA, 'dataPaths.json')
const KEPT = ['dist', 'languages', 'node_modules', 'world-data', 'LICENSE', 'package.json', 'plugin.schema.json']

const remove = (file) => fs.rmSync(file, { recursive: true })
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))

/** A version's tables are spread over the folders of older versions, wherever each last changed. */
function tablesInUse() {
  const { pc } = JSON.parse(fs.readFileSync(INDEX, 'utf8'))
  // minecraft-data answers for some releases with the tables of their family, such as 1.21.
  const family = OLDEST_VERSION.split('.', 2).join('.')
  const versions = Object.keys(pc).filter((version) => /^[\d.]+$/.test(version) && isAtLeast(version, family))
  // The bot asks a server its version in an old one.
  const asking = minecraftData(LIGHTEST_VERSION).version.majorVersion
  const tables = [...versions, asking].flatMap((version) => Object.entries(pc[version]))
  return new Set(tables.map(([table, folder]) => path.join(GAME_DATA, folder, `${table}.json`)))
}

// The sandbox's server goes with the development tools, and so does whatever only it needs.
const flags = ['--omit=dev', '--ignore-scripts', '--offline', '--loglevel=error']
execFileSync('npm', ['uninstall', 'flying-squid', '@types/node', ...flags], { stdio: 'inherit' })
for (const built of ['dist/sandbox', 'dist/cli/demo', 'dist/cli/sandbox.js']) remove(built)

const inUse = tablesInUse().add(INDEX)
for (const file of filesIn(GAME_DATA)) {
  if (!inUse.has(file) && path.basename(path.dirname(file)) !== 'common') remove(file)
}
for (const file of ['dist', 'node_modules'].flatMap(filesIn)) {
  if (/\.([cm]?ts|map)$/.test(file)) remove(file)
}
for (const name of fs.readdirSync('.')) {
  if (!KEPT.includes(name)) remove(name)
}
