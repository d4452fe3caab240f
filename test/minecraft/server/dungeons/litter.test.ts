// What building knocks off the walls, on the sandbox's engine.
import { expect, test } from 'vitest'
import { blueprintOf } from '../../../../src/depths/play/building/blueprint.js'
import { doorBars } from '../../../../src/depths/play/building/furnishings.js'
import { patchesWithin, patchOf, spotsOf } from '../../../../src/depths/play/building/patches.js'
import { pointAt } from '../../../../src/depths/play/layout.js'
import { createWorld, mazeOf, spotKey } from '../../../../src/depths/rules/index.js'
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

/** The nine patches round a hub, in a run that knows of no earlier one. Each door is barred and then opened. */
function boxesOf(seed, level, isOccupied = false) {
  const maze = mazeOf(createWorld(seed))
  const built = new Set()
  return patchesWithin({ level, x: 0, y: 0 }, 8).flatMap((patch) => {
    const isBuilt = (spot) => built.has(spotKey(patchOf(spot)))
    const { shell, openings } = blueprintOf(patch, { maze, isBuilt, standing: isOccupied ? [pointAt(patch)] : [] })
    built.add(spotKey(patch))
    const doors = spotsOf(patch)
      .flatMap((spot) => ['right', 'down'].map((side) => ({ ...spot, side })))
      .filter((edge) => maze.edge(level, edge, edge.side) === 'door')
    return [...shell, ...openings, ...doors.flatMap((door) => [doorBars(door, true), doorBars(door, false)])]
  })
}

test.each([
  ['the same maze', 'test', 1, false],
  ['the same maze with someone in it', 'test', 6, true],
  ['another maze', 'another', 6, false],
  ['another maze with someone in it', 'another', 1, true],
])('building %s over nine patches drops nothing', (_, seed, level, isOccupied) => {
  const { fill, items } = server()
  fill(boxesOf('test', level))
  fill(boxesOf(seed, level, isOccupied))
  expect(items()).toEqual([])
})

test('which it would, if the fittings were not taken down first', () => {
  const { fill, items } = server()
  const boxes = boxesOf('test', 1).filter(({ replacing }) => !replacing)
  fill([...boxes, ...boxes])
  expect(new Set(items())).toEqual(new Set(['1 torch', '1 ladder', '1 lantern', '1 soul_lantern']))
})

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
