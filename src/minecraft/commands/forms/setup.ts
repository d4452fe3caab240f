import type { Place } from '../../../core/space.js'
import { TEAM } from '../names.js'
import { absolute, command, execute, resource, type Command, type Dialect } from '../syntax.js'

export function becomeSpectator(dialect: Dialect): Command {
  return command(dialect, 'gamemode', 'spectator @s')
}

export function goTo(dialect: Dialect, { dimension, position }: Place): Command {
  return execute(dialect, [`in ${resource(dimension)}`], command(dialect, 'tp', '@s', absolute(position)))
}

export function addObjective(dialect: Dialect, name: string, criterion: 'dummy' | 'health' | 'trigger'): Command {
  return command(dialect, 'scoreboard', 'objectives add', resource(name), criterion)
}

export function addMinedObjective(dialect: Dialect, name: string, block: string): Command {
  const criterion = `minecraft.mined:minecraft.${resource(block)}`
  return command(dialect, 'scoreboard', 'objectives add', resource(name), criterion)
}

export function removeObjective(dialect: Dialect, name: string): Command {
  return command(dialect, 'scoreboard', 'objectives remove', resource(name))
}

export function addTeam(dialect: Dialect): Command {
  return command(dialect, 'team', 'add', TEAM)
}

export function stopTeamCollisions(dialect: Dialect): Command {
  return command(dialect, 'team', 'modify', TEAM, 'collisionRule never')
}

export function removeTeam(dialect: Dialect): Command {
  return command(dialect, 'team', 'remove', TEAM)
}
