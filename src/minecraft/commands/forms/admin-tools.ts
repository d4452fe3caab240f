import { OBJECTIVES } from '../names.js'
import type { Question } from '../question.js'
import { command, execute, integer, player, resource, runAs, type Command, type Dialect } from '../syntax.js'

const OUTCOME = { name: '#ran', objective: OBJECTIVES.outcome }

export function setPlayerScore(dialect: Dialect, uuid: string, objective: string, value: number): Command {
  return runAs(dialect, player(uuid), 'scoreboard', 'players set @s', resource(objective), integer(value))
}

export function clearOutcome(dialect: Dialect): Command {
  return command(dialect, 'scoreboard', 'players reset', OUTCOME.name, OUTCOME.objective)
}

/** A command that the admin wrote. Under `as` a failure is silent, so its success is stored. */
export function runAdminCommand(dialect: Dialect, uuid: string, line: string): Command {
  const [name = '', ...rest] = line.split(' ')
  const clauses = [`as ${player(uuid)} at @s`, 'store success score', OUTCOME.name, OUTCOME.objective]
  return execute(dialect, clauses, command(dialect, name, ...rest))
}

/** 1 or 0, or nothing if it gave no result. Then the player, if they are there. */
export function readOutcome(uuid: string): Question {
  return { fields: [{ score: OUTCOME }, { selector: player(uuid) }] }
}
