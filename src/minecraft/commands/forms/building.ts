import type { Cell } from '../../../core/space.js'
import { DUNGEON_DIMENSION } from '../../../plugin/dungeons/dimension.js'
import type { Box } from '../../../plugin/dungeons/stage.js'
import { dungeonFunction } from '../names.js'
import { reply, type ReplyTo } from '../reply.js'
import { absolute, blockState, command, execute, integer, type Command, type Dialect } from '../syntax.js'

const IN_DUNGEON = `in ${DUNGEON_DIMENSION}`

export function fillBox(dialect: Dialect, { from, to, block }: Box): Command {
  return execute(dialect, [IN_DUNGEON], command(dialect, 'fill', absolute(from), absolute(to), blockState(block)))
}

/** Its state is left out, since the game changes that to suit the neighbours. */
export function confirmBuilt(dialect: Dialect, to: ReplyTo, { from, block }: Box): Command {
  const test = `if block ${absolute(from)} ${blockState(block).replace(/\[.*/, '')}`
  return execute(dialect, [IN_DUNGEON, test], reply(dialect, to, '@s'))
}

/** A chunk is named by any cell in it. Five fit a command. */
export function confirmLoaded(dialect: Dialect, to: ReplyTo, chunks: readonly Cell[]): Command {
  const tests = chunks.map(({ x, z }) => `if loaded ${integer(x)} 0 ${integer(z)}`)
  return execute(dialect, [IN_DUNGEON, ...tests], reply(dialect, to, '@s'))
}

export function forceChunk(dialect: Dialect, verb: 'add' | 'remove', { x, z }: Cell): Command {
  return execute(dialect, [IN_DUNGEON], command(dialect, 'forceload', verb, integer(x), integer(z)))
}

/** Has the datapack let go of every chunk after a time, unless this is sent again first. It outlasts any crash. */
export function leaseChunks(dialect: Dialect, ticks: number): Command {
  const unload = command(dialect, 'schedule', 'function', dungeonFunction('unload'), `${integer(ticks)}t replace`)
  return execute(dialect, ['in minecraft:overworld'], unload)
}
