// The pack's part in the dungeons. It needs no bot: it keeps each traveller's way home and whatever they drop, and
// brings both back. Nothing here runs, bar three lines a second, until someone is away.
import type { Translate } from '../../../../messages/translate.js'
import { dungeonFunction as id, OBJECTIVES, ROW_KEYS } from '../../../commands/names.js'
import { BELONGINGS } from './belongings.js'
import { buildingFunctions } from './building.js'
import { buttonRow } from './buttons.js'
import { DANGER_LOAD, dangerFunctions } from './danger.js'
import { NEWS_QUEUE } from './news-queue.js'
import { NEWS } from './news.js'
import { sentenceFunctions } from './sentences.js'
import { AWAY, DEATHS, HOME, IN_DUNGEON, living } from './terms.js'
import { TRAVEL_FUNCTIONS } from './travel.js'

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
  ...DANGER_LOAD,
  '# 1 until the restart that adds the dimension, and then 2.',
  `scoreboard players set #dungeons ${OBJECTIVES.pack} 1`,
  `${IN_DUNGEON} run scoreboard players set #dungeons ${OBJECTIVES.pack} 2`,
]

/** An admin may look round in creative or spectator mode, as the bot may. */
export const DUNGEON_TURN = [
  `execute if entity @a[tag=${AWAY}] run function ${id('second')}`,
  `${IN_DUNGEON} as ${living(`distance=0..,tag=!${AWAY},gamemode=!spectator,gamemode=!creative`)} run function ${id('rescue')}`,
]

export function dungeonFunctions(version: string, t: Translate): [name: string, lines: string[]][] {
  const rows = ROW_KEYS.map((_, index) => buttonRow(version, index + 1))
  const all = [
    ...Object.entries({ ...TRAVEL_FUNCTIONS, ...BELONGINGS, ...NEWS, ...NEWS_QUEUE, ...dangerFunctions(version) }),
    ...Object.entries(sentenceFunctions(t)),
    ...Object.entries(buildingFunctions()),
    ...rows,
  ]
  return all.map(([name, lines]) => [id(name).replace(/^.*:/, ''), lines])
}
