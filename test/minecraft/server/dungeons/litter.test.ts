// What building knocks off the walls, on the sandbox's engine.
import { expect, test } from 'vitest'
import * as forms from '../../../../src/minecraft/commands/forms/index.js'
import { generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { withinFillLimit } from '../../../../src/minecraft/server/dungeons/boxes.js'
import { listenToPack } from '../../../../src/minecraft/transports/bot/forms.js'
import { folderWith } from '../../../config/files/scratch.js'
import { stage } from '../../../sandbox/stage.js'
import { playing } from '../../../vaults/play/playing.js'

const DIALECT = { version: '1.21.4', namespaced: new Set() }
const FILES = Object.fromEntries(generateDatapack(DIALECT.version, { dungeons: true }))

function server() {
  const scene = stage({ datapack: folderWith(FILES) })
  const { engine, op, run } = scene
  scene.tick()
  run('gamemode spectator Op', 'execute in dread:depths run tp Op 0 300 0')
  const fill = (boxes) => {
    const refusals = boxes.flatMap(withinFillLimit).map((box) => op.refusal(forms.fillBox(DIALECT, box)))
    expect(refusals.filter((key) => key && key !== 'commands.fill.failed')).toEqual([])
  }
  const items = () => [...engine.game.entities.values()].map(({ stack }) => `${stack.count} ${stack.item}`)
  return { ...scene, fill, items }
}

test('a vault drops nothing as it is built, played and built again', async () => {
  const alex = await playing('#@kD.O_-L #..P.T~NG')
  await alex.walk('rrrr')
  const { boxes } = alex.game.stage
  const { fill, items, run } = server()
  run(`execute in dread:depths run tp Op ${alex.origin.x} 300 ${alex.origin.z}`)
  fill([...boxes, ...boxes])
  expect([alex.turn, items()]).toEqual([4, []])
})

test("old litter goes only once the admin asks, and what is known to be a player's stays even then", () => {
  const { op, steve, run, tick, items } = server()
  const lay = (id, count, more = ',Tags:["dread.unowned"],Age:-32768s') =>
    run(
      `execute in dread:depths run summon item 20 245 0 {Item:{id:"minecraft:${id}",count:${count}},NoGravity:1b${more}}`,
    )
  for (const id of ['torch', 'soul_torch', 'ladder', 'lantern', 'soul_lantern', 'diamond']) lay(id, 1)
  lay('torch', 12)
  // As from the cursor of someone who logs out now.
  lay('ladder', 1, '')
  op.type(listenToPack(DIALECT, { bot: 'Op', mark: 'mark' }))
  op.type(forms.takeIn(DIALECT, steve.player.uuid, { position: { x: 0.5, y: 245, z: 0.5 } }))
  tick(40)
  expect(items()).toHaveLength(8)
  op.type('function dread:dungeon/clear_litter')
  tick(40)
  expect(items()).toEqual(['1 diamond', '12 torch', '1 ladder'])
})
