// The census over RCON. It is asked for each second, so it reads no NBT, calls no macro, and runs few lines. Each of
// its two parts ends by returning a result other than 0, which `execute if function` waits for.
import { CENSUS_MARK, EXEMPT_TAG, INSIDE_TAG, OBJECTIVES, rconFunction as id } from '../../../commands/names.js'
import { isAtLeast } from '../../../versions.js'
import { addEntry, STORAGE } from './pages.js'

const CENSUS = `census.${CENSUS_MARK}`
const PLAYER = `${CENSUS}.players[-1][-1]`

const store = (path: string, query: string): string => `store result ${STORAGE} ${path} int 1 run ${query}`
const scoreOf = (holder: string, objective: string): string => `scoreboard players get ${holder} ${objective}`
const note = (key: string, value: string): string => `data modify ${STORAGE} ${PLAYER}.${key} set value ${value}`

export function censusFunctions(version: string, revision: number): Record<string, string[]> {
  const [day, timeOfDay] = isAtLeast(version, '26.1') ? ['day repetition', 'day'] : ['day', 'daytime']
  return {
    'census/players': [
      '# The revision is written here too, because a paused server does not run `load` after a reload.',
      `data modify ${STORAGE} census set value {${CENSUS_MARK}:{version:"${version}",madeAs:${revision},players:[[]]}}`,
      '# Those with the tag come first and are counted, which costs no line for each player.',
      `execute store result ${STORAGE} ${CENSUS}.tagged int 1 if entity @e[type=player,tag=${EXEMPT_TAG}]`,
      `execute as @e[type=player,tag=${EXEMPT_TAG}] run function ${id('census/player')}`,
      `execute as @e[type=player,tag=!${EXEMPT_TAG}] run function ${id('census/player')}`,
      `execute ${store(`${CENSUS}.difficulty`, 'difficulty')}`,
      `execute ${store(`${CENSUS}.day`, `time query ${day}`)}`,
      `execute ${store(`${CENSUS}.timeOfDay`, `time query ${timeOfDay}`)}`,
      `return run execute ${store(`${CENSUS}.gameTime`, 'time query gametime')}`,
    ],
    'census/pack': [
      '# What the pack says of itself, which seldom changes.',
      ...['beat', 'blocks', 'revision'].map(
        (name) => `execute ${store(`${CENSUS}.${name}`, scoreOf(`#${name}`, OBJECTIVES.pack))}`,
      ),
      'return 1',
    ],
    'census/player': [
      ...addEntry(`${CENSUS}.players`),
      `execute ${store(`${PLAYER}.number`, scoreOf('@s', OBJECTIVES.number))}`,
      `execute ${store(`${PLAYER}.mined`, scoreOf('@s', OBJECTIVES.mined))}`,
      `execute unless entity @s[gamemode=survival,scores={${OBJECTIVES.menu}=0,${OBJECTIVES.rest}=1..}] run function ${id('census/unusual')}`,
    ],
    'census/unusual': [
      '# For anyone but a player in survival who is awake and has clicked nothing. The datapack reports clicks in a dungeon.',
      `execute unless score @s ${OBJECTIVES.menu} matches 0 if entity @s[tag=!${INSIDE_TAG}] ${store(`${PLAYER}.menu`, scoreOf('@s', OBJECTIVES.menu))}`,
      `execute if score @s ${OBJECTIVES.rest} matches 0 run ${note('rested', '1b')}`,
      ...['creative', 'spectator', 'adventure'].map(
        (mode) => `execute if entity @s[gamemode=${mode}] run return run ${note('mode', `"${mode}"`)}`,
      ),
    ],
  }
}
