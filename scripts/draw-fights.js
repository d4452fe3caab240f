// Draws the Depths' fights with shared/look, as a player on the sandbox who looks straight ahead is sent them. Build first.
//   node scripts/draw-fights.js ../shared/look OUT_DIR [creatures] [guardians] [hazards] [lair]
// Most mobs are drawn as grey boxes, and particles as specks. The pictures hold the game's textures, so OUT_DIR belongs
// outside the repository.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { register } from 'node:module'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { Vec3 } from 'vec3'
import { specksOf } from './depths/specks.js'

register('../bench/strip-types.js', import.meta.url)
const { PARTS } = await import('./depths/fight-scenes.js')
const { delverOf } = await import('../test/live/delver.ts')
const { withDungeons } = await import('../test/live/dungeon.ts')
const { until } = await import('../test/live/waiting.ts')
const { World } = await import('../test/live/world.ts')

const EYE_HEIGHT = 1.62
/** About as long as the last of a puff's flames burns. */
const PUFF_MS = 2000
const DAY_MS = 86_400_000
/** Nothing comes by itself, and a blow waits to be drawn. */
const SETTINGS = {
  depths: {
    chests: { quota: 0 },
    hazards: { trapChance: 0 },
    population: { checkMs: DAY_MS },
    players: { health: 10_000 },
    locks: { keyChance: 0 },
    monsters: { telegraphMs: 5000 },
  },
}

const [lookFolder, folder, ...named] = process.argv.slice(2)
if (!folder || named.some((name) => !Object.hasOwn(PARTS, name)))
  throw new Error(`usage: draw-fights.js LOOK_FOLDER OUT_DIR [${Object.keys(PARTS).join('] [')}]`)
const { capture } = await import(pathToFileURL(path.resolve(lookFolder, 'capture.mjs')).href)

for (const part of named.length > 0 ? named : Object.keys(PARTS)) {
  const args = [...(await captureScenes(PARTS[part])), '--out', folder, '--sheet', path.join(folder, `${part}.png`)]
  execFileSync(path.join(lookFolder, 'look'), args, { stdio: 'inherit' })
}

async function captureScenes(stageScenes) {
  const world = await World.open(withDungeons)
  try {
    const plugin = await world.startPlugin(SETTINGS, { depthsSeed: 'looks' })
    const alex = delverOf(await world.join('Alex', undefined, { viewDistance: 3 }))
    await until('the plugin to see them', () => plugin.dungeons.refusalFor(alex.uuid) === undefined)
    const refusal = await plugin.dungeons.invite(alex.uuid, 'depths', 'admin')
    if (refusal) throw new Error(`Alex could not enter: ${refusal}`)

    const files = []
    const puffs = []
    alex.bot._client.on('world_particles', (puff) => puffs.push({ ...puff, atMs: performance.now() }))
    const shoot = (name, { x, y, z }) => {
      const file = path.join(folder, `${name}.json`)
      const scene = capture(alex.bot, file, { lookAt: new Vec3(x, y + EYE_HEIGHT, z), radius: 24, below: 2, above: 5 })
      scene.entities.push(...puffs.filter(({ atMs }) => performance.now() - atMs < PUFF_MS).flatMap(specksOf))
      fs.writeFileSync(file, JSON.stringify(scene))
      files.push(file)
    }
    await stageScenes({ plugin, depths: plugin.depths, alex, shoot, puffs })
    return files
  } finally {
    await world.close()
  }
}
