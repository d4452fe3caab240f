import type { SandboxOptions } from '../contract.js'
import type { Game } from '../game/game.js'
import { translate, type Text } from '../text/text.js'

/** Why this name may not join, checked in the game's order. Operators pass the whitelist, but need a free slot. */
export function refusalOf(name: string, game: Game, { banned, whitelist }: SandboxOptions): Text | undefined {
  if (!/^[!-~]{1,16}$/.test(name)) return translate('disconnect.genericReason', 'Invalid characters in username')
  if (banned?.includes(name)) return translate('multiplayer.disconnect.banned.reason', 'Banned by an operator.')
  if (whitelist && !whitelist.includes(name) && !game.operators.has(name)) {
    return translate('multiplayer.disconnect.not_whitelisted')
  }
  return game.players.length >= game.maxPlayers ? translate('multiplayer.disconnect.server_full') : undefined
}
