// The game drops a whole function over one block id that it does not know. So ids appear only in the small `watch`
// functions, and everything else speaks of objectives, whose names it does not check until a line runs.
import { TICKS_PER_SECOND } from '../../../core/time.js'
import { COMMON_BLOCKS, minedObjective, OBJECTIVES } from '../../commands/names.js'
import type { BlockList } from './blocks.js'
import { WATCH_DAMAGE } from './dungeons/danger.js'
import { DUNGEON_LOAD, DUNGEON_TURN } from './dungeons/index.js'
import { RCON_LOAD } from './rcon/index.js'
import { STOPPED_LOAD, STOPPED_TURN } from './stopped.js'

/** Raise it whenever the functions or advancements change, so that Dread notices a pack from before. */
export const REVISION = 10

export const NAMESPACE = 'dread'
export const LOAD = 'load'

/**
 * One turn runs each second, and looks at its share of the rare kinds. More turns would be slower than a block may
 * wait, and fewer would run more lines than the budget allows.
 */
const TURNS = 17
/** The common kinds have a faster loop of their own, bound by the same two limits. */
const COMMON_SHARES = 3
const TICKS_PER_COMMON_SHARE = 10
const KINDS_PER_WATCH = 16
/** On Paper each world has its own clock and its own schedule. */
const IN_OVERWORLD = 'execute in minecraft:overworld'

/** The functions of both loops. Each schedules the next. */
export const SCHEDULED: readonly string[] = [
  ...Array.from({ length: TURNS }, (_, index) => turnName(index)),
  ...Array.from({ length: COMMON_SHARES }, (_, index) => commonName(index)),
]

type PackFunction = readonly [name: string, lines: readonly string[]]

export function packFunctions({ rare, former }: BlockList, hasDungeons = false): PackFunction[] {
  const watches = [...watchFunctions('common', COMMON_BLOCKS), ...watchFunctions('rare', rare)]
  const turns = Array.from({ length: TURNS }, (_, index) => turn(index, rare, hasDungeons))
  const shares = Array.from({ length: COMMON_SHARES }, (_, index) => commonShare(index))
  const load = [
    '# Runs at every start and reload. Adding an objective that is there already changes nothing.',
    `scoreboard objectives add ${OBJECTIVES.mined} dummy`,
    `scoreboard objectives add ${OBJECTIVES.pack} dummy`,
    ...former.map((block) => `scoreboard objectives remove ${minedObjective(block)}`),
    `scoreboard players set #revision ${OBJECTIVES.pack} ${REVISION}`,
    `scoreboard players set #blocks ${OBJECTIVES.pack} 0`,
    ...(hasDungeons ? DUNGEON_LOAD : [`scoreboard players reset #dungeons ${OBJECTIVES.pack}`]),
    ...RCON_LOAD,
    ...STOPPED_LOAD,
    ...watches.map(([name]) => `function ${id(name)}`),
    '# A scheduled turn outlasts reloads and restarts, and would go on as a second loop.',
    ...SCHEDULED.map((name) => `${IN_OVERWORLD} run schedule clear ${id(name)}`),
    `function ${id(turnName(0))}`,
    `function ${id(commonName(0))}`,
  ]
  return [[LOAD, load], ...watches, ...turns, ...shares, ['fold', FOLD]]
}

const FOLD = [
  "# Moves a player's score for one kind into their total. The score is kept for as long as there is no total.",
  `$scoreboard players operation @s ${OBJECTIVES.mined} += @s $(kind)`,
  `$execute if score @s ${OBJECTIVES.mined} = @s ${OBJECTIVES.mined} run scoreboard players reset @s $(kind)`,
]

/** Each adds to `#blocks` itself, so one that failed to load shows as a shortfall. */
function watchFunctions(family: string, blocks: readonly string[]): PackFunction[] {
  return Array.from({ length: Math.ceil(blocks.length / KINDS_PER_WATCH) }, (_, index) => {
    const group = blocks.slice(index * KINDS_PER_WATCH, (index + 1) * KINDS_PER_WATCH)
    const lines = [
      ...group.map((block) => `scoreboard objectives add ${minedObjective(block)} minecraft.mined:minecraft.${block}`),
      `scoreboard players add #blocks ${OBJECTIVES.pack} ${group.length}`,
    ]
    return [`watch/${family}_${index}`, lines]
  })
}

/**
 * `#beat` is the game time of the last turn. It is set before any score is moved into the total, because it tells Dread
 * to stop trusting the scores for each kind. Damage is noted before that, with the earlier time, so that a player who
 * was hurt never waits longer than they were told.
 */
function turn(index: number, rare: readonly string[], hasDungeons: boolean): PackFunction {
  const lines = [
    `${IN_OVERWORLD} run schedule function ${id(turnName((index + 1) % TURNS))} ${TICKS_PER_SECOND}t replace`,
    ...(hasDungeons ? [WATCH_DAMAGE] : []),
    `${IN_OVERWORLD} store result score #beat ${OBJECTIVES.pack} run time query gametime`,
    ...rare.filter((_, place) => place % TURNS === index).map(foldCall),
    STOPPED_TURN,
    ...(hasDungeons ? DUNGEON_TURN : []),
  ]
  return [turnName(index), lines]
}

function commonShare(index: number): PackFunction {
  const next = id(commonName((index + 1) % COMMON_SHARES))
  const lines = [
    `${IN_OVERWORLD} run schedule function ${next} ${TICKS_PER_COMMON_SHARE}t replace`,
    ...COMMON_BLOCKS.filter((_, place) => place % COMMON_SHARES === index).map(foldCall),
  ]
  return [commonName(index), lines]
}

function foldCall(block: string): string {
  const kind = minedObjective(block)
  return `execute as @a[scores={${kind}=1..}] run function ${id('fold')} {kind:"${kind}"}`
}

function turnName(index: number): string {
  return `turn/${index}`
}

function commonName(index: number): string {
  return `common/${index}`
}

export function id(name: string): string {
  return `${NAMESPACE}:${name}`
}
