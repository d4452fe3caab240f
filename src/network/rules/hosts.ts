// Which backend has a player. The next one waits until it lets go, which it does with the last of their visit.
import { withValue, type SharedPlayer } from './shared-player.js'
import { replacing, undoing } from './stamped.js'

/** This backend. It also knows its claims by `runId`, which it goes by whenever its name is in doubt. */
export interface Host {
  readonly id: string
  readonly runId: string
  readonly nowMs: number
}

export function isElsewhere(player: SharedPlayer, host: Host): boolean {
  return !!player.values.host?.value && !isHere(player, host)
}

export function claimed(player: SharedPlayer, host: Host): SharedPlayer {
  return isHere(player, host) ? player : withValue(player, 'host', replacing(player.values.host, host.id, host.nowMs))
}

export function released(player: SharedPlayer, host: Host): SharedPlayer {
  return isHere(player, host) ? withValue(player, 'host', undoing(player.values.host, null)) : player
}

function isHere({ values }: SharedPlayer, { id, runId }: Host): boolean {
  return values.host?.value === id || values.host?.value === runId
}
