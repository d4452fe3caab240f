// Something that grew and was never built: a pale path through black rock, crystal, teeth and eyes. Its floors have no
// black in them, which would pass for a pit.
import type { RegionDesign } from '../design.js'
import { allRound, column, corbel, course, cross, fill, glow, niche, square, twice } from '../shapes.js'

const JAW = [course('calcite', 3), ...twice(fill('diorite_wall', [-1, 2, 0]))]
const CRYSTAL = [column('amethyst_block'), column('purple_stained_glass', 1, 2), column('pearlescent_froglight', 3)]

export const ABYSS: RegionDesign = {
  wall: 'smooth_basalt',
  floor: 'dead_tube_coral_block',
  ceiling: 'sculk',
  vaulting: 'blackstone',
  doorFrame: 'purpur_pillar',
  gloom: 5,
  courses: [course('sculk', 0)],
  features: [
    { weight: 3, shape: [fill('calcite', [-1, 1, 0]), fill('sculk', [1, 1, 0], [1, 2, 0])] },
    { weight: 4, shape: [course('dead_horn_coral_block', 1, 2), fill('sculk', [1, 1, 0])] },
    { weight: 2, shape: [course('obsidian', 1, 2), column('crying_obsidian', 0, 2)] },
    { weight: 2, shape: [course('calcite', 2), ...niche('blackstone', -1, 1)] },
    // An eye.
    {
      weight: 1,
      shape: [course('nether_wart_block', 0, 2), course('pearlescent_froglight', 1), column('black_concrete', 1)],
    },
  ],
  post: [column('obsidian', 0, 3), column('amethyst_block', 1, 2)],
  arch: JAW,
  pavings: [
    { weight: 3, shape: [square('smooth_basalt', -1), ...cross('dead_bubble_coral_block', -1)] },
    { weight: 2, shape: [fill('tuff', [-1, -1, -1], [-1, -1, 0]), column('calcite', -1)] },
  ],
  hazard: [
    square('purple_glazed_terracotta', -1),
    ...cross('pearlescent_froglight', -1),
    column('magenta_concrete', -1),
  ],
  lamp: [square('amethyst_block', 4), column('end_rod[facing=down]', 3)],
  ornament: [fill('wither_skeleton_wall_skull[facing=south]', [0, 2, -1]), glow(11)],
  rooms: [
    // A geode.
    {
      floor: 'smooth_basalt',
      tile: [column('calcite', -1), square('amethyst_block', 4)],
      spans: [[], []],
      centrepiece: [...CRYSTAL, ...allRound(fill('purpur_slab', [1, 0, 0]), corbel('purpur', 1))],
      furniture: [column('amethyst_block'), column('end_rod', 1), column('amethyst_block', 3)],
    },
    // A maw.
    {
      floor: 'dead_fire_coral_block',
      tile: [column('tuff', -1), square('nether_wart_block', 4), glow(10)],
      spans: [JAW, [course('nether_wart_block', 3)]],
      centrepiece: [column('calcite', 0, 3), column('pearlescent_froglight', 1, 2)],
      furniture: [column('diorite_wall', 0, 2), column('calcite', 3)],
    },
    // Stones that hang in the air.
    {
      floor: 'dead_bubble_coral_block',
      tile: cross('smooth_basalt', -1),
      spans: [[], []],
      centrepiece: [...cross('blackstone_slab', 0), column('end_rod'), column('crying_obsidian', 2), glow(15, 1)],
      furniture: [column('blackstone_slab'), glow(10, 1), column('calcite', 2)],
    },
  ],
}
