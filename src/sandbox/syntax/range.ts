import { parseNumber, type NumberKind, type Reader } from './reader.js'

export interface Range {
  min: number | undefined
  max: number | undefined
}

/** A range of angles may run backwards, through 180 degrees. */
export function readRange(reader: Reader, kind: NumberKind, mayWrap = false): Range {
  const start = reader.cursor
  const bound = (): number | undefined => {
    const text = reader.take(/(?:[\d-]|\.(?!\.))*/y)
    if (text === '') return undefined
    const value = parseNumber(text, kind)
    if (value === undefined) throw reader.refuseAt(start, `parsing.${kind}.invalid`, text)
    return value
  }
  const min = bound()
  const max = reader.accept('..') ? bound() : min
  if (min === undefined && max === undefined) throw reader.refuseAt(start, 'argument.range.empty')
  if (!mayWrap && (min ?? -Infinity) > (max ?? Infinity)) throw reader.refuseAt(start, 'argument.range.swapped')
  return { min, max }
}

export function inRange({ min = -Infinity, max = Infinity }: Range, value: number): boolean {
  return value >= min && value <= max
}
