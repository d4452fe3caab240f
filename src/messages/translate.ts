import { ENGLISH } from './english/index.js'

/** Text with `{placeholders}`, or one such text for each plural form, chosen by the argument `count`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string })
export type MessageKey = keyof typeof ENGLISH
/** Messages by their keys. Only English need have them all. */
export type Catalogue = Readonly<Record<string, Message>>

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never
/** Beside a count, `{number}` is that count with its thousands marked, so it needs no value of its own. */
type NamesIn<Entry> = Entry extends string
  ? Placeholders<Entry>
  : 'count' | Exclude<Placeholders<Entry[keyof Entry]>, 'number'>
type Values<Name extends string> = [Name] extends [never] ? [] : [values: Readonly<Record<Name, string | number>>]
type AnyValues = Readonly<Record<string, string | number>>

/** Writes in one language. It is called `t` wherever it is passed. */
export interface Translate {
  <Key extends MessageKey>(key: Key, ...values: Values<NamesIn<(typeof ENGLISH)[Key]>>): string
  /** Such as "a, b and c". Without a conjunction it is as short as the language allows. */
  list(parts: readonly string[], conjunction?: 'and' | 'or'): string
  /** With the language's own marks for thousands and decimals. */
  number(value: number, options?: Intl.NumberFormatOptions): string
  /** What the admin's file for this language says, if anything. The key may be for content of their own. */
  byAdmin(key: string, values?: AnyValues): string | undefined
}

/** Dread's English is British, which puts no comma before the "and" of a list. */
export const ENGLISH_LOCALE = 'en-GB'
export const PLACEHOLDER = /\{(\w+)\}/g

export interface Layers {
  /** The admin's messages, which beat those of the catalogue. */
  readonly admins?: Catalogue | undefined
  /** Writes whatever neither has, by the plural rules of its own language. */
  readonly fallback?: Translate | undefined
}

export function translator(locale: string, catalogue: Catalogue, { admins = {}, fallback }: Layers = {}): Translate {
  // Without a second choice, a language that Node does not know would follow this machine's.
  const locales = [locale, ENGLISH_LOCALE]
  const plurals = new Intl.PluralRules(locales)
  const lists = {
    and: new Intl.ListFormat(locales),
    or: new Intl.ListFormat(locales, { type: 'disjunction' }),
    short: new Intl.ListFormat(locales, { style: 'narrow' }),
  }
  // Making a format takes far longer than using one, and the console lists every player's chance.
  const formats = new Map<string, Intl.NumberFormat>()
  const number = (value: number, options: Intl.NumberFormatOptions = {}): string => {
    const key = JSON.stringify(options)
    const format = formats.get(key) ?? new Intl.NumberFormat(locales, options)
    formats.set(key, format)
    return format.format(value)
  }
  const write = (messages: Catalogue, key: string, values: AnyValues = {}): string | undefined => {
    const message = messages[key]
    const count = Number(values.count)
    const text = typeof message === 'object' ? (message[plurals.select(count)] ?? message.other) : message
    // One pass, so that braces in a value, such as a player's name, stay as they are.
    return text?.replace(PLACEHOLDER, (_, name: string) =>
      name === 'number' && 'count' in values ? number(count) : String(values[name]),
    )
  }
  const t = (key: MessageKey, values?: AnyValues): string =>
    write(admins, key, values) ?? write(catalogue, key, values) ?? fallback?.(key, values as never) ?? key
  return Object.assign(t, {
    list: (parts, conjunction) => lists[conjunction ?? 'short'].format(parts),
    number,
    byAdmin: (key, values) => write(admins, key, values),
  } satisfies Omit<Translate, never>)
}

/** Writes as whichever translator is `current` at that moment, so it can be kept through a change of language. */
export function following(current: () => Translate): Translate {
  const t = (key: MessageKey, values?: AnyValues): string => current()(key, values as never)
  return Object.assign(t, {
    list: (parts, conjunction) => current().list(parts, conjunction),
    number: (value, options) => current().number(value, options),
    byAdmin: (key, values) => current().byAdmin(key, values),
  } satisfies Omit<Translate, never>)
}

/** For the console, the log and the dashboard, which no setting or file rewords. */
export const english = translator(ENGLISH_LOCALE, ENGLISH)
