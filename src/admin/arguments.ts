// Reads the words that follow a console command.
import { quoted } from '../config/quoting.js'
import { listed, nearestName } from '../config/suggestions.js'
import { InputError } from '../core/errors.js'
import type { Player } from '../ports/events.js'
import type { AdminCommands } from './admin-commands.js'

const MINUTES_IN = { s: 1 / 60, m: 1, h: 60, d: 1440 }
const MAX_PAUSE_MINUTES = 365 * MINUTES_IN.d

/** Names change hands, so whoever is online under one comes before anyone who once had it. */
export function findPlayer(admin: AdminCommands, verb: string, wanted: string): Player {
  if (!wanted) throw new InputError(`Say whom: ${verb} PLAYER, by name or UUID.`)
  const known = admin.knownPlayers()
  const online = admin.statuses().map(({ player }) => player)
  const player = findAmong(online, wanted) ?? findAmong(known, wanted)
  if (player) return player
  const namesOf = (players: readonly Player[]): string[] => players.map(({ name }) => name)
  const meant = nearestName(wanted, namesOf([...online, ...known]))
  const choices = online.length > 0 ? ` Online now: ${listed(namesOf(online))}.` : ''
  const hint = meant === undefined ? choices : ` Did you mean ${quoted(meant)}?`
  throw new InputError(`Dread has never seen a player ${quoted(wanted)}.${hint}`)
}

/** By UUID or by name, in any case unless that leaves a doubt. Throws if several fit. */
export function findAmong(players: readonly Player[], wanted: string): Player | undefined {
  const alike = players.filter(({ uuid, name }) => [uuid, name.toLowerCase()].includes(wanted.toLowerCase()))
  const exact = alike.filter(({ name }) => name === wanted)
  const [player, ...others] = exact.length > 0 ? exact : alike
  if (others.length === 0) return player
  throw new InputError(`That could be ${alike.map(({ uuid }) => uuid).join(' or ')}. Give the UUID.`)
}

export function minutesIn(text: string): number {
  const part = /(\d+(?:\.\d+)?)\s*(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?)\s*/gi
  const minutes = [...text.slice(0, 80).matchAll(part)].reduce(
    (sum, [, count, unit = '']) =>
      sum + Number(count) * MINUTES_IN[unit.charAt(0).toLowerCase() as keyof typeof MINUTES_IN],
    0,
  )
  const isInRange = minutes >= MINUTES_IN.s && minutes <= MAX_PAUSE_MINUTES
  if (text.length <= 80 && text.replace(part, '') === '' && isInRange) return minutes
  throw new InputError('Say how long, with a unit, from a second to a year: pause 15m, pause 2h, pause 1d 12h.')
}
