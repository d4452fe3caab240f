// Text as commands hold it. It is only ever a quoted string, so whatever is in it, it is shown and not obeyed.
import { SET_COMMAND } from '../../ports/choices.js'
import { isAtLeast } from '../versions.js'
import { CommandError, ILLEGAL_CHARACTERS, MAX_COMMAND_LENGTH, type Command } from './syntax.js'

export const COLOURS = { heading: 'dark_red', plain: 'gray', warning: 'gold' } as const

/** Text that sets the menu's trigger to `value` when it is clicked. */
export function buttonComponent(version: string, text: string, value: number | string): object {
  const run = `${SET_COMMAND} ${value}`
  const click = isAtLeast(version, '1.21.5')
    ? { click_event: { action: 'run_command', command: run } }
    : { clickEvent: { action: 'run_command', value: run } }
  return { text, color: 'aqua', ...click }
}

/** Escaping a section sign would get it past the server, but the client would still obey it. */
export function showable(text: string): string {
  return text.replace(ILLEGAL_CHARACTERS, '?').replace(/\p{Surrogate}/gu, '?')
}

/** A string in both JSON and SNBT. */
export function quotedText(text: string): string {
  return JSON.stringify(showable(text))
}

/** For a language file or a `fallback`, where the game takes a percent sign for the start of an argument. */
export function asPattern(text: string): string {
  return text.replaceAll('%', '%%')
}

/** An entity's name or text, which before 1.21.5 is JSON inside a string. */
export function textTag(version: string, text: string): string {
  return isAtLeast(version, '1.21.5') ? quotedText(text) : quotedText(quotedText(text))
}

/** Undefined if the command would be too long to send. */
export function fitting(spell: () => Command): Command | undefined {
  try {
    return spell()
  } catch (error) {
    if (error instanceof CommandError) return undefined
    throw error
  }
}

/** For text that has no next line to go on in: as much of it as fits. */
export function clipped(text: string, spell: (part: string) => Command): Command {
  const characters = Array.from(text).slice(0, MAX_COMMAND_LENGTH)
  for (let count = characters.length; count > 0; count--) {
    const command = fitting(() => spell(characters.slice(0, count).join('')))
    if (command) return command
  }
  return spell('')
}
