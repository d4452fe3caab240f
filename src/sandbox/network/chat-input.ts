import { broadcastChat } from '../game/chat.js'
import { kick } from '../game/player-list.js'
import { translate } from '../text/text.js'
import type { ClientContext } from './packets.js'

const MAX_LENGTH = 256
const SPAM_PER_LINE = 20
const SPAM_LIMIT = 200

/** What a player types, and the three ways to be kicked for it. */
export class ChatInput {
  private spam = 0

  constructor(
    private readonly clientContext: ClientContext,
    runCommand: (command: string) => void,
  ) {
    const { game, player, on } = clientContext
    const say = (text: string): void => broadcastChat(game, 'chat', game.displayName(player), text, player)
    for (const packet of ['chat_command', 'chat_command_signed'] as const) {
      on(packet, ({ command }) => {
        player.signedLastCommand = packet === 'chat_command_signed'
        this.receive(command, runCommand)
      })
    }
    on('chat_message', ({ message }) => this.receive(message, say))
  }

  tick(): void {
    this.spam = Math.max(0, this.spam - 1)
  }

  private receive(line: string, handle: (line: string) => void): void {
    const { game, player } = this.clientContext
    if (line.length > MAX_LENGTH) {
      const reason = `The received string is longer than allowed (${line.length} > ${MAX_LENGTH})`
      kick(game, player, translate('disconnect.genericReason', reason))
    } else if (/[^ -\uffff]|[\x7f§]/.test(line)) {
      kick(game, player, translate('multiplayer.disconnect.illegal_characters'))
    } else {
      handle(line)
      // An operator's count rises too, so one who loses their rights in a flood is kicked at the next line.
      this.spam += SPAM_PER_LINE
      if (this.spam >= SPAM_LIMIT && game.permissionOf(player) === 0) kick(game, player, translate('disconnect.spam'))
    }
  }
}
