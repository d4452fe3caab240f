// Dry brown tunnels ribbed with bone, whose walls are graves.
import type { RegionDesign } from '../design.js'
import { allRound, column, corbel, course, cross, fill, glow, niche, square, twice } from '../shapes.js'

const RIB = [course('bone_block[axis=x]', 3), ...twice(corbel('smooth_sandstone', -1, 2))]
const TOMB = [column('chiseled_tuff'), ...twice(fill('polished_tuff_slab', [1, 0, 0]))]
const BONE_PILLAR = [column('dead_brain_coral_block'), column('bone_block', 1, 3)]

export const CATACOMBS: RegionDesign = {
  wall: 'mud_bricks',
  floor: 'packed_mud',
  ceiling: 'dripstone_block',
  vaulting: 'mud_brick',
  doorFrame: 'chiseled_tuff_bricks',
  gloom: 5,
  courses: [],
  features: [
    { weight: 3, shape: [course('dripstone_block', 0), fill('packed_mud', [1, 1, 0], [1, 2, 0])] },
    { weight: 6, shape: [...niche('mud_brick', -1, 1), course('tuff_bricks', 2)] },
    // Stacked bones, seen end on.
    { weight: 4, shape: [course('dead_brain_coral_block', 0, 2), course('bone_block[axis=z]', 1)] },
    { weight: 1, shape: [course('cut_sandstone', 0, 2), column('chiseled_sandstone', 1)] },
  ],
  post: [column('tuff_bricks'), column('bone_block', 1, 3)],
  arch: [...RIB, course('tuff_bricks', -1)],
  pavings: [
    { weight: 3, shape: cross('dripstone_block', -1) },
    { weight: 2, shape: [fill('brown_terracotta', [-1, -1, 0], [0, -1, 1])] },
    { weight: 1, shape: [course('polished_tuff', -1), column('chiseled_tuff', -1)] },
  ],
  hazard: [square('bone_block[axis=x]', -1), ...cross('bone_block', -1), column('calcite', -1), glow(12, 0)],
  lamp: [column('soul_lantern[hanging=true]', 3), glow(12)],
  ornament: [-1, 1].map((east) => fill('skeleton_wall_skull[facing=south]', [east, 2, -1])),
  rooms: [
    // A crypt.
    {
      floor: 'tuff_bricks',
      tile: [column('polished_tuff', -1)],
      spans: [[], [course('mud_brick_slab[type=top]', 3)]],
      centrepiece: [...TOMB, column('soul_lantern', 1), glow(14), column('mud_bricks', 3)],
      furniture: [...TOMB, column('mud_bricks', 3), column('lantern[hanging=true]', 2)],
    },
    // An ossuary, like the inside of a chest of ribs.
    {
      floor: 'dripstone_block',
      tile: cross('mud_bricks', -1),
      spans: [RIB, [course('bone_block[axis=x]', 3)]],
      centrepiece: [...BONE_PILLAR, column('ochre_froglight', 1)],
      furniture: [...BONE_PILLAR, ...twice(fill('skeleton_wall_skull[facing=south]', [0, 2, 1]))],
    },
    // A shrine, among headstones.
    {
      floor: 'polished_tuff',
      tile: [column('brown_terracotta', -1)],
      spans: [[], []],
      centrepiece: [
        ...allRound(fill('cut_sandstone_slab', [1, 0, 0])),
        column('chiseled_sandstone', 0, 1),
        column('wither_skeleton_skull', 2),
        glow(15, 3),
      ],
      furniture: [column('tuff_brick_wall'), column('skeleton_skull', 1), glow(10)],
    },
  ],
}
