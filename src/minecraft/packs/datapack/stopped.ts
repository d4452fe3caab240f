// Answers the menu's trigger while Dread is stopped, and keeps the choices that must not be lost meanwhile.
import { ticks } from '../../../core/time.js'
import type { Translate } from '../../../messages/translate.js'
import { commandFor } from '../../../ports/choices.js'
import { BOT_TAG, CENSUS_MARK, INSIDE_TAG, KEPT_CHOICES, OBJECTIVES, RCON_STORAGE } from '../../commands/names.js'
import { COLOURS, showable } from '../../commands/text.js'

/** Over RCON, Dread counts as running for this long after each census. */
export const LEASE_TICKS = ticks(5)

const MENU = OBJECTIVES.menu
const LEASE = `#lease ${OBJECTIVES.pack}`
const LEASE_HOLDS = `score ${LEASE} > #beat ${OBJECTIVES.pack}`
const LAST_CENSUS = `storage ${RCON_STORAGE} census.${CENSUS_MARK}.gameTime`

export const STOPPED_OBJECTIVES = [MENU, ...new Set(KEPT_CHOICES.values())]
export const STOPPED_LOAD = STOPPED_OBJECTIVES.map(
  (name) => `scoreboard objectives add ${name} ${name === MENU ? 'trigger' : 'dummy'}`,
)
/** Neither sign of life costs Dread a command: the bot is online, or the census has left its time in storage. */
export const STOPPED_TURN = `execute unless entity @a[tag=${BOT_TAG}] unless ${LEASE_HOLDS} run function dread:stopped/second`
/** Run as a player whose trigger is set. */
export const KEEP_CHOICE = 'function dread:stopped/keep'

export function stoppedFunctions(t: Translate): [name: string, lines: string[]][] {
  const say = (text: string): string => `tellraw @s ${JSON.stringify({ text: showable(text), color: COLOURS.warning })}`
  const chose = (value: number): string => `execute if score @s ${MENU} matches ${value} run`
  const second = [
    `execute store result score ${LEASE} run data get ${LAST_CENSUS}`,
    `execute if score ${LEASE} matches 1.. run scoreboard players add ${LEASE} ${LEASE_TICKS}`,
    `execute if ${LEASE_HOLDS} run return 0`,
    `scoreboard players enable @a ${MENU}`,
    `execute as @a[tag=!${INSIDE_TAG}] unless score @s ${MENU} matches 0 run function dread:stopped/hear`,
  ]
  const hear = [KEEP_CHOICE, 'function dread:stopped/answer', `scoreboard players set @s ${MENU} 0`]
  const keep = [
    '# Apart from the trigger, since a later /trigger would add 1 to an opt-out and make it an opt-in.',
    ...[...KEPT_CHOICES].map(([value, objective]) => `${chose(value)} scoreboard players set @s ${objective} ${value}`),
  ]
  const answer = [
    ...[...KEPT_CHOICES.keys()].map((value) => `${chose(value)} return run ${say(t('datapack.choiceKept'))}`),
    say(t('datapack.stopped', { command: commandFor({ type: 'opt-out', isOn: true }) })),
  ]
  return Object.entries({ second, hear, keep, answer }).map(([name, lines]) => [`stopped/${name}`, lines])
}
