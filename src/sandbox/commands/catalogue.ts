import { restOfLine } from '../arguments/basic.js'
import type { FunctionLibrary } from '../datapack/library.js'
import { command, form, optional, type Command } from '../dispatch/grammar.js'
import { advancement } from './advancement.js'
import { attribute, damage, effect } from './living-entities.js'
import { bossbar } from './bossbar.js'
import { fill, forceload, setblock } from './building.js'
import { data } from './data.js'
import { kill, tag } from './entities.js'
import { execute } from './execute.js'
import { functionCommands } from './functions.js'
import { msg, say, tellraw, title } from './messages.js'
import { particle } from './particle.js'
import { deop, gamemode, give, kick, list, op, spawnpoint } from './players.js'
import { ride } from './ride.js'
import { scoreboard, trigger } from './scoreboard.js'
import { playsound, stopsound } from './sounds.js'
import { summon } from './summon.js'
import { team } from './team.js'
import { rotate, TELEPORTS } from './teleport.js'
import { difficulty, gamerule, tick, time } from './world-settings.js'
import { worldborder } from './worldborder.js'

export function vanillaCommands(library: FunctionLibrary): Command[] {
  return [
    [execute(library), scoreboard, trigger, team],
    [summon, kill, tag, data, attribute, damage, effect, ride, rotate, ...TELEPORTS],
    [msg, say, tellraw, title, bossbar, playsound, stopsound, particle],
    [setblock, fill, forceload, difficulty, gamerule, tick, time],
    [worldborder],
    [advancement, gamemode, give, op, deop, kick, list, spawnpoint],
    functionCommands(library),
  ].flat()
}

/** Paper keeps every command under `minecraft:` too, and lets its plugins take over the bare names. */
export function paperCommands(vanilla: readonly Command[], replaced: readonly string[]): Command[] {
  const takenOver = replaced.map((name) => {
    const usage = form([optional(restOfLine('args'))], ({ sender }) => {
      sender?.tell({ text: `Usage: /${name} <player>` })
      return 1
    })
    return command(name, [usage], 0)
  })
  return [
    ...vanilla.filter(({ name }) => !replaced.includes(name)),
    ...vanilla.map((each) => ({ ...each, name: `minecraft:${each.name}` })),
    ...takenOver,
  ]
}
