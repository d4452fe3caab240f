import { qualified } from '../registry.js'
import type { TextArgument } from '../text/text.js'
import { Refusal } from './refusal.js'

export const INT_MAX = 2 ** 31 - 1
export const INT_MIN = -(2 ** 31)

export type NumberKind = 'int' | 'float' | 'double'

/** A cursor over one command, with Brigadier's rules for words, strings and numbers. */
export class Reader {
  constructor(
    readonly input: string,
    public cursor = 0,
  ) {}

  get remaining(): number {
    return this.input.length - this.cursor
  }

  /** The empty string at the end of the input. */
  peek(ahead = 0): string {
    return this.input.charAt(this.cursor + ahead)
  }

  atSeparator(): boolean {
    return this.remaining === 0 || this.peek() === ' '
  }

  accept(text: string): boolean {
    const found = this.input.startsWith(text, this.cursor)
    if (found) this.cursor += text.length
    return found
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.refuse('parsing.expected', text)
  }

  /** Takes what a sticky pattern matches here. */
  take(pattern: RegExp): string {
    pattern.lastIndex = this.cursor
    const text = pattern.exec(this.input)?.[0] ?? ''
    this.cursor += text.length
    return text
  }

  skipSpace(): void {
    this.take(/\s*/y)
  }

  /** Steps over the space after an item in a list, and says whether a comma came with it. */
  comma(): boolean {
    return this.take(/\s*,?\s*/y).includes(',')
  }

  untilSpace(): string {
    return this.take(/[^ ]*/y)
  }

  rest(): string {
    return this.take(/.*/sy)
  }

  word(): string {
    return this.take(/[\w.+-]*/y)
  }

  atQuote(): boolean {
    return this.peek() === '"' || this.peek() === "'"
  }

  string(): string {
    if (!this.atQuote()) return this.word()
    const quote = this.input.charAt(this.cursor++)
    let text = ''
    while (!this.accept(quote)) {
      const escaped = this.accept('\\')
      const next = this.peek()
      if (next === '') throw this.refuse('parsing.quote.expected.end')
      if (escaped && next !== quote && next !== '\\') throw this.refuse('parsing.quote.escape', next)
      text += next
      this.cursor++
    }
    return text
  }

  number(kind: NumberKind): number {
    const start = this.cursor
    const text = this.take(/[\d.-]*/y)
    if (text === '') throw this.refuse(`parsing.${kind}.expected`)
    const value = parseNumber(text, kind)
    if (value === undefined) throw this.refuseAt(start, `parsing.${kind}.invalid`, text)
    return value
  }

  boolean(): boolean {
    const start = this.cursor
    const text = this.string()
    if (text === '') throw this.refuse('parsing.bool.expected')
    if (text !== 'true' && text !== 'false') throw this.refuseAt(start, 'parsing.bool.invalid', text)
    return text === 'true'
  }

  /** A resource location, always with its namespace. */
  id(): string {
    const start = this.cursor
    const text = this.take(/[a-z\d_:/.-]*/y)
    if (!/^([^:/]*:)?[^:]*$/.test(text)) throw this.refuseAt(start, 'argument.id.invalid')
    return qualified(text)
  }

  refuse(key: string, ...args: TextArgument[]): Refusal {
    return this.refuseAt(this.cursor, key, ...args)
  }

  refuseAt(cursor: number, key: string, ...args: TextArgument[]): Refusal {
    const refusal = new Refusal(key, ...args)
    refusal.place = { input: this.input, cursor }
    return refusal
  }
}

export function parseNumber(text: string, kind: NumberKind): number | undefined {
  const value = Number(text)
  if (Number.isNaN(value)) return undefined
  if (kind === 'int') return !text.includes('.') && value >= INT_MIN && value <= INT_MAX ? value | 0 : undefined
  return kind === 'float' ? Math.fround(value) : value
}
