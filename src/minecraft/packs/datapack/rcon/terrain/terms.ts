import { OBJECTIVES } from '../../../../commands/names.js'

export const SCAN_STORAGE = 'dread:scan'
export const SCAN = `storage ${SCAN_STORAGE}`
/** What tells the news of a scan from another client's output in the same reply. */
export const NEWS_MARK = 'dreadScan'
/** The tile that is being read. */
export const TILE_STORAGE = 'dread:scan_tile'
export const TILE = `storage ${TILE_STORAGE} tile`
/** On Paper each world has its own schedule. */
const IN_OVERWORLD = 'execute in minecraft:overworld'

/** Tiles that are wanted but not needed are scanned only this long, since a scare is waiting. */
export const TICKS_FOR_WANTED = 13

export type Functions = Record<string, readonly string[]>

export function scanFunction(name: string): string {
  return `dread:rcon/terrain/${name}`
}

export function score(name: string): string {
  return `#scan_${name} ${OBJECTIVES.pack}`
}

export function schedule(name: string, ticks: number): string {
  return `${IN_OVERWORLD} run schedule function ${scanFunction(name)} ${ticks}t replace`
}

/**
 * Counting lines would itself cost a line for each block. So one score does two jobs: its high bits count the lines
 * that have run in this tick, and its low bits add up the codes of the blocks found. A block is then named and paid for
 * in one command. The low bits are stored as a short, and the plugin takes the differences.
 */
export const TALLY = score('tally')
export const ONE_LINE = 2 ** 20
export const SHORT_RANGE = 2 ** 16

/**
 * Nothing more is begun once this many lines have run. The rest of the 2,000 that a tick may have is for the block or
 * tile that was under way, and for the datapack's other work.
 */
const LINES_A_TICK = 1700

export const HAS_LINES = `if score ${TALLY} matches ..${LINES_A_TICK * ONE_LINE}`

export function charge(lines: number, code = 0): string {
  return `scoreboard players add ${TALLY} ${lines * ONE_LINE + code}`
}
