import { dungeonFunction as id } from '../../commands/names.js'
import { AWAY, DEATHS, IN_DUNGEON, living, STORAGE, THEIRS, UNOWNED } from './terms.js'

const NEVER_DESPAWNS = 'Age:-32768s'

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
  leave: [`tag @s add ${UNOWNED}`, `data merge entity @s {${NEVER_DESPAWNS}}`],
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
