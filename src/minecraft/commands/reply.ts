import { botName, command, type Command, type Dialect } from './syntax.js'

/** Where the answer to one question goes, and the mark that it carries. */
export interface ReplyTo {
  readonly bot: string
  readonly mark: string
}

/** Something that the server fills in. */
export type Field =
  | { readonly selector: string }
  | { readonly nbt: string; readonly entity: string }
  | { readonly nbt: string; readonly storage: string }
  | { readonly score: { readonly name: string; readonly objective: string } }

export const FIELD_SEPARATOR = '|'

/**
 * A `tellraw` to the bot: the mark, then the fields. It works with command feedback off, and no other operator sees
 * it. The recipient is `@s` while the bot is still the one running the command, and `bot` after an `as`.
 */
export function reply(dialect: Dialect, to: ReplyTo, recipient: '@s' | 'bot', ...fields: readonly Field[]): Command {
  const parts = fields.flatMap((field, index) => (index === 0 ? [field] : [FIELD_SEPARATOR, field]))
  // JSON with only strings in it is also the SNBT that 1.21.5 and later want.
  return command(dialect, 'tellraw', recipient === '@s' ? '@s' : botName(to.bot), JSON.stringify([to.mark, ...parts]))
}
