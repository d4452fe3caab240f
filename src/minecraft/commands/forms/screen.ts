// What one player in a dungeon sees and hears. Each runs as the player, so one that changes nothing fails silently.
import type { Point } from '../../../core/space.js'
import type { Cue } from '../../../haunting/rules/fake-outs.js'
import type { Bar, Puff } from '../../../ports/dungeon-stage.js'
import { bossBar } from '../names.js'
import { decimal, exactly, integer, player, resource, runAt, type Command, type Dialect } from '../syntax.js'
import { clipped, quotedText } from '../text.js'

export function addBar(dialect: Dialect, uuid: string): Command {
  return runAt(dialect, player(uuid), 'bossbar', 'add', bossBar(uuid), '""')
}

export function nameBar(dialect: Dialect, uuid: string, text: string): Command {
  return clipped(text, (part) =>
    runAt(dialect, player(uuid), 'bossbar', 'set', bossBar(uuid), 'name', quotedText(part)),
  )
}

export function fillBar(dialect: Dialect, uuid: string, percent: number): Command {
  return runAt(dialect, player(uuid), 'bossbar', 'set', bossBar(uuid), 'value', integer(percent))
}

export function colourBar(dialect: Dialect, uuid: string, colour: Bar['colour']): Command {
  return runAt(dialect, player(uuid), 'bossbar', 'set', bossBar(uuid), 'color', colour)
}

export function showBar(dialect: Dialect, uuid: string): Command {
  return runAt(dialect, player(uuid), 'bossbar', 'set', bossBar(uuid), 'players @s')
}

export function removeBar(dialect: Dialect, uuid: string): Command {
  return runAt(dialect, player(uuid), 'bossbar', 'remove', bossBar(uuid))
}

export function showText(
  dialect: Dialect,
  uuid: string,
  place: 'title' | 'subtitle' | 'actionbar',
  text: string,
): Command {
  return clipped(text, (part) => runAt(dialect, player(uuid), 'title', '@s', place, quotedText(part)))
}

export function playSoundAt(dialect: Dialect, uuid: string, cue: Cue, at: Point | undefined): Command {
  const how = [at ? exactly(at, 1) : '~ ~ ~', decimal(cue.volume), decimal(cue.pitch)]
  return runAt(dialect, player(uuid), 'playsound', resource(cue.sound), 'hostile @s', ...how)
}

/** They warn of blows and show the way, so they are forced past a player's setting for fewer particles. */
export function showParticles(dialect: Dialect, uuid: string, { particle, count, spread }: Puff, at: Point): Command {
  const how = [exactly(at, 1), ...[spread, spread, spread].map((each) => decimal(each)), '0', integer(count)]
  return runAt(dialect, player(uuid), 'particle', resource(particle), ...how, 'force @s')
}
