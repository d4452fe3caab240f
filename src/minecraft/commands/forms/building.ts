import type { Cell } from '../../../core/space.js'
import { DUNGEON_DIMENSION } from '../../../ports/dimension.js'
import type { Box, PieceLayer } from '../../../ports/dungeon-stage.js'
import { dungeonFunction, OBJECTIVES } from '../names.js'
import { pieceCode } from '../piece-codes.js'
import type { Question } from '../question.js'
import { absolute, blockState, command, execute, integer, type Command, type Dialect } from '../syntax.js'

const IN_DUNGEON = `in ${DUNGEON_DIMENSION}`
const BORDER_SCORE = { name: '#border', objective: OBJECTIVES.pack }

export function fillBox(dialect: Dialect, { from, to, block, replacing }: Box): Command {
  const filter = replacing === undefined ? [] : ['replace', blockState(replacing)]
  return execute(
    dialect,
    [IN_DUNGEON],
    command(dialect, 'fill', absolute(from), absolute(to), blockState(block), ...filter),
  )
}

/** The origin's x and z are moved to the middle of its block, which changes nothing for a `fill`. */
export function layPieces(dialect: Dialect, { pattern, origin, pieces }: PieceLayer): Command {
  const lay = command(
    dialect,
    'function',
    dungeonFunction(`lay/${pattern}`),
    `{text:"${pieces.map(pieceCode).join('')}"}`,
  )
  return execute(dialect, [IN_DUNGEON, `positioned ${absolute(origin)}`], lay)
}

/** Its state is left out, since the game changes that to suit the neighbours. */
export function confirmBuilt({ from, block, replacing }: Box): Question {
  const test =
    replacing === undefined
      ? `if block ${absolute(from)} ${blockState(block).replace(/\[.*/, '')}`
      : `unless block ${absolute(from)} ${blockState(replacing)}`
  return { clauses: [IN_DUNGEON, test] }
}

/** A chunk is named by any cell in it. Five fit a command. */
export function confirmLoaded(chunks: readonly Cell[]): Question {
  const tests = chunks.map(({ x, z }) => `if loaded ${integer(x)} 0 ${integer(z)}`)
  return { clauses: [IN_DUNGEON, ...tests] }
}

/** Every chunk from one corner to the other. */
export function forceChunks(dialect: Dialect, verb: 'add' | 'remove', corners: readonly [Cell, Cell]): Command {
  const columns = corners.flatMap(({ x, z }) => [integer(x), integer(z)])
  return execute(dialect, [IN_DUNGEON], command(dialect, 'forceload', verb, ...columns))
}

/** Leaves the width of the dimension's world border for `readBorderWidth`. It changes nothing about the border. */
export function measureBorder(dialect: Dialect): Command {
  const store = `store result score ${BORDER_SCORE.name} ${BORDER_SCORE.objective}`
  return execute(dialect, [IN_DUNGEON, store], command(dialect, 'worldborder', 'get'))
}

export function readBorderWidth(): Question {
  return { fields: [{ score: BORDER_SCORE }] }
}

/** Has the datapack let go of every chunk after a time, unless this is sent again first. It outlasts any crash. */
export function leaseChunks(dialect: Dialect, ticks: number): Command {
  const unload = command(dialect, 'schedule', 'function', dungeonFunction('unload'), `${integer(ticks)}t replace`)
  return execute(dialect, ['in minecraft:overworld'], unload)
}
