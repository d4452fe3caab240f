import { CHAT_TYPES } from '../registry.js'
import type { Text } from '../text/text.js'
import { textToWire } from '../text/wire.js'
import type { Game } from './game.js'
import type { Player } from './player.js'

export interface Chat {
  /** One of the chat types. */
  readonly kind: string
  readonly name: Text
  readonly message: string
  readonly typist?: Player | undefined
  /** Whom a whisper went to, in the copy that its sender is shown. */
  readonly target?: Text
}

/** Only what a player really typed carries their UUID. It is unsigned, as on any offline server. */
export function chatPacket({ kind, name, message, typist, target }: Chat): [name: string, fields: object] {
  const type = { chatType: CHAT_TYPES.indexOf(kind) }
  const targetName = target && textToWire(target)
  if (!typist) {
    return [
      'profileless_chat',
      { message: textToWire({ text: message }), type, name: textToWire(name), target: targetName },
    ]
  }
  return [
    'player_chat',
    {
      senderUuid: typist.uuid,
      index: 0,
      plainMessage: message,
      timestamp: BigInt(Date.now()),
      salt: 0n,
      previousMessages: [],
      filterType: 0,
      type,
      networkName: textToWire(name),
      networkTargetName: targetName,
    },
  ]
}

export function broadcastChat(game: Game, kind: string, name: Text, message: string, typist?: Player): void {
  game.broadcast(...chatPacket({ kind, name, message, typist }))
}
