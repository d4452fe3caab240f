// The datapack's pieces, laid on the sandbox's engine.
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { cellKey } from '../../../../src/core/space.js'
import { blueprintOf, boxesOf } from '../../../../src/depths/play/building/blueprint.js'
import { doorBars } from '../../../../src/depths/play/building/furnishings.js'
import { patchOf, spotsOf } from '../../../../src/depths/play/building/patches.js'
import { boxAt } from '../../../../src/depths/play/layout.js'
import { createWorld, mazeOf, spotKey } from '../../../../src/depths/rules/index.js'
import * as forms from '../../../../src/minecraft/commands/forms/index.js'
import { linesRunBy } from '../../../../src/minecraft/packs/datapack/dungeons/building.js'
import { generateDatapack } from '../../../../src/minecraft/packs/datapack/index.js'
import { describeState } from '../../../../src/sandbox/game/blocks.js'
import { BuiltBlocks } from '../../../../src/testing/built-blocks.js'
import { folderWith } from '../../../config/files/scratch.js'
import { stage } from '../../../sandbox/stage.js'

const DIALECT = { version: '1.21.4', namespaced: new Set() }
const FILES = Object.fromEntries(generateDatapack(DIALECT.version, { dungeons: true }))
const RELEASED = fs.readFileSync(new URL('../../../released/depths-patches.mcfunction', import.meta.url), 'utf8')

const patchesOn = (level) => [-4, 4].flatMap((y) => [-4, 4].map((x) => ({ level, x, y })))

/** Four patches, in a run that knows of no earlier one. */
function layersOf(seed, level) {
  const maze = mazeOf(createWorld(seed))
  const built = new Set()
  return patchesOn(level).flatMap((patch) => {
    const isBuilt = (spot) => built.has(spotKey(patchOf(spot)))
    const { shell, openings } = blueprintOf(patch, { maze, isBuilt, standing: [] })
    built.add(spotKey(patch))
    return [...shell, ...openings]
  })
}

function server() {
  const { engine, op, run, tick, faults } = stage({ datapack: folderWith(FILES) })
  tick()
  run('gamemode spectator Op', 'execute in dread:depths run tp Op 0 300 0')
  const send = (commands) =>
    expect([...faults, ...commands.map(op.refusal)].filter((key) => key && key !== 'commands.fill.failed')).toEqual([])
  /** Every block of the four patches, by `cellKey`. */
  const blocksOn = (level) => {
    const { from, to } = boxAt(patchesOn(level)[0], 'air', [-2, -1, -2], [62, 4, 62])
    const blocks = new Map()
    for (let x = from.x; x <= to.x; x++)
      for (let y = from.y; y <= to.y; y++)
        for (let z = from.z; z <= to.z; z++) blocks.set(cellKey({ x, y, z }), op.player.level.blockAt(x, y, z))
    return blocks
  }
  return {
    send,
    blocksOn,
    lay: (layers) => send(layers.map((layer) => forms.layPieces(DIALECT, layer))),
    linesRun: () => engine.library.linesRun,
    items: () => [...engine.game.entities.values()].map(({ stack }) => stack.item),
  }
}

const differences = (blocks, isRight) => [...blocks].filter(([key, state]) => !isRight(key, state)).slice(0, 5)

test.each([1, 11, 21, 31, 41])(
  'on level %d, layers come to their boxes, over another maze too, and drop nothing',
  (level) => {
    const { lay, send, blocksOn, items } = server()
    const layers = layersOf('test', level)
    const maze = mazeOf(createWorld('another'))
    const doors = patchesOn(level)
      .flatMap(spotsOf)
      .flatMap((spot) => ['right', 'down'].map((side) => ({ ...spot, side })))
      .filter((edge) => maze.edge(level, edge, edge.side) === 'door')
    lay(layersOf('another', level))
    send(doors.map((door) => forms.fillBox(DIALECT, doorBars(door, true))))
    lay([...layers, ...layers])

    const expected = new BuiltBlocks()
    for (const box of boxesOf(layers)) expected.fill(box)
    const words = (block) => block.split(/[[,\]]/).filter(Boolean)
    const isAsExpected = (key, state) =>
      words(expected.get(key)).every((word) => words(describeState(state)).includes(word))
    expect([differences(blocksOn(level), isAsExpected), items()]).toEqual([[], []])
  },
)

test('the lines that a layer runs are known before it is sent', () => {
  const { lay, linesRun } = server()
  for (const layer of layersOf('test', 41).slice(0, 15)) {
    const before = linesRun()
    lay([layer])
    expect(linesRun() - before).toBe(linesRunBy(layer))
  }
})

test('what the first release built is built over without a trace', () => {
  const [old, fresh] = [server(), server()]
  old.send(
    RELEASED.split('\n').flatMap((line) => (line.startsWith('fill') ? `execute in dread:depths run ${line}` : [])),
  )
  for (const level of [1, 21]) {
    expect([...old.blocksOn(level).values()].map(describeState).join()).toContain('wall_torch')
    for (const each of [old, fresh]) each.lay(layersOf('test', level))
    const expected = fresh.blocksOn(level)
    expect(differences(old.blocksOn(level), (key, state) => expected.get(key) === state)).toEqual([])
  }
  expect(old.items()).toEqual([])
})

test('building again would drop things, if the groundwork did not take them down first', () => {
  const { lay, items } = server()
  const layers = layersOf('test', 1)
  lay([...layers, ...layersOf('another', 1).filter(({ pattern }) => pattern !== 'single')])
  expect(items()).toEqual(expect.arrayContaining(['ladder', 'lantern', 'soul_lantern']))
})
