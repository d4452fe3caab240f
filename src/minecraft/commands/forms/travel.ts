import { cellOf, shifted, type Point, type Pose, type Facing } from '../../../core/space.js'
import type { GameMode } from '../../../haunting/rules/eligibility.js'
import { DUNGEON_DIMENSION } from '../../../ports/dimension.js'
import type { Landing } from '../../../ports/dungeon.js'
import {
  bossBar,
  DANGER_HOLDER,
  DUNGEON_STORAGE,
  dungeonFunction,
  FALLEN_TAG,
  FOOTSTEPS_SCORE,
  INSIDE_TAG,
  OBJECTIVES,
} from '../names.js'
import type { Question } from '../question.js'
import {
  absolute,
  command,
  decimal,
  exact,
  exactly,
  execute,
  integer,
  player,
  resource,
  runAs,
  runAt,
} from '../syntax.js'
import type { Command, Dialect } from '../syntax.js'

const IS_IN_DUNGEON = `at @s if dimension ${DUNGEON_DIMENSION}`

export function readDungeonPack(): Question {
  return { fields: [{ score: { name: '#dungeons', objective: OBJECTIVES.pack } }] }
}

export function confirmRiding(uuid: string): Question {
  return { clauses: [`as ${player(uuid)}`, 'on vehicle'] }
}

/** One answer for each lead near a player, naming whoever holds it. The longest snaps at 16 blocks. */
export function findLeaders(uuid: string): Question {
  const holders = [`at ${player(uuid)}`, 'as @e[distance=..20]', 'on leasher']
  return { clauses: holders, fields: [{ selector: '@s' }] }
}

/** Each is 0 for someone who is neither gliding nor in bed. */
export function readPosture(uuid: string): Question {
  const fields = ['FallFlying', 'SleepTimer'].map((nbt) => ({ nbt, entity: '@s' }))
  return { clauses: [`as ${player(uuid)}`], fields }
}

export function confirmFloor(feet: Point): Question {
  const under = absolute(cellOf(shifted(feet, 0, -0.1, 0)))
  return { clauses: [`in ${DUNGEON_DIMENSION}`, `unless block ${under} air`] }
}

/** One function notes the way home and makes the move, so nothing can come between the two. */
export function takeIn(dialect: Dialect, uuid: string, landing: Landing): Command {
  return callFunction(dialect, uuid, 'enter', entryArguments(uuid, landing))
}

/** The same, with `checkDanger` in the same function: someone who is in danger is not moved. */
export function takeInIfSafe(dialect: Dialect, uuid: string, landing: Landing, calmTicks: number): Command {
  return callFunction(dialect, uuid, 'enter_if_safe', `${entryArguments(uuid, landing)},calm:${integer(calmTicks)}`)
}

export function checkDanger(dialect: Dialect, uuid: string, calmTicks: number): Command {
  return callFunction(dialect, uuid, 'check_danger', `calm:${integer(calmTicks)}`)
}

/** What the last check found. There is one score for everyone, so ask straight after it. */
export function readDanger(): Question {
  return { fields: [{ score: { name: DANGER_HOLDER, objective: OBJECTIVES.pack } }] }
}

function entryArguments(uuid: string, { position, yaw }: Landing): string {
  return `to:"${exactly(position, 2)}",yaw:"${yaw === undefined ? '~' : decimal(yaw % 360, 1)}",bar:"${bossBar(uuid)}"`
}

function callFunction(dialect: Dialect, uuid: string, name: string, args: string): Command {
  return runAt(dialect, player(uuid), 'function', dungeonFunction(name), `{${args}}`)
}

/** One answer, and one read of NBT, for each player inside. */
export function readTravellers(): Question {
  const fields = [{ selector: '@s' }, { nbt: 'Pos', entity: '@s' }, { score: FOOTSTEPS_SCORE }]
  return { clauses: [`as @a[tag=${INSIDE_TAG}]`, IS_IN_DUNGEON], fields }
}

export function putPlayer(dialect: Dialect, uuid: string, to: Point, facing?: Facing): Command {
  const rotation = facing ? [exact(facing.yaw, 1), exact(facing.pitch, 1)] : []
  return execute(
    dialect,
    [`as ${player(uuid)}`, IS_IN_DUNGEON],
    command(dialect, 'tp', '@s', exactly(to, 2), ...rotation),
  )
}

/** These three need no datapack, and do nothing to someone who has already left. */
export function takeHome(dialect: Dialect, uuid: string, { dimension, position, yaw, pitch }: Pose): Command {
  const move = command(dialect, 'tp', '@s', exactly(position, 7), exact(yaw % 360, 4), exact(pitch, 4))
  return execute(dialect, [`as ${player(uuid)}`, IS_IN_DUNGEON, `in ${resource(dimension)}`], move)
}

export function restoreGameMode(dialect: Dialect, uuid: string, mode: GameMode): Command {
  // A hardcore server respawns its dead as spectators, and they must stay so.
  const isInPlay = `unless entity @s[tag=${FALLEN_TAG},gamemode=spectator]`
  return execute(dialect, [`as ${player(uuid)}`, isInPlay], command(dialect, 'gamemode', mode, `@s[tag=${INSIDE_TAG}]`))
}

/** Someone who is still in the dimension without the tag is taken to the world's spawn by the datapack. */
export function release(dialect: Dialect, uuid: string): Command {
  return runAs(dialect, player(uuid), 'tag', '@s remove', INSIDE_TAG)
}

export function confirmOutside(uuid: string): Question {
  const isOutside = `at @s[tag=!${INSIDE_TAG}] unless dimension ${DUNGEON_DIMENSION}`
  return { clauses: [`as ${player(uuid)}`, isOutside] }
}

/** By the server's own record of the way, for someone of whom the bot has none. */
export function sendHomeByPack(dialect: Dialect, uuid: string): Command {
  return runAs(dialect, player(uuid), 'function', dungeonFunction('home'))
}

/** Everyone, online or not, whom the datapack has yet to see home with their things. */
export function findHomes(): Question {
  return { fields: [{ nbt: 'homes[].bar', storage: DUNGEON_STORAGE }] }
}

/** With nobody to report to, the datapack takes home whoever it finds inside. */
export function closeDungeons(dialect: Dialect): Command {
  return command(dialect, 'data', 'remove storage', DUNGEON_STORAGE, 'listener')
}

export function unloadDungeons(dialect: Dialect): Command {
  return command(dialect, 'function', dungeonFunction('unload'))
}
