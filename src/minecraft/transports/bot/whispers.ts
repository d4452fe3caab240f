import type { RoutePacket } from './packets.js'

const WHISPER = 'minecraft:msg_command_incoming'

/**
 * Hears what players send to the bot with `/msg`. Only the server can put a sender's UUID on a message, so no `tellraw`
 * or nickname can pass for one. A whisper that a chat plugin has turned into plain text goes unheard.
 */
export function routeWhispers(route: RoutePacket, hear: (uuid: string, text: string) => void): void {
  let whisperType = -1
  route('registry_data', ({ id, entries }) => {
    if (id === 'minecraft:chat_type') whisperType = entries.findIndex(({ key }) => key === WHISPER)
  })
  route('player_chat', ({ senderUuid, plainMessage, type }) => {
    if (type.chatType === whisperType) hear(senderUuid, plainMessage)
  })
}
