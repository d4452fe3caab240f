// The forms that only a bot sends, because they act on the sender or name it.
import type { Place, Pose } from '../../../core/space.js'
import type { GameMode } from '../../../haunting/rules/eligibility.js'
import { BOT_TAG, DUNGEON_STORAGE } from '../../commands/names.js'
import type { Question } from '../../commands/question.js'
import { absolute, command, decimal, execute, integer, resource } from '../../commands/syntax.js'
import type { Command, Dialect } from '../../commands/syntax.js'
import { botName, type ReplyTo } from './tellraw.js'

export function becomeSpectator(dialect: Dialect): Command {
  return command(dialect, 'gamemode', 'spectator @s')
}

export function tagAsBot(dialect: Dialect, change: 'add' | 'remove'): Command {
  return command(dialect, 'tag', '@s', change, BOT_TAG)
}

export function goTo(dialect: Dialect, { dimension, position }: Place): Command {
  return execute(dialect, [`in ${resource(dimension)}`], command(dialect, 'tp', '@s', absolute(position)))
}

/** Tells the datapack whom to send its news to, and the mark that it must carry. */
export function listenToPack(dialect: Dialect, { bot, mark }: ReplyTo): Command {
  const listener = `{bot:"${botName(bot)}",mark:"${resource(mark)}"}`
  return command(dialect, 'data', 'modify storage', DUNGEON_STORAGE, 'listener set value', listener)
}

export function setOwnGameMode(dialect: Dialect, mode: GameMode): Command {
  return command(dialect, 'gamemode', mode, '@s')
}

export function confirmOwnGameMode(mode: GameMode): Question {
  return { clauses: [`if entity @s[gamemode=${mode}]`] }
}

/** Exactly there: without its decimal point, a whole x or z would be moved to the middle of the block. */
export function takePose(dialect: Dialect, { dimension, position, yaw, pitch }: Pose): Command {
  const exact = [position.x, position.y, position.z].map((value) => decimal(value, 4).replace(/^-?\d+$/, '$&.0'))
  const move = command(dialect, 'tp', '@s', ...exact, decimal(yaw), decimal(pitch))
  return execute(dialect, [`in ${resource(dimension)}`], move)
}

export function setOwnScore(dialect: Dialect, objective: string, score: number): Command {
  return command(dialect, 'scoreboard', 'players set @s', resource(objective), integer(score))
}

export function resetOwnScore(dialect: Dialect, objective: string): Command {
  return command(dialect, 'scoreboard', 'players reset @s', resource(objective))
}

/** An advancement that the server lacks is neither earned nor unearned. */
export function confirmAdvancementUnearned(id: string): Question {
  return { clauses: [`if entity @s[advancements={${resource(id)}=false}]`] }
}

export function grantAdvancement(dialect: Dialect, id: string): Command {
  return command(dialect, 'advancement', 'grant @s only', resource(id))
}
