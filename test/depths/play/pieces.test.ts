// What every piece of the Depths has to keep to, whoever draws it.
import { createHash } from 'node:crypto'
import minecraftData from 'minecraft-data'
import { expect, test } from 'vitest'
import { COMMON, KITS, PIECES } from '../../../src/depths/play/building/pieces/catalogue.js'
import { ATTACHMENTS } from '../../../src/depths/play/building/pieces/fixtures.js'
import { fill, turned } from '../../../src/depths/play/building/pieces/shapes.js'
import { layPieces } from '../../../src/minecraft/commands/forms/index.js'
import { buildingFunctions } from '../../../src/minecraft/packs/datapack/dungeons/building.js'
import { REVISION } from '../../../src/minecraft/packs/datapack/functions.js'
import { BuiltBlocks } from '../../../src/testing/built-blocks.js'

const { blocksByName, blockCollisionShapes } = minecraftData('1.21.4')
const nameOf = (block) => block.replace(/\[.*/, '')
const namesIn = (pieces) => [...new Set(pieces.flatMap(({ shape }) => shape.map(({ block }) => nameOf(block))))]
const isWhole = (block) => {
  const ids = [blockCollisionShapes.blocks[nameOf(block)]].flat()
  const isCube = ids.every((id) => blockCollisionShapes.shapes[id].join() === '0,0,0,1,1,1')
  return isCube && !blocksByName[nameOf(block)].transparent
}
const isEmpty = (block = 'air') => /^(air|light)\b/.test(block)

/** Gives the block at an offset, once the piece stands by itself. */
function built({ shape }) {
  const blocks = new BuiltBlocks()
  const cell = ([x, y, z]) => ({ x, y, z })
  for (const each of shape) blocks.fill({ ...each, from: cell(each.from), to: cell(each.to) })
  return (...offset) => blocks.at(cell(offset))
}
const offsets = (easts, ups, souths) => easts.flatMap((x) => ups.flatMap((y) => souths.map((z) => [x, y, z])))
const ACROSS = [-1, 0, 1]
const HEIGHTS = [0, 1, 2, 3]

const RISKS = {
  burns:
    /(_planks|_log|_wood|_wool|_leaves|_fence|bookshelf|hay_block|coal_block|kelp_block|tnt|fire|lava)$|oak|spruce/,
  falls: /^(red_)?sand$|gravel|_powder$|anvil|pointed_dripstone|scaffolding/,
  'melts, flows or slides': /ice$|^snow$|water|slime|honey/,
  'spreads or ages':
    /grass_block|mycelium|nylium|vine|budding|catalyst|mushroom$|^(?!waxed_|raw_).*copper|^(?!dead_).*coral|lightning/,
  'can be used':
    /chest|barrel|_door|_gate|trapdoor|lever|button|plate|_bed$|candle|cauldron|_pot$|sign|table|furnace|lectern|bell|note|anchor|sensor|shrieker|redstone/,
  'drops when its support goes': /torch|lantern|ladder|carpet|banner|rail|_bud$|cluster|lichen/,
}

test.each(Object.entries(RISKS))('no decoration %s', (_, risky) => {
  // The ladders' post and the vault doors' plates are not decoration, and a sea lantern is a whole block.
  const known = [...ATTACHMENTS, 'stripped_dark_oak_log', 'iron_trapdoor', 'sea_lantern']
  expect(namesIn(PIECES).filter((name) => risky.test(name) && !known.includes(name))).toEqual([])
})

test('nobody can stand on magma', () => {
  const underfoot = PIECES.filter((piece) => {
    const at = built(piece)
    return offsets(ACROSS, [-1, 0, 1], ACROSS).some(
      ([x, y, z]) => at(x, y, z) === 'magma_block' && isEmpty(at(x, y + 1, z)),
    )
  })
  expect(underfoot).toEqual([])
})

test.each(Object.entries(KITS))('in the %s, floors, ceilings, posts and walls are shut', (_, kit) => {
  for (const piece of PIECES) {
    const skin = piece.shape.filter(({ from, to }) => [from[1], to[1]].some((up) => up < 0 || up > 3))
    expect(
      skin.filter(({ block, from }) => !isWhole(block) || from[1] < -1 || from[1] > 4),
      piece.name,
    ).toEqual([])
  }
  for (const post of [kit.post, kit.doorPost].map(built))
    expect(HEIGHTS.every((up) => isWhole(post(0, up, 0)))).toBe(true)
  for (const wall of [kit.seal.up, ...kit.walls.map(({ sided }) => sided.up)].map(built)) {
    const face = offsets(ACROSS, HEIGHTS, [0]).map((offset) => wall(...offset))
    expect(face.filter((block) => !isWhole(block) && !block.includes('_stairs[facing=north'))).toEqual([])
    expect(isWhole(wall(0, 2, 0)), 'what a torch hangs on').toBe(true)
  }
})

test.each(Object.entries(KITS))('in the %s, nothing stands on a tile or in a way', (_, kit) => {
  const filled = (piece, places) => places.filter((offset) => !isEmpty(built(piece)(...offset))).map(() => piece.name)
  const tiles = [kit.hazard, kit.lamp, kit.ornament.up, COMMON.beacons.up, ...kit.pavings.map(({ piece }) => piece)]
  const edges = [kit.gap.up, kit.arch.up, ...kit.rooms.map(({ spans }) => spans.down)]
  const furniture = kit.rooms.flatMap((room) => [room.centrepiece, room.furniture])
  const faults = [
    ...[...tiles, ...kit.rooms.map(({ tile }) => tile)].flatMap((piece) =>
      filled(piece, [...offsets(ACROSS, [0, 1], ACROSS), [0, 2, 0]]),
    ),
    ...edges.flatMap((piece) => filled(piece, [...offsets(ACROSS, [0, 1], [0]), [0, 2, 0]])),
    ...kit.rooms.flatMap(({ spans }) => filled(spans.right, [...offsets([0], [0, 1], ACROSS), [0, 2, 0]])),
    ...filled(kit.door.up, offsets(ACROSS, [0, 1, 2], [0])),
    ...kit.walls.flatMap(({ sided }) => filled(sided.up, offsets(ACROSS, [0, 1, 2], [-1, 1]))),
    // Round furniture: the tiles' corners, the middles of the edges, and the height of a body beside it.
    ...furniture.flatMap((piece) =>
      filled(piece, [
        ...offsets([-1, 1], HEIGHTS, [-1, 1]),
        ...offsets([-2, 2], HEIGHTS, [0]),
        ...offsets([0], HEIGHTS, [-2, 2]),
        ...offsets([-1, 1], [1], [0]),
        ...offsets([0], [1], [-1, 1]),
      ]),
    ),
  ]
  expect(faults).toEqual([])
})

test.each(Object.entries(KITS))('in the %s, no other floor has any block of the hazard', (_, kit) => {
  const floorOf = ({ shape }) => shape.filter(({ from }) => from[1] === -1).map(({ block }) => nameOf(block))
  const others = PIECES.filter(({ name }) => name.startsWith(kit.hazard.name.split(' ')[0]) && name !== kit.hazard.name)
  expect(others.flatMap(floorOf).filter((block) => floorOf(kit.hazard).includes(block))).toEqual([])
  expect(offsets(ACROSS, [-1], ACROSS).map((offset) => built(kit.hazard)(...offset))).not.toContain(undefined)
})

test('a quarter turn takes north to east, in places and in states', () => {
  const shape = [fill('ladder[facing=south]', [0, 1, -1]), fill('bone_block[axis=x]', [1, 0, 0])]
  expect(turned(shape, 1)).toEqual([fill('ladder[facing=west]', [1, 1, 0]), fill('bone_block[axis=z]', [0, 0, 1])])
})

test('a layer fits in a command at the edge of the world, on Paper', () => {
  const dialect = { version: '1.21.4', namespaced: { has: () => true } }
  const origin = { x: -29_999_984, y: -61, z: -29_999_984 }
  const command = layPieces(dialect, { pattern: 'border', origin, pieces: Array(64).fill(PIECES.length - 1) })
  expect(command.length).toBeLessThanOrEqual(256)
})

test("the pieces change only together with the datapack's revision, since the plugin names them by number", () => {
  const digest = createHash('sha256').update(JSON.stringify(buildingFunctions())).digest('hex')
  expect([REVISION, digest.slice(0, 12)]).toEqual([10, '70578681b6ab'])
})
