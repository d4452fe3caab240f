// Draws the Depths with shared/look as a player on the sandbox is sent them, and fails if a level is too dark. Build first.
//   node scripts/draw-depths.js ../shared/look OUT_DIR [--levels 1,12 | --levels all] [--views corridor,hazard,hub]
// The pictures hold the game's textures, so OUT_DIR belongs outside the repository.
import { execFileSync } from 'node:child_process'
import { register } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { Vec3 } from 'vec3'
import { pointAt } from '../dist/depths/play/layout.js'
import { mazeOf, REGIONS } from '../dist/depths/rules/index.js'
import { viewsOf } from './depths/views.js'

register('../bench/strip-types.js', import.meta.url)
const { standAt } = await import('./depths/stand.js')
const { delverOf } = await import('../test/live/delver.ts')
const { withDungeons } = await import('../test/live/dungeon.ts')
const { until } = await import('../test/live/waiting.ts')
const { World } = await import('../test/live/world.ts')

const LEAST_LUMA = 20
const EYE_HEIGHT = 1.62
/** Nothing comes to stand in the picture, or to hurt whoever takes it. */
const SETTINGS = {
  depths: { population: { base: 0, perPlayer: 0 }, players: { health: 10_000 }, locks: { keyChance: 0 } },
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    levels: { type: 'string', default: REGIONS.map(({ fromLevel }) => fromLevel).join() },
    views: { type: 'string', default: 'corridor,junction,room' },
  },
})
const [lookFolder, folder] = positionals
if (!folder) throw new Error('usage: draw-depths.js LOOK_FOLDER OUT_DIR [--levels 1,12|all] [--views corridor,room]')
const { capture } = await import(pathToFileURL(path.resolve(lookFolder, 'capture.mjs')).href)

const scenes = await captureScenes()
const sheet = values.levels === 'all' ? [] : ['--sheet', path.join(folder, 'all.png')]
const args = [...scenes.map(({ file }) => file), '--out', folder, ...sheet]
const report = execFileSync(path.join(lookFolder, 'look'), args, { encoding: 'utf8' })
console.log(report)

for (const level of new Set(scenes.map((scene) => scene.level))) {
  const lumas = scenes
    .filter((scene) => scene.level === level)
    .map(({ name }) => Number(new RegExp(`^${name}: mean luma ([\\d.]+)`, 'm').exec(report)?.[1]))
  const mean = lumas.reduce((sum, luma) => sum + luma) / lumas.length
  console.log(`Level ${level}: mean luma ${mean.toFixed(1)}`)
  if (mean >= LEAST_LUMA) continue
  console.error(`Level ${level} is too dark to play. It needs ${LEAST_LUMA}.`)
  process.exitCode = 1
}

async function captureScenes() {
  const world = await World.open(withDungeons)
  try {
    const { depths, dungeons } = await world.startPlugin(SETTINGS, { depthsSeed: 'looks' })
    const alex = delverOf(await world.join('Alex', undefined, { viewDistance: 3 }))
    await until('the plugin to see them', () => dungeons.refusalFor(alex.uuid) === undefined)
    const refusal = await dungeons.invite(alex.uuid, 'depths', 'admin')
    if (refusal) throw new Error(`Alex could not enter: ${refusal}`)
    const maze = mazeOf(depths.simulation.world)
    const every = Array.from({ length: maze.plan.levels }, (_, index) => index + 1)
    const scenes = []
    for (const level of values.levels === 'all' ? every : values.levels.split(',').map(Number)) {
      const views = viewsOf(maze, level)
      for (const kind of values.views.split(',')) {
        if (!views[kind]) throw new Error(`Level ${level} has no view of a ${kind}`)
        const name = `level-${level}-${kind}`
        const file = path.join(folder, `${name}.json`)
        await standAt(depths, alex, views[kind].spot)
        const { x, y, z } = pointAt({ level, ...views[kind].target })
        const lookAt = new Vec3(x, y + EYE_HEIGHT, z)
        capture(alex.bot, file, { lookAt, radius: 26, below: 2, above: 3, only: () => false })
        scenes.push({ level, name, file })
      }
    }
    return scenes
  } finally {
    await world.close()
  }
}
