import { float, resourceLocation } from '../arguments/basic.js'
import { point } from '../arguments/coordinates.js'
import { players } from '../arguments/entities.js'
import { command, form, oneOf, optional } from '../dispatch/grammar.js'
import { report, reportOn, type Source } from '../dispatch/source.js'
import { Player } from '../game/player.js'
import { Refusal } from '../syntax/refusal.js'

/** In the order of their ids. */
const CHANNELS = 'master music record weather block hostile neutral player ambient voice'.split(' ')

export const playsound = command('playsound', [
  form(
    [
      resourceLocation('sound'),
      optional(oneOf(CHANNELS)),
      optional(players()),
      optional(point('pos')),
      optional(float('volume', 0)),
      optional(float('pitch', 0, 2)),
      optional(float('minVolume', 0, 1)),
    ],
    (
      source,
      soundName,
      soundCategory = 'master',
      chosen,
      position = source.position,
      volume = 1,
      pitch = 1,
      floor = 0,
    ) => {
      const targets = chosen ?? (source.entity instanceof Player ? [source.entity] : [])
      const inRange = (player: Player): boolean => player.position.distanceTo(position) <= 16 * Math.max(1, volume)
      const hearers = targets.filter((player) => player.level === source.level && (floor > 0 || inRange(player)))
      if (hearers.length === 0) throw new Refusal('commands.playsound.failed')
      for (const player of hearers) {
        // Someone out of range hears it at the minimum volume, from two blocks away in its direction.
        const near = inRange(player)
        const from = near ? position : player.position.plus(position.minus(player.position).unit().scaled(2))
        const [x, y, z] = from.toArray().map((value) => Math.trunc(value * 8))
        const sound = { data: { soundName } }
        player.send('sound_effect', { sound, soundCategory, x, y, z, volume: near ? volume : floor, pitch, seed: 0n })
      }
      reportOn(source, targets, 'commands.playsound.success', (who) => [soundName, who])
      return hearers.length
    },
  ),
])

function silence(source: Source, targets: Player[], channel?: string, sound?: string): number {
  const flags = (channel === undefined ? 0 : 1) | (sound === undefined ? 0 : 2)
  for (const player of targets) player.send('stop_sound', { flags, source: CHANNELS.indexOf(channel ?? ''), sound })
  const key = `${channel === undefined ? 'sourceless' : 'source'}.${sound === undefined ? 'any' : 'sound'}`
  report(source, `commands.stopsound.success.${key}`, ...[sound, channel].filter((name) => name !== undefined))
  return targets.length
}

export const stopsound = command('stopsound', [
  form([players(), optional(oneOf(CHANNELS)), optional(resourceLocation('sound'))], silence),
  form([players(), '*', resourceLocation('sound')], (source, targets, sound) =>
    silence(source, targets, undefined, sound),
  ),
])
