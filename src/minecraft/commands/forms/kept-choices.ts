// The choices that the datapack keeps for Dread while it is stopped.
import { KEPT_CHOICES } from '../names.js'
import type { Question } from '../question.js'
import { command, execute, player, resource, type Command, type Dialect } from '../syntax.js'

/** For each of `KEPT_CHOICES`, the players online who made it. */
export function readKeptChoices(): Question {
  return { fields: [...KEPT_CHOICES].map(([value, objective]) => ({ selector: `@a[scores={${objective}=${value}}]` })) }
}

export function forgetKeptChoice(dialect: Dialect, uuid: string, objective: string): Command {
  const reset = command(dialect, 'scoreboard', 'players reset @s', resource(objective))
  return execute(dialect, [`as ${player(uuid)}`], reset)
}
