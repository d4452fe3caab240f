// Cold halls of slate and green copper, built by people who meant to stay.
import type { RegionDesign } from '../design.js'
import { allRound, column, corbel, course, cross, fill, glow, niche, square, twice } from '../shapes.js'

const COPPER = 'waxed_oxidized_cut_copper'
const COPPER_ARCH = [course(COPPER, 3), ...twice(corbel(COPPER, -1, 2))]
const FLUTED = [column('chiseled_deepslate'), column('quartz_pillar', 1, 2), column('chiseled_quartz_block', 3)]
const STATUE = [column('polished_deepslate'), column('diorite_wall', 1), column('skeleton_skull', 2), glow(12, 3)]

export const DEEP_HALLS: RegionDesign = {
  wall: 'deepslate_bricks',
  floor: 'polished_deepslate',
  ceiling: 'deepslate_tiles',
  vaulting: 'polished_deepslate',
  doorFrame: 'waxed_chiseled_copper',
  gloom: 5,
  courses: [course('polished_deepslate', 0), course('waxed_oxidized_chiseled_copper', 2)],
  features: [
    { weight: 6, shape: [] },
    { weight: 3, shape: [course('cracked_deepslate_bricks', 1, 2)] },
    { weight: 4, shape: [course('polished_andesite', 1), ...niche('polished_diorite')] },
    // A blind window.
    { weight: 1, shape: [course('prismarine', 0, 2), column('sea_lantern', 1)] },
  ],
  post: [column('chiseled_deepslate', 0, 3), column('polished_andesite', 1, 2)],
  arch: [...COPPER_ARCH, course('polished_andesite', -1)],
  pavings: [
    { weight: 4, shape: [...cross('polished_andesite', -1), column('dark_prismarine', -1)] },
    { weight: 1, shape: [...cross('polished_andesite', -1), fill('cobbled_deepslate', [0, -1, 0], [1, -1, 1])] },
  ],
  hazard: [square('snow_block', -1), ...cross('light_blue_glazed_terracotta', -1), column('sea_lantern', -1)],
  lamp: [column('sea_lantern', 4), column('end_rod[facing=down]', 3)],
  ornament: [fill('soul_wall_torch[facing=south]', [0, 2, -1])],
  rooms: [
    // A nave.
    {
      floor: 'polished_andesite',
      tile: [...cross('deepslate_tiles', -1), glow(9)],
      spans: [twice(corbel('quartz', -1)), twice(corbel('quartz', -1))],
      centrepiece: [...FLUTED, column('sea_lantern', 2)],
      furniture: FLUTED,
    },
    // A throne room.
    {
      floor: 'deepslate_tiles',
      tile: [square('polished_andesite', -1), column('waxed_oxidized_chiseled_copper', -1)],
      spans: [[course(`${COPPER}_slab[type=top]`, 3)], []],
      centrepiece: [
        column('raw_gold_block', 0, 1),
        column('end_rod', 2),
        ...twice(fill('quartz_stairs[facing=north]', [0, 0, 1]), fill('quartz_slab', [1, 0, 0])),
      ],
      furniture: STATUE,
    },
    // A dry fountain.
    {
      floor: 'dark_prismarine',
      tile: cross('polished_andesite', -1),
      spans: [[], []],
      centrepiece: [
        ...allRound(fill('prismarine_brick_slab', [1, 0, 0]), corbel('prismarine_brick', 1)),
        column('sea_lantern', 0, 3),
        column('cyan_stained_glass', 1, 2),
      ],
      furniture: [column('prismarine_wall'), column('soul_lantern', 1), glow(12)],
    },
  ],
}
