import { dungeonFunction as id } from '../../../commands/names.js'
import { SAY_CLEARING_LITTER } from './sentences.js'
import { AWAY, DEATHS, IN_DUNGEON, living, STORAGE, THEIRS, UNOWNED } from './terms.js'

const NEVER_DESPAWNS = 'Age:-32768s'
/** On an item that was left since building stopped knocking things off the walls, and so is somebody's. */
const NOT_LITTER = 'dread.not_litter'
/** What building used to knock off, one at a time. */
const LITTER = ['torch', 'soul_torch', 'ladder', 'lantern', 'soul_lantern']

/** Runs each second while someone is away. */
export const SWEEP_LITTER = `${IN_DUNGEON} if data ${STORAGE} clearsLitter as @e[type=item,distance=0..,tag=${UNOWNED},tag=!${NOT_LITTER}] run function ${id('sweep')}`

/** A dropped item goes into storage, where it cannot despawn, burn, be taken, or lie in a chunk that is not loaded. */
export const BELONGINGS: Record<string, string[]> = {
  find_grave: [
    '# For someone who has respawned within a tick of dying, and so is no longer the nearest to what they dropped.',
    `data modify ${STORAGE} grave set value {}`,
    `data modify ${STORAGE} grave.UUID set from entity @s UUID`,
    ...['x', 'y', 'z'].map(
      (axis, at) => `data modify ${STORAGE} grave.${axis} set from entity @s LastDeathLocation.pos[${at}]`,
    ),
    `function ${id('claim')} with ${STORAGE} grave`,
  ],
  claim: [
    `$${IN_DUNGEON} as @e[type=item,x=$(x),y=$(y),z=$(z),dx=0,dy=2,dz=0] unless data entity @s Thrower run data modify entity @s Thrower set value $(UUID)`,
  ],
  keep: [
    '# Nobody can pick this one up. A give leaves such a picture of its item, and keeping that would double it.',
    `execute if entity @s[nbt={PickupDelay:32767s}] run return run tag @s add ${UNOWNED}`,
    `data modify ${STORAGE} item set value {}`,
    `data modify ${STORAGE} item.Item set from entity @s Item`,
    '# Each guess at the owner is better than the last. What the dying drop has no thrower.',
    ...[`@p[tag=${AWAY},distance=..3] UUID`, `@p[tag=${AWAY},scores={${DEATHS}=1..}] UUID`, '@s Thrower'].map(
      (from) => `data modify ${STORAGE} item.UUID set from entity ${from}`,
    ),
    `execute unless data ${STORAGE} item.UUID run return run function ${id('leave')}`,
    `data modify ${STORAGE} items append from ${STORAGE} item`,
    'kill @s',
  ],
  leave: [`tag @s add ${UNOWNED}`, `tag @s add ${NOT_LITTER}`, `data merge entity @s {${NEVER_DESPAWNS}}`],
  clear_litter: [
    '# For an admin to run. One torch that fell from a cursor as its owner logged out looks just like litter.',
    `data modify ${STORAGE} clearsLitter set value 1b`,
    SAY_CLEARING_LITTER,
  ],
  sweep: [
    `tag @s add ${NOT_LITTER}`,
    'execute if data entity @s Item.components run return 0',
    ...LITTER.map((item) => `kill @s[nbt={Item:{id:"minecraft:${item}",count:1}}]`),
  ],
  collect: [
    `data modify ${STORAGE} parcel set value []`,
    `$data modify ${STORAGE} parcel append from ${STORAGE} items${THEIRS}`,
    `$data remove ${STORAGE} items${THEIRS}`,
  ],
  give: [
    '# The dead are given nothing. An item that does not exist stops the whole function, so it leaves no receipt.',
    `execute unless entity ${living('distance=..0.001')} run return 0`,
    '$execute if entity @s[tag=$(tag)] run return 0',
    '$give @s $(id) $(n)',
    '$tag @s add $(tag)',
  ],
  hand_over: [
    `execute unless data ${STORAGE} parcel[0] run return 0`,
    '# It is put back first, so that one which cannot be made is still kept.',
    `data modify ${STORAGE} items append from ${STORAGE} parcel[0]`,
    `function ${id('drop')} with ${STORAGE} parcel[0]`,
    `data remove ${STORAGE} parcel[0]`,
    `function ${id('hand_over')}`,
  ],
  drop: [
    `$summon item ~ ~ ~ {Item:$(Item),Owner:$(UUID),Invulnerable:1b,${NEVER_DESPAWNS}}`,
    `data remove ${STORAGE} items[-1]`,
  ],
}
