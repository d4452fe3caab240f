import { CHAT_TYPES } from '../registry.js'
import type { Text } from '../text/text.js'
import { textToWire } from '../text/wire.js'
import type { Game } from './game.js'
import type { Player } from './player.js'

/** Only what a player really typed carries their UUID. It is unsigned, as on any offline server. */
export function broadcastChat(game: Game, kind: string, name: Text, message: string, sender?: Player): void {
  const type = { chatType: CHAT_TYPES.indexOf(kind) }
  if (!sender) {
    game.broadcast('profileless_chat', { message: textToWire({ text: message }), type, name: textToWire(name) })
    return
  }
  game.broadcast('player_chat', {
    senderUuid: sender.uuid,
    index: 0,
    plainMessage: message,
    timestamp: BigInt(Date.now()),
    salt: 0n,
    previousMessages: [],
    filterType: 0,
    type,
    networkName: textToWire(name),
  })
}
