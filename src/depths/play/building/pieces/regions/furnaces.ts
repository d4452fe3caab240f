// Soot and hot copper. The fire is in the walls and overhead, and on the floor only where it hurts.
import type { RegionDesign } from '../design.js'
import { allRound, column, corbel, course, cross, fill, glow, niche, square, twice } from '../shapes.js'

const COPPER = 'waxed_cut_copper'
const GIRDER = [course('waxed_copper_grate', 3), ...twice(corbel(COPPER, -1, 2))]
const FLUE = [column('polished_blackstone_bricks'), column('waxed_copper_block', 1, 3)]

export const FURNACES: RegionDesign = {
  wall: 'polished_granite',
  floor: 'smooth_basalt',
  ceiling: 'netherrack',
  vaulting: 'red_nether_brick',
  doorFrame: 'iron_block',
  gloom: 9,
  courses: [course('nether_bricks', 0)],
  features: [
    { weight: 4, shape: [course('bricks', 1, 2)] },
    { weight: 4, shape: [course('waxed_exposed_copper', 2), column('waxed_exposed_chiseled_copper', 2)] },
    {
      weight: 3,
      shape: [course('granite', 1, 2), fill('magma_block', [-1, 1, 0], [0, 1, 0]), column('magma_block', 2)],
    },
    { weight: 2, shape: [course('bricks', 1, 2), ...niche('polished_blackstone_brick')] },
    // A furnace's mouth.
    {
      weight: 1,
      shape: [course('polished_blackstone_bricks', 0, 2), course('magma_block', 1), column('shroomlight', 1)],
    },
  ],
  post: [column('polished_basalt', 0, 3), column('waxed_chiseled_copper', 2)],
  arch: [...GIRDER, course('polished_basalt[axis=x]', -1)],
  pavings: [
    { weight: 3, shape: cross('polished_basalt', -1) },
    { weight: 2, shape: [fill('tuff', [-1, -1, -1], [0, -1, 1])] },
    { weight: 1, shape: [square('polished_tuff', -1), column('chiseled_polished_blackstone', -1)] },
  ],
  hazard: [square('shroomlight', -1), ...cross('red_glazed_terracotta', -1), column('shroomlight', -1)],
  lamp: [square('magma_block', 4), column('shroomlight', 4), column('waxed_copper_grate', 3)],
  ornament: [fill('iron_bars[east=true,west=true]', [-1, 2, -1], [1, 2, -1])],
  rooms: [
    // A forge, under its hood.
    {
      floor: 'polished_tuff',
      tile: [column('polished_basalt', -1)],
      spans: [[], []],
      centrepiece: [
        ...allRound(fill('nether_brick_slab', [1, 0, 0]), fill('brick_stairs[facing=west]', [1, 2, 0])),
        ...cross('bricks', 3),
        column('shroomlight'),
        column('orange_stained_glass', 1),
        column('magma_block', 2),
      ],
      furniture: [column('raw_iron_block'), column('polished_blackstone_slab', 1), glow(11)],
    },
    // A boiler room.
    {
      floor: 'polished_basalt',
      tile: cross('tuff_bricks', -1),
      spans: [GIRDER, [course('waxed_copper_block', 3)]],
      centrepiece: [...FLUE, column('shroomlight', 1)],
      furniture: [...FLUE, column('waxed_exposed_copper_bulb[lit=true]', 2)],
    },
    // A foundry, with crucibles hung over the moulds.
    {
      floor: 'tuff_bricks',
      tile: [column('smooth_basalt', -1), column('magma_block', 4)],
      spans: [[course('iron_bars[east=true,west=true]', 3)], []],
      centrepiece: [column('raw_gold_block'), ...twice(fill(`${COPPER}_slab`, [1, 0, 0])), column('shroomlight', 3)],
      furniture: [column('raw_copper_block'), column('polished_blackstone', 3), column('lantern[hanging=true]', 2)],
    },
  ],
}
