// Every piece that the Depths are built of. The datapack has a function for each, which the plugin names by number, so
// any change in this folder is a change to the datapack.
//
// A tile, edge or corner sets every block of its own place and clears no other. So a patch can be laid again over
// anything, a layer at a time, and no wall or floor is ever missing in between.
import { DIRECTIONS, type Direction } from '../../../../grid/grid.js'
import type { RegionId } from '../../../rules/index.js'
import { CEILING, EDGE, TILE_BLOCKS, TOP } from '../../layout.js'
import { PATCH_TILES } from '../patches.js'
import type { RegionDesign, RoomDesign } from './design.js'
import * as fixtures from './fixtures.js'
import { ABYSS } from './regions/abyss.js'
import { CATACOMBS } from './regions/catacombs.js'
import { CELLARS } from './regions/cellars.js'
import { DEEP_HALLS } from './regions/deep-halls.js'
import { FURNACES } from './regions/furnaces.js'
import { column, corbel, course, fill, glow, square, turned, twice, type Shape } from './shapes.js'

export interface Piece {
  readonly number: number
  readonly name: string
  readonly shape: Shape
}

/** By the side of its tile that it is on. */
export type Sided = Readonly<Record<Direction, Piece>>

const byShape = new Map<string, Piece>()

/** Those that come to the same blocks are one piece. */
function piece(name: string, shape: Shape): Piece {
  const fills = shape.map(({ from, to, ...rest }) => [rest, ...from.map((at, axis) => [at, to[axis]].sort())])
  const key = JSON.stringify(fills)
  const made = byShape.get(key) ?? { number: byShape.size, name, shape }
  byShape.set(key, made)
  return made
}

function sided(name: string, north: Shape): Sided {
  const sides = DIRECTIONS.map((side, quarters) => [side, piece(name, turned(north, quarters))])
  return Object.fromEntries(sides) as Sided
}

/** For an edge that is the same from both sides. */
function twoWay(name: string, shape: Shape): Sided {
  const along = piece(name, shape)
  const across = piece(name, turned(shape, 1))
  return { up: along, right: across, down: along, left: across }
}

const CLEAR_TILE = fill('air', [-1, 0, -1], [1, TOP, 1])
const CLEAR_EDGE = course('air', 0, TOP)
const CLEAR_CORNER = column('air', 0, TOP)

/** From a patch's first tile. Left to the pieces that clear their supports, the attachments would drop as items. */
function groundwork({ floor, ceiling }: RegionDesign): Shape {
  const far = PATCH_TILES * TILE_BLOCKS - EDGE
  const slab = (block: string, bottom: number, top = bottom) => fill(block, [-EDGE, bottom, -EDGE], [far, top, far])
  const removals = fixtures.ATTACHMENTS.map((replacing) => ({ ...slab('air', 0, TOP), replacing }))
  return [...removals, slab(floor, -1), slab(ceiling, CEILING)]
}

function roomKit(name: string, { floor, tile, spans, centrepiece, furniture }: RoomDesign, gloom: number) {
  const span = (over: Shape): Shape => [CLEAR_EDGE, course(floor, -1), ...over]
  const corner = (standing: Shape): Shape => [CLEAR_CORNER, column(floor, -1), ...standing]
  return {
    tile: piece(`${name} tile`, [CLEAR_TILE, square(floor, -1), glow(gloom), ...tile]),
    spans: { down: piece(`${name} span`, span(spans[0])), right: piece(`${name} span`, turned(span(spans[1]), 1)) },
    centrepiece: piece(`${name} centrepiece`, corner(centrepiece)),
    furniture: piece(`${name} furniture`, corner(furniture)),
  }
}

function kitOf(id: RegionId, design: RegionDesign) {
  const { wall, vaulting, doorFrame, gloom } = design
  const tile = (name: string, shape: Shape): Piece => piece(`${id} ${name}`, [CLEAR_TILE, glow(gloom), ...shape])
  // It reaches into the tiles on both sides, and gives way to whatever is there.
  const coving = twice({
    ...fill(`${vaulting}_stairs[facing=north,half=top]`, [-1, TOP, 1], [1, TOP, 1]),
    replacing: 'air',
  })
  const wallWith = (feature: Shape): Sided => {
    const make = feature.some(({ block }) => block.includes('facing')) ? sided : twoWay
    return make(`${id} wall`, [course(wall, 0, TOP), ...design.courses, ...feature, ...coving])
  }
  return {
    groundwork: piece(`${id} groundwork`, groundwork(design)),
    seal: twoWay(`${id} seal`, [course(wall, 0, TOP)]),
    walls: design.features.map(({ weight, shape }) => ({ weight, sided: wallWith(shape) })),
    gap: twoWay(`${id} gap`, [CLEAR_EDGE, ...twice(corbel(vaulting, -1))]),
    arch: twoWay(`${id} arch`, [CLEAR_EDGE, ...design.arch]),
    door: twoWay(`${id} door`, [course('air', 0, TOP - 1), course(doorFrame, TOP), course(doorFrame, -1)]),
    post: piece(`${id} post`, design.post),
    doorPost: piece(`${id} door post`, [column(doorFrame, 0, TOP)]),
    pavings: design.pavings.map(({ weight, shape }) => ({ weight, piece: tile('paving', shape) })),
    hazard: tile('hazard', design.hazard),
    lamp: piece(`${id} lamp`, design.lamp),
    ornament: sided(`${id} ornament`, design.ornament),
    rooms: design.rooms.map((room, index) => roomKit(`${id} room ${index + 1}`, room, gloom)),
  }
}

/** A region's pieces. */
export type Kit = ReturnType<typeof kitOf>
export type RoomKit = ReturnType<typeof roomKit>

export const COMMON = {
  nothing: piece('nothing', []),
  bareTile: piece('bare tile', [CLEAR_TILE]),
  bareEdge: twoWay('bare edge', [CLEAR_EDGE]),
  bareCorner: piece('bare corner', [CLEAR_CORNER]),
  torch: sided('torch', fixtures.TORCH),
  ladderUp: piece('ladder up', fixtures.ladder(true)),
  ladderDown: piece('ladder down', fixtures.ladder(false)),
  landing: piece('landing', fixtures.LANDING),
  vaultDoor: sided('vault door', fixtures.VAULT_DOOR),
  vaultFloor: piece('vault floor', fixtures.VAULT_FLOOR),
  altar: piece('altar', fixtures.ALTAR_TILE),
  beacons: landmarks('beacon', fixtures.beacon),
  waystones: landmarks('waystone', fixtures.waystone),
}

/** By the way from the hub. */
function landmarks(name: string, draw: (colour: string) => Shape): Sided {
  const sides = DIRECTIONS.map((side) => [side, piece(name, draw(fixtures.QUARTER_COLOURS[side]))])
  return Object.fromEntries(sides) as Sided
}

export const KITS: Readonly<Record<RegionId, Kit>> = {
  cellars: kitOf('cellars', CELLARS),
  catacombs: kitOf('catacombs', CATACOMBS),
  deepHalls: kitOf('deepHalls', DEEP_HALLS),
  furnaces: kitOf('furnaces', FURNACES),
  abyss: kitOf('abyss', ABYSS),
}

/** In the order of their numbers. */
export const PIECES: readonly Piece[] = [...byShape.values()]
