// RCON hears nothing that it has not asked for, so its news waits in storage and is read with the players' positions.
import { TICKS_PER_SECOND } from '../../../../core/time.js'
import { DUNGEON_DIMENSION } from '../../../../ports/dimension.js'
import {
  dungeonFunction as id,
  FOOTSTEPS_SCORE,
  INSIDE_TAG,
  newsMark,
  OBJECTIVES,
  type NewsTurn,
} from '../../../commands/names.js'
import { GAME_MODES } from '../../../transports/player-list.js'
import { SAY_NOT_RUNNING } from './sentences.js'
import { STORAGE, THE_FOOTSTEP } from './terms.js'

/** `data get` cuts a list at 128 elements, so the queue is a list of pages. */
const ENTRIES_PER_PAGE = 100
/** While nobody reads them, the oldest page makes way for the next. */
const MAX_PAGES = 16
const PATIENCE_TICKS = 3 * TICKS_PER_SECOND

/** These are kept in the listener, so they go when a bot takes its place or Dread is uninstalled. */
export const QUEUE = `${STORAGE} listener.queue`
const READING = `${STORAGE} listener.reading`
const ENTRY = `${STORAGE} listener.entry`

/** On a player from their click on a button until it has been read. */
export const UNHEARD = 'dread.unheard'
const UNHEARD_TICKS = `#unheard ${OBJECTIVES.pack}`

/** Runs each tick while someone is away. */
export const WATCH_UNHEARD = `execute if entity @a[tag=${UNHEARD}] run function ${id('queue/wait')}`

const begin = (kind: string): string => `data modify ${ENTRY} set value {is:"${kind}"}`
const copy = (key: string, from: string): string => `data modify ${ENTRY}.${key} set from entity ${from}`
const note = (key: string, score: string): string =>
  `execute store result ${ENTRY}.${key} int 1 run scoreboard players get ${score}`

const ADD = `function ${id('queue/add')}`
const NOTE_FOOTSTEPS = note('steps', `${FOOTSTEPS_SCORE.name} ${FOOTSTEPS_SCORE.objective}`)
const STOP_WAITING = [`tag @a remove ${UNHEARD}`, `scoreboard players reset ${UNHEARD_TICKS}`]

/** Dread calls the two by turns. If a reply is lost it calls the same one again, and is given the same reading. */
function read(turn: NewsTurn): string[] {
  return [
    `execute unless data ${QUEUE} run return 0`,
    `execute if data ${READING}.${newsMark(turn)} run return 1`,
    `execute as @a[tag=${INSIDE_TAG}] at @s if dimension ${DUNGEON_DIMENSION} run function ${id('queue/here')}`,
    `data remove ${READING}`,
    `data modify ${READING}.${newsMark(turn)} set from ${QUEUE}`,
    `data modify ${QUEUE} set value [[]]`,
    ...STOP_WAITING,
    'return 1',
  ]
}

export const NEWS_QUEUE: Record<string, string[]> = {
  'queue/touched': Object.entries({ attacker: 'hit', target: 'use' }).flatMap(([relation, hand]) => [
    begin(hand),
    copy('hitbox', '@s UUID'),
    `execute on ${relation} run ${ADD}`,
  ]),
  'queue/footstep': [begin('at'), copy('pos', `${THE_FOOTSTEP} Pos`), NOTE_FOOTSTEPS, ADD],
  'queue/died': [begin('died'), ADD],
  'queue/chose': [begin('chose'), note('value', `@s ${OBJECTIVES.menu}`), ADD, `tag @s add ${UNHEARD}`],
  'queue/here': [
    begin('here'),
    copy('pos', '@s Pos'),
    NOTE_FOOTSTEPS,
    ...GAME_MODES.map(
      (mode, index) => `execute if entity @s[gamemode=${mode}] run data modify ${ENTRY}.mode set value ${index}`,
    ),
    ADD,
  ],
  'queue/add': [
    '# A number stands for the player, since reading their UUID would save the whole player.',
    note('by', `@s ${OBJECTIVES.number}`),
    `data modify ${QUEUE}[-1] append from ${ENTRY}`,
    `execute unless data ${QUEUE}[-1][${ENTRIES_PER_PAGE - 1}] run return 0`,
    `data modify ${QUEUE} append value []`,
    `execute if data ${QUEUE}[${MAX_PAGES}] run data remove ${QUEUE}[0]`,
  ],
  'queue/read_0': read(0),
  'queue/read_1': read(1),
  'queue/wait': [
    '# There is no bot to look for, so Dread counts as stopped when it leaves a click unread.',
    `scoreboard players add ${UNHEARD_TICKS} 1`,
    `execute unless score ${UNHEARD_TICKS} matches ${PATIENCE_TICKS}.. run return 0`,
    `execute if data ${QUEUE} as @a[tag=${UNHEARD}] run ${SAY_NOT_RUNNING}`,
    ...STOP_WAITING,
  ],
}
