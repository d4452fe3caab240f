// Which players the dashboard shows, and in what order.
import type { Blocker } from '../haunting/rules/eligibility.js'
import type { Player } from '../ports/events.js'
import type { PlayerStatus } from '../ports/player-status.js'
import type { DashboardPorts } from './ports.js'

export const MAX_PLAYERS = 200

/** Those whom no scare is coming to, however long they wait. */
const LEFT_ALONE: ReadonlySet<Blocker | undefined> = new Set([
  ...(['opted-out', 'exempt', 'creative', 'spectator', 'in-vanish'] as const),
  ...(['idle', 'vetoed', 'excluded-dimension', 'safe-zone', 'peace'] as const),
])

export interface Listing {
  /** Those whom Dread is after, then those in a fake-out, then those whom it may come to, each by name. */
  readonly statuses: PlayerStatus[]
  readonly unlisted: number
}

/** If too many match, it takes those in a scare and then those who have been online longest. `search` is in lower case. */
export function listingOf({ server, dread }: DashboardPorts, search = ''): Listing {
  const scares = new Map(dread.scaresUnderWay().map((scare) => [scare.player.uuid, scare]))
  const found = server.players().flatMap(({ player }) => (isFound(player, search) ? player.uuid : []))
  const listed = [...new Set([...found.filter((uuid) => scares.has(uuid)), ...found.slice(0, MAX_PLAYERS)])]
  const rankOf = ({ player, blocker }: PlayerStatus): number => {
    if (blocker === 'in-scare') return scares.get(player.uuid)?.isReal ? 0 : 1
    return LEFT_ALONE.has(blocker) ? 3 : 2
  }
  const statuses = listed
    .slice(0, MAX_PLAYERS)
    .flatMap((uuid) => dread.status(uuid) ?? [])
    .sort((a, b) => rankOf(a) - rankOf(b) || byName(a.player, b.player))
  return { statuses, unlisted: found.length - statuses.length }
}

export function isFound({ name }: Player, search: string): boolean {
  return name.toLowerCase().includes(search)
}

export function byName(a: Player, b: Player): number {
  return a.name.localeCompare(b.name, 'en')
}
