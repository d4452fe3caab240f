// What the dungeons' macros are given from storage and from players, as the game prints it.
import { bossBar, dungeonFunction as id } from '../../../commands/names.js'
import { BUILDING_MACRO_EXAMPLES } from './building.js'

const UUID = '[I;-132296786,2112623056,-1486552928,-920753162]'
const HOME = {
  UUID,
  bar: bossBar('f81d4fae-7dec-11d0-a765-00a0c91e6bf6'),
  dimension: 'minecraft:the_nether',
  // The game prints no 0 before the point, and widens a float.
  x: '-.300000011920929',
  y: 64,
  z: '29999983.69999999',
  yaw: '-179.850006103515625',
  pitch: '.5',
}
const ITEM = '{components:{"minecraft:damage":12},count:1,id:"minecraft:iron_pickaxe"}'
const LISTENER = { bot: 'DreadBot', mark: 'k3x9q2m00a' }

export const DUNGEON_MACRO_EXAMPLES = {
  ...BUILDING_MACRO_EXAMPLES,
  [id('claim')]: [{ UUID, x: -120, y: -3, z: 348 }],
  [id('collect')]: [{ UUID }],
  [id('drop')]: [{ UUID, Item: ITEM }],
  [id('recall')]: [{ UUID }],
  [id('forget')]: [HOME],
  [id('land')]: [HOME],
  ...Object.fromEntries(['touched', 'footstep', 'died', 'chose'].map((news) => [id(`tell/${news}`), [LISTENER]])),
}
