// The pack's part in the dungeons. It needs no bot: it keeps each traveller's way home and whatever they drop, and
// brings both back. Nothing here runs, bar two lines a second, until someone is away.
import { DUNGEON_DIMENSION } from '../../plugin/dungeons/dimension.js'
import {
  BODY_TAG,
  DUNGEON_OBJECTIVES,
  DUNGEON_STORAGE,
  dungeonFunction as id,
  FALLEN_TAG,
  INSIDE_TAG,
  OBJECTIVES,
  ROW_KEYS,
} from '../commands/names.js'
import { BUTTON_COLOUR, clickToRun, COLOURS } from '../commands/text.js'

/** From entering until their things have been handed back. */
const AWAY = 'dread.away'
const UNOWNED = 'dread.unowned'
const TOUCHED = 'dread.touched'
/** A tag is saved with the player, so no crash can part them from their game mode. */
const was = (mode: string): string => `dread.was.${mode}`
const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator']

const { home: HOME, deaths: DEATHS } = DUNGEON_OBJECTIVES
const STORAGE = `storage ${DUNGEON_STORAGE}`
const IN_DUNGEON = `execute in ${DUNGEON_DIMENSION}`
const THEIRS = '[{UUID:$(UUID)}]'
const NEVER_DESPAWNS = 'Age:-32768s'

/** It is never cleared, only left to run out: a player's own weaker resistance comes back from under it. */
const shield = (who: string, seconds = 3): string => `effect give ${who} minecraft:resistance ${seconds} 4 true`
/** `@a` would take in the dead. */
const living = (filter: string): string => `@e[type=player,${filter}]`

/** The dimension's type is vanilla's own, because a world cannot start once a type that it has used is gone. */
export const DIMENSION = {
  type: 'minecraft:overworld',
  generator: {
    type: 'minecraft:flat',
    settings: { biome: 'minecraft:the_void', lakes: false, features: false, layers: [], structure_overrides: [] },
  },
}

export const DUNGEON_LOAD = [
  `scoreboard objectives add ${HOME} trigger`,
  `scoreboard objectives add ${DEATHS} deathCount`,
  '# 1 until the restart that adds the dimension, and then 2.',
  `scoreboard players set #dungeons ${OBJECTIVES.pack} 1`,
  `${IN_DUNGEON} run scoreboard players set #dungeons ${OBJECTIVES.pack} 2`,
]

/** An admin may look round in creative or spectator mode, as the bot may. */
export const DUNGEON_TURN = [
  `execute if entity @a[tag=${AWAY}] run function ${id('second')}`,
  `${IN_DUNGEON} as ${living(`distance=0..,tag=!${AWAY},gamemode=!spectator,gamemode=!creative`)} run function ${id('rescue')}`,
]

const TRAVEL: Record<string, string[]> = {
  second: [
    shield(`@a[tag=${INSIDE_TAG}]`),
    `effect give @a[tag=${INSIDE_TAG}] minecraft:saturation 1 0 true`,
    `execute in minecraft:overworld run schedule function ${id('tick')} 1t replace`,
  ],
  tick: [
    `execute if entity @a[tag=${AWAY}] in minecraft:overworld run schedule function ${id('tick')} 1t replace`,
    `execute as ${living(`tag=${AWAY},scores={${DEATHS}=1..}`)} run function ${id('find_grave')}`,
    `${IN_DUNGEON} as @e[type=item,distance=0..,tag=!${UNOWNED}] at @s run function ${id('keep')}`,
    `execute as @a[tag=${AWAY},scores={${DEATHS}=1..}] run function ${id('died')}`,
    `execute as ${living(`tag=${FALLEN_TAG}`)} run function ${id('home')}`,
    `execute as ${living(`tag=${INSIDE_TAG}`)} at @s run function ${id('attend')}`,
    `${IN_DUNGEON} as ${living(`distance=0..,tag=${AWAY},tag=!${INSIDE_TAG}`)} run function ${id('rescue')}`,
    `execute as ${living(`tag=${AWAY},tag=!${INSIDE_TAG}`)} at @s unless dimension ${DUNGEON_DIMENSION} if loaded ~ ~ ~ run function ${id('unpack')}`,
    ...['attacker', 'target'].map(
      (relation) =>
        `${IN_DUNGEON} as @e[type=interaction,tag=${BODY_TAG},distance=0..] at @s on ${relation} as @e[type=interaction,distance=..0.01] run function ${id('touched')}`,
    ),
  ],
  attend: [
    `execute unless dimension ${DUNGEON_DIMENSION} run return run function ${id('release')}`,
    '# Under the floor of the world, and well above where the void hurts.',
    `execute if entity @s[y=-70,dy=-20000000] run return run function ${id('home')}`,
    `execute unless score @s ${HOME} matches 0 run return run function ${id('home')}`,
    '# Dread has been uninstalled.',
    `execute unless data ${STORAGE} listener run return run function ${id('home')}`,
    `scoreboard players enable @s ${OBJECTIVES.menu}`,
    `execute unless score @s ${OBJECTIVES.menu} matches 0 run function ${id('tell/chose')} with ${STORAGE} listener`,
    `scoreboard players set @s ${OBJECTIVES.menu} 0`,
    `scoreboard players enable @s ${HOME}`,
  ],
  enter: [
    `$execute unless entity @s[tag=${INSIDE_TAG}] run function ${id('remember')} {bar:"$(bar)"}`,
    `tag @s add ${AWAY}`,
    `tag @s add ${INSIDE_TAG}`,
    `scoreboard players set @s ${HOME} 0`,
    `scoreboard players set @s ${DEATHS} 0`,
    `$${IN_DUNGEON} run tp @s $(to) $(yaw) ~`,
    'gamemode adventure @s',
    `function ${id('second')}`,
  ],
  remember: [
    ...GAME_MODES.map((mode) => `tag @s remove ${was(mode)}`),
    ...GAME_MODES.map((mode) => `tag @s[gamemode=${mode}] add ${was(mode)}`),
    `$data modify ${STORAGE} home set value {bar:"$(bar)"}`,
    `data modify ${STORAGE} player set from entity @s`,
    ...Object.entries({
      UUID: 'UUID',
      dimension: 'Dimension',
      x: 'Pos[0]',
      y: 'Pos[1]',
      z: 'Pos[2]',
      yaw: 'Rotation[0]',
      pitch: 'Rotation[1]',
    }).map(([key, path]) => `data modify ${STORAGE} home.${key} set from ${STORAGE} player.${path}`),
    `data remove ${STORAGE} player`,
    `function ${id('forget')} with ${STORAGE} home`,
    `data modify ${STORAGE} homes append from ${STORAGE} home`,
  ],
  recall: [`data remove ${STORAGE} home`, `$data modify ${STORAGE} home set from ${STORAGE} homes${THEIRS}`],
  forget: [`$data remove ${STORAGE} homes${THEIRS}`, '$bossbar remove $(bar)'],
  died: [
    `scoreboard players set @s ${DEATHS} 0`,
    `tag @s add ${FALLEN_TAG}`,
    `function ${id('tell/died')} with ${STORAGE} listener`,
  ],
  home: [
    shield('@s'),
    `function ${id('recall')} with entity @s`,
    `function ${id('land')} with ${STORAGE} home`,
    `function ${id('release')}`,
  ],
  land: [
    "# Measured from the origin, since a whole number would be moved to its block's centre.",
    '$execute in $(dimension) positioned 0.0 0.0 0.0 run tp @s ~$(x) ~$(y) ~$(z) $(yaw) $(pitch)',
  ],
  release: [
    '# A hardcore server respawns its dead as spectators, and they must stay so.',
    ...GAME_MODES.map((mode) => `tag @s[tag=${FALLEN_TAG},gamemode=spectator] remove ${was(mode)}`),
    ...GAME_MODES.map((mode) => `gamemode ${mode} @s[tag=${was(mode)}]`),
    `tag @s remove ${INSIDE_TAG}`,
    `tag @s remove ${FALLEN_TAG}`,
  ],
  rescue: [
    "# For someone with no way home. A function that the server starts runs at the world's spawn.",
    shield('@s', 10),
    `tag @s add ${AWAY}`,
    'execute in minecraft:overworld run tp @s ~0.5 ~ ~0.5',
  ],
  unpack: [
    `function ${id('collect')} with entity @s`,
    `function ${id('hand_over')}`,
    `function ${id('recall')} with entity @s`,
    `function ${id('forget')} with ${STORAGE} home`,
    ...[AWAY, ...GAME_MODES.map(was)].map((tag) => `tag @s remove ${tag}`),
    `scoreboard players reset @s ${HOME}`,
  ],
  unload: [`${IN_DUNGEON} run forceload remove all`],
}

/** A dropped item goes into storage, where it cannot despawn, burn, be taken, or lie in a chunk that is not loaded. */
const BELONGINGS: Record<string, string[]> = {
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

/** The bot leaves its name and a secret mark in storage, and is told of each click in the tick that it is made. */
function tell(news: string, detail: object | string = ''): string {
  return `tellraw $(bot) ${JSON.stringify([`$(mark)${news}|`, { selector: '@s' }, '|', detail])}`
}

const THE_TOUCHED = { selector: `@e[type=interaction,tag=${TOUCHED},distance=..1]` }
const NEWS: Record<string, string[]> = {
  touched: [
    `tag @s add ${TOUCHED}`,
    `function ${id('tell/touched')} with ${STORAGE} listener`,
    `tag @s remove ${TOUCHED}`,
    'data remove entity @s attack',
    'data remove entity @s interaction',
  ],
  'tell/touched': [
    `$execute on attacker run ${tell('hit', THE_TOUCHED)}`,
    `$execute on target run ${tell('use', THE_TOUCHED)}`,
  ],
  'tell/died': [`$${tell('died')}`],
  'tell/chose': [
    `$${tell('chose', { score: { name: '@s', objective: OBJECTIVES.menu } })}`,
    `$execute unless entity $(bot) run tellraw @s "Dread is not running. /trigger ${HOME} takes you home."`,
  ],
}

/** Spelt out, a button fills most of a command that the bot can send. Here it costs only its label and its number. */
function buttonRow(version: string, count: number): [string, string[]] {
  const buttons = ROW_KEYS.slice(0, count).flatMap(([label, value]) => [
    { text: `[$(${label})]`, color: BUTTON_COLOUR, ...clickToRun(version, `$(${value})`) },
    ' ',
  ])
  return [`row/${count}`, [`$tellraw @s ${JSON.stringify([{ text: '$(t)', color: COLOURS.plain }, ...buttons])}`]]
}

export function dungeonFunctions(version: string): [name: string, lines: string[]][] {
  const rows = ROW_KEYS.map((_, index) => buttonRow(version, index + 1))
  const all = [...Object.entries({ ...TRAVEL, ...BELONGINGS, ...NEWS }), ...rows]
  return all.map(([name, lines]) => [id(name).replace(/^.*:/, ''), lines])
}
