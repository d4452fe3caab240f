import { timeInTicks } from '../arguments/basic.js'
import { players } from '../arguments/entities.js'
import { component, message } from '../arguments/text.js'
import { command, form, oneOf } from '../dispatch/grammar.js'
import { reportOn, sourceName } from '../dispatch/source.js'
import { broadcastChat, chatPacket } from '../game/chat.js'
import { Player } from '../game/player.js'
import { textToWire } from '../text/wire.js'

const TITLE_PACKETS = { title: 'set_title_text', subtitle: 'set_title_subtitle', actionbar: 'action_bar' }

export const tellraw = command('tellraw', [
  form([players(), component('message')], (_, targets, text) => {
    for (const target of targets) target.tell(text(target))
    return targets.length
  }),
])

export const title = command('title', [
  form([players(), oneOf(['title', 'subtitle', 'actionbar']), component('title')], (source, targets, place, text) => {
    for (const target of targets) target.send(TITLE_PACKETS[place], { text: textToWire(text(target)) })
    reportOn(source, targets, `commands.title.show.${place}`)
    return targets.length
  }),
  form([players(), oneOf(['clear', 'reset'])], (source, targets, verb) => {
    for (const target of targets) target.send('clear_titles', { reset: verb === 'reset' })
    reportOn(source, targets, verb === 'reset' ? 'commands.title.reset' : 'commands.title.cleared')
    return targets.length
  }),
  form(
    [players(), 'times', timeInTicks('fadeIn'), timeInTicks('stay'), timeInTicks('fadeOut')],
    (source, targets, fadeIn, stay, fadeOut) => {
      for (const target of targets) target.send('set_title_time', { fadeIn, stay, fadeOut })
      reportOn(source, targets, 'commands.title.times')
      return targets.length
    },
  ),
])

/** A whisper that came in a plain command packet names no sender by UUID. */
export const msg = command(
  'msg',
  [
    form([players(), message('message')], (source, targets, text) => {
      const sender = source.sender instanceof Player ? source.sender : undefined
      const chat = { name: sourceName(source), message: text, typist: sender?.signedLastCommand ? sender : undefined }
      for (const target of targets) {
        sender?.send(...chatPacket({ ...chat, kind: 'msg_command_outgoing', target: source.game.displayName(target) }))
        target.send(...chatPacket({ ...chat, kind: 'msg_command_incoming' }))
      }
      return targets.length
    }),
  ],
  0,
)

export const say = command('say', [
  form([message('message')], (source, text) => {
    const typist = source.sender instanceof Player ? source.sender : undefined
    broadcastChat(source.game, 'say_command', sourceName(source), text, typist)
    return 1
  }),
])
