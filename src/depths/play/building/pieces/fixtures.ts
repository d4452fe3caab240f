// What looks the same in every region, so that a player knows it anywhere. Chests are not here: a real one could be
// given a player's real items.
import { CEILING, EDGE, TOP, type Offset } from '../../layout.js'
import { allRound, column, fill, square, type Shape } from './shapes.js'

/** These stand clear of a tile's middle, where players are put down. */
export const LADDER_POST: Offset = [1, 0, -1]
export const ALTAR: Offset = [0, 0, -EDGE]

export const VAULT_PLATES = 'iron_trapdoor'

/** Every kind of block that hangs on another, in this version or an earlier one. It drops if its support is cleared. */
export const ATTACHMENTS = ['wall_torch', 'soul_wall_torch', 'ladder', 'lantern', 'soul_lantern']

/** An ordinary one in every region, since no other kind turns blue when Dread is near. It is on the north wall. */
export const TORCH: Shape = [fill('wall_torch[facing=south]', [0, 2, -1])]

/** The hole that a chute ends in. */
export const LANDING: Shape = [square('black_concrete', CEILING)]

/** One that goes up reaches a light in the ceiling, and one that goes down stands out of a pit. */
export function ladder(isUp: boolean): Shape {
  const [east, , south] = LADDER_POST
  const upright = (block: string, x: number, z: number) => fill(block, [x, 0, z], [x, isUp ? TOP : 1, z])
  const hole = isUp ? CEILING : -1
  return [
    fill(isUp ? 'ochre_froglight' : 'black_concrete', [east - 1, hole, south], [east, hole, south + 1]),
    upright('stripped_dark_oak_log', east, south),
    upright('ladder[facing=west]', east - 1, south),
    upright('ladder[facing=south]', east, south + 1),
    ...(isUp ? [] : [fill('lantern', [east, 2, south])]),
  ]
}

export const VAULT_FLOOR: Shape = [square('crying_obsidian', -1), column('gold_block', -1)]

/** Open trapdoors are thin plates, which line the north wall and leave the tile free. No hand can shut an iron one. */
export const VAULT_DOOR: Shape = [
  ...VAULT_FLOOR,
  fill(`${VAULT_PLATES}[facing=south,open=true]`, [-1, 0, -1], [1, TOP - 1, -1]),
  fill('gilded_blackstone', [-1, TOP, -1], [1, TOP, -1]),
]

/** It spreads from the hub's middle tile into those round it. */
export const ALTAR_TILE: Shape = [
  fill('polished_blackstone_bricks', [-3, -1, -3], [3, -1, 3]),
  fill('quartz_bricks', [-EDGE, -1, -EDGE], [EDGE, -1, EDGE]),
  column('gold_block', -1),
  fill('chiseled_quartz_block', [-EDGE, CEILING, -EDGE], [EDGE, CEILING, EDGE]),
  square('sea_lantern', CEILING),
  ...allRound(
    fill('quartz_pillar', [EDGE, 0, EDGE], [EDGE, TOP, EDGE]),
    fill('quartz_stairs[facing=east,half=top]', [1, TOP, EDGE]),
    fill('quartz_stairs[facing=west,half=top]', [-1, TOP, EDGE]),
    fill('lantern[hanging=true]', [2 * EDGE, TOP, 2 * EDGE]),
  ),
  fill('lodestone', ALTAR),
  fill('soul_lantern', [ALTAR[0], 1, ALTAR[2]]),
]

/** A landmark's colour says which way from the hub it lies: north, east, south or west. */
export const QUARTER_COLOURS = { up: 'blue', right: 'yellow', down: 'red', left: 'white' }

/** Over a junction. */
export function beacon(colour: string): Shape {
  return [
    square(`${colour}_glazed_terracotta`, CEILING),
    column('glowstone', CEILING),
    column(`${colour}_stained_glass`, TOP),
  ]
}

/** In place of a post. */
export function waystone(colour: string): Shape {
  return [column(`${colour}_concrete`, 0, TOP), column(`${colour}_glazed_terracotta`, 1), column('glowstone', 2)]
}
