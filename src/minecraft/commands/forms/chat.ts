// Text is only ever sent as a quoted string, so whatever it holds, it is shown and not obeyed.
import type { ChatButton, Line } from '../../../ports/chat.js'
import { encodeChoice, type Choice } from '../../../ports/choices.js'
import { dungeonFunction, OBJECTIVES, ROW_KEYS } from '../names.js'
import { command, execute, integer, player, type Command, type Dialect } from '../syntax.js'
import { buttonComponent, COLOURS, fitting, quotedText, showable } from '../text.js'

/** Makes a command that runs as the player who is to read it. */
type AsReader = (name: string, ...parts: string[]) => Command

interface NumberedButton {
  readonly label: string
  readonly value: number
}

/** A line of chat for one player. A line too long for one command goes on in the next, and no text is cut. */
export function tellLine(dialect: Dialect, uuid: string, line: Line<Choice>): Command[] {
  const { text = '', tone = 'plain' } = line
  const buttons = line.buttons?.map(numbered) ?? []
  const asReader: AsReader = (name, ...parts) =>
    execute(dialect, [`as ${player(uuid)}`], command(dialect, name, ...parts))
  const tell = (component: object): Command => asReader('tellraw', '@s', JSON.stringify(component))
  const coloured = (part: string): object => ({ text: part, color: COLOURS[tone] })

  const speltOut = ({ label, value }: NumberedButton): Command[] =>
    wrapped(`[${label}]`, (part) => tell(buttonComponent(dialect.version, part, value)))

  if (!line.buttonsFirst) {
    // The datapack's rows show their text in the plain colour only.
    const together = tone === 'plain' ? buttonRows(asReader, text, buttons, speltOut) : []
    if (together.length > 0) return together
    return [...wrapped(text, (part) => tell(coloured(part))), ...buttonRows(asReader, '', buttons, speltOut)]
  }

  // The menus must work without the datapack, so their buttons are spelt out.
  const components = buttons.map(({ label, value }) => buttonComponent(dialect.version, `[${showable(label)}]`, value))
  const together = text === '' ? undefined : fitting(() => tell([...components, coloured(` ${showable(text)}`)]))
  if (together) return [together]
  return [...buttons.flatMap(speltOut), ...wrapped(text, (part) => tell(coloured(`  ${part}`)))]
}

/** The game turns a trigger off each time that it is used. */
export function enableMenu(dialect: Dialect): Command {
  return command(dialect, 'scoreboard', 'players enable @a', OBJECTIVES.menu)
}

export function clearMenuChoice(dialect: Dialect, uuid: string): Command {
  return execute(
    dialect,
    [`as ${player(uuid)}`],
    command(dialect, 'scoreboard', 'players set @s', OBJECTIVES.menu, '0'),
  )
}

function numbered({ label, ...choice }: ChatButton<Choice>): NumberedButton {
  return { label, value: encodeChoice(choice) }
}

/**
 * Calls the datapack to show buttons side by side after some text, in as many rows as they need. There are no rows if
 * the text leaves no room for a button. A button that is too long for a row of its own is spelt out.
 */
function buttonRows(
  asReader: AsReader,
  text: string,
  buttons: readonly NumberedButton[],
  speltOut: (button: NumberedButton) => Command[],
): Command[] {
  // The datapack puts each string between quotes of its own, so it is escaped once for those and once for these.
  const argument = (part: string): string => quotedText(quotedText(part).slice(1, -1))
  for (let count = Math.min(buttons.length, ROW_KEYS.length); count > 0; count--) {
    const fields = buttons.slice(0, count).map(({ label, value }, index) => {
      const [labelKey, valueKey] = ROW_KEYS[index] ?? []
      return `${labelKey}:${argument(label)},${valueKey}:${integer(value)}`
    })
    const args = `{t:${argument(text && `${text} `)},${fields.join(',')}}`
    const row = fitting(() => asReader('function', dungeonFunction(`row/${count}`), args))
    if (row) return [row, ...buttonRows(asReader, '', buttons.slice(count), speltOut)]
  }
  const [first, ...others] = buttons
  return first && text === '' ? [...speltOut(first), ...buttonRows(asReader, '', others, speltOut)] : []
}

/** Breaks between words where it can, and within one that is too long by itself. */
function wrapped(text: string, spell: (part: string) => Command): Command[] {
  // A character takes at most two of the command's, so any one piece fits even in a button.
  const pieces = showable(text).match(/\s?\S{1,24}|\s/gu) ?? []
  const parts: string[] = []
  for (const piece of pieces) {
    const longer = `${parts.at(-1) ?? ''}${piece}`
    if (parts.length > 0 && fitting(() => spell(longer))) parts[parts.length - 1] = longer
    else parts.push(piece)
  }
  return parts.map(spell)
}
