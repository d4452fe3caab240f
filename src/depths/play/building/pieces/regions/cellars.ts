// Grey stone under red brick vaults, where somebody once kept stores.
import type { RegionDesign } from '../design.js'
import { allRound, column, corbel, course, cross, fill, glow, niche, square, twice } from '../shapes.js'

const BRICK_ARCH = [course('bricks', 3), ...twice(corbel('brick', -1, 2))]
const PIER = [column('polished_andesite'), column('bricks', 1, 3)]
const TABLE = [column('polished_andesite_slab[type=top]'), ...twice(fill('mud_brick_stairs[facing=west]', [-1, 0, 0]))]

export const CELLARS: RegionDesign = {
  wall: 'stone_bricks',
  floor: 'cobblestone',
  ceiling: 'bricks',
  vaulting: 'brick',
  doorFrame: 'polished_deepslate',
  gloom: 6,
  courses: [course('cobblestone', 0)],
  features: [
    { weight: 6, shape: [] },
    { weight: 4, shape: [fill('cracked_stone_bricks', [-1, 1, 0], [0, 2, 0]), fill('andesite', [1, 0, 0])] },
    { weight: 3, shape: [course('mossy_cobblestone', 0), fill('mossy_stone_bricks', [1, 1, 0], [1, 2, 0])] },
    { weight: 3, shape: [...niche('stone_brick'), column('chiseled_stone_bricks', 2)] },
    // A doorway that has been bricked up.
    { weight: 1, shape: [course('polished_andesite', 0, 2), column('bricks', 0, 1)] },
  ],
  post: [column('polished_andesite', 0, 3), column('chiseled_stone_bricks', 2)],
  arch: [...BRICK_ARCH, course('stone_bricks', -1)],
  pavings: [
    { weight: 3, shape: cross('andesite', -1) },
    { weight: 2, shape: [fill('stone', [-1, -1, 0], [0, -1, 1]), fill('tuff', [1, -1, -1])] },
    { weight: 1, shape: [fill('packed_mud', [0, -1, -1], [1, -1, 0])] },
  ],
  hazard: [square('moss_block', -1), ...cross('lime_terracotta', -1), column('verdant_froglight', -1)],
  lamp: [column('lantern[hanging=true]', 3)],
  ornament: [fill('cobweb', [-1, 3, -1])],
  rooms: [
    // An undercroft.
    {
      floor: 'polished_andesite',
      tile: [column('stone_bricks', -1)],
      spans: [BRICK_ARCH, BRICK_ARCH],
      centrepiece: [...PIER, column('glowstone', 2)],
      furniture: PIER,
    },
    // A mess hall.
    {
      floor: 'packed_mud',
      tile: cross('mud_bricks', -1),
      spans: [[course('polished_deepslate_slab[type=top]', 3)], []],
      centrepiece: [...TABLE, column('lantern', 1), column('polished_deepslate', 3)],
      furniture: [...TABLE, column('polished_deepslate', 3), column('lantern[hanging=true]', 2)],
    },
    // A well house, with crates.
    {
      floor: 'stone_bricks',
      tile: [column('smooth_stone', -1)],
      spans: [[], []],
      centrepiece: [
        ...allRound(fill('stone_brick_slab', [1, 0, 0])),
        column('chiseled_stone_bricks'),
        column('iron_bars', 1, 2),
        column('glowstone', 3),
        ...allRound(corbel('stone_brick', 1)),
      ],
      furniture: [column('brown_terracotta'), column('waxed_exposed_copper_grate', 1), glow(9)],
    },
  ],
}
