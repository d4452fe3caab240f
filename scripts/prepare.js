// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work in a fresh clone.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const COMPILER = 'node_modules/typescript/bin/tsc'
const BIN = 'dist/cli/main.js'
const PAGE = 'dashboard/page'
const BUILT = 'node_modules/.dread-built'

const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0
const below = (folder) => fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name))

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', process.stderr, process.stderr], ...options })
  if (status !== 0) process.exit(status ?? 1)
}

function isInstalled() {
  if (!fs.existsSync(COMPILER) || !fs.existsSync('node_modules/.package-lock.json')) return false
  const packagesOf = (file) => JSON.parse(fs.readFileSync(file, 'utf8')).packages
  const present = packagesOf('node_modules/.package-lock.json')
  return Object.entries(packagesOf('package-lock.json')).every(
    ([name, wanted]) => name === '' || wanted.optional || present[name]?.version === wanted.version,
  )
}

if (!isInstalled()) {
  console.error('Installing packages...')
  // `npm install -g git+...` runs this script with --global still set and without the compiler.
  const flags = '--include=dev --global=false --dry-run=false --ignore-scripts --loglevel=error --prefix .'
  run(`npm ci ${flags}`, [], { shell: true })
}

const isStale = ['tsconfig.json', 'src', ...below('src')].some((file) => changedAt(file) > changedAt(BUILT))
if (isStale || !fs.existsSync(BIN) || process.argv.includes('--force')) {
  console.error('Building...')
  fs.rmSync(BUILT, { force: true })
  fs.rmSync('dist', { recursive: true, force: true })
  run(process.execPath, [COMPILER])
  run(process.execPath, [COMPILER, '--project', `src/${PAGE}`])
  fs.cpSync(`src/${PAGE}`, `dist/${PAGE}`, { recursive: true, filter: (file) => !/\.(ts|json)$/.test(file) })
  fs.chmodSync(BIN, 0o755)
  fs.writeFileSync(BUILT, '')
}
