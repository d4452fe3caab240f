// A saved JSON file: its format and version, any other fields of its head, and a list of entries.
import { z } from 'zod'
import { messageOf } from '../core/errors.js'
import { firstFaultOnly } from '../core/first-fault.js'
import { BadDataError, MIB, NewerFormatError, tooLarge } from './bad-data.js'
import { mapSlices } from './event-loop.js'

export interface DocumentFormat<Head, Entry> {
  readonly format: string
  readonly formatVersion: number
  readonly head: z.ZodType<Head>
  readonly entry: z.ZodType<Entry>
  /** No two entries may have the same key. */
  readonly keyOf: (entry: Entry) => string
}

export const MAX_JSON_BYTES = 96 * MIB
const MAX_ENTRIES = 250_000
const MAX_CONTAINERS = 600_000
const MAX_STRINGS = 3_000_000
const MAX_VALUES = 10_000_000
const TOO_MANY_VALUES = 'is too large: it holds too many values'

const versionSchema = z.object({ format: z.string(), formatVersion: z.int().min(1) })
const entriesSchema = z.object({ entries: z.custom<unknown[]>(Array.isArray, 'expected a list') })

export function decodeDocument<Head, Entry>(
  { format, formatVersion, head, entry, keyOf }: DocumentFormat<Head, Entry>,
  bytes: Buffer,
): { head: Head; entries: Entry[] } {
  const document = parseJson(bytes)
  const found = versionSchema.safeParse(document).data
  if (found?.format !== format) throw new BadDataError(`is valid JSON, but not a "${format}" file`)
  if (found.formatVersion > formatVersion) {
    throw new NewerFormatError(
      `is from a newer Dread: it has format version ${found.formatVersion}, and this one reads up to ${formatVersion}`,
    )
  }
  const written = checked(entriesSchema, document).entries
  if (written.length > MAX_ENTRIES) throw new BadDataError(TOO_MANY_VALUES)
  const keys = new Set<string>()
  const entries = written.map((value, index) => {
    const read = checked(entry, value, `entries.${index}`)
    if (keys.has(keyOf(read))) throw new BadDataError(`repeats an earlier entry at entries.${index}`)
    keys.add(keyOf(read))
    return read
  })
  return { head: checked(head, document), entries }
}

/**
 * One entry a line, so that line tools can search and compare it. Refuses whatever `decodeDocument` would.
 * `entryOf` is called a slice at a time, while the game goes on.
 */
export function encodeDocument<Head, Entry, Item>(
  format: DocumentFormat<Head, Entry>,
  fields: Head,
  items: readonly Item[],
  entryOf: (item: Item) => Entry,
): Promise<Buffer> {
  return encodeLines(format, fields, items, (item) => {
    const value = entryOf(item)
    return checkedJson(format.entry, value, format.keyOf(value))
  })
}

/** The same for a file that saves work by putting its own lines together, from what `checkedJson` gives. */
export async function encodeLines<Head, Entry, Item>(
  { format, formatVersion, head }: DocumentFormat<Head, Entry>,
  fields: Head,
  items: readonly Item[],
  lineOf: (item: Item) => string,
): Promise<Buffer> {
  if (items.length > MAX_ENTRIES) throw new BadDataError(TOO_MANY_VALUES)
  const opening = JSON.stringify({ format, formatVersion, ...checked(head, fields) }).slice(0, -1)
  // Each slice becomes bytes and is counted by itself. As one string, a large file would stall the game.
  const counts = new CharacterCounts()
  const piece = (text: string): Buffer => counts.add(Buffer.from(text))
  const first = piece(`${opening},"entries":[\n`)
  let separator = ''
  const slices = await mapSlices(items, (slice) => {
    const text = separator + slice.map(lineOf).join(',\n')
    separator = ',\n'
    return piece(text)
  })
  const bytes = Buffer.concat([first, ...slices, piece('\n]}\n')])
  checkSize(bytes, () => counts)
  return bytes
}

/** A save checks every entry, which takes a third of its time unless the schemas are compiled. */
const compiledSchemas = new WeakMap<z.ZodType, z.ZodType>()

/** `key` names the entry, if the value is refused. */
export function checkedJson(schema: z.ZodType, value: unknown, key: string): string {
  let compiled = compiledSchemas.get(schema)
  if (!compiled) compiledSchemas.set(schema, (compiled = z.compile(schema)))
  return JSON.stringify(compiled.safeParse(value).data ?? checked(schema, value, key))
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown, ...place: string[]): Value {
  const result = schema.safeParse(value, firstFaultOnly)
  if (result.success) return result.data
  const { path = [], message = '' } = result.error.issues[0] ?? {}
  throw new BadDataError(`has a bad value at ${[...place, ...path.map(String)].join('.')} (${message})`)
}

function parseJson(bytes: Buffer): unknown {
  if (bytes.length === 0) throw new BadDataError('is empty')
  checkSize(bytes, () => CharacterCounts.of(bytes))
  try {
    // The decoder also drops the byte order mark that some Windows editors add.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch (error) {
    const counts = CharacterCounts.of(bytes)
    if (counts.total('{[') > counts.total('}]')) throw new BadDataError('is truncated: its JSON stops short')
    // The parser quotes the file, whose control characters have no place in a terminal.
    throw new BadDataError(`is not valid JSON (${messageOf(error).replace(/\p{Cc}/gu, ' ')})`)
  }
}

/** `JSON.parse` takes some 20 bytes of heap for each byte of `[{},{},...]`, so the punctuation is limited too. */
function checkSize(bytes: Buffer, count: () => CharacterCounts): void {
  if (bytes.length > MAX_JSON_BYTES) throw tooLarge(MAX_JSON_BYTES)
  const counts = count()
  if (counts.total('{[') > MAX_CONTAINERS || counts.total('"') > 2 * MAX_STRINGS || counts.total(',') >= MAX_VALUES) {
    throw new BadDataError(TOO_MANY_VALUES)
  }
}

class CharacterCounts {
  private readonly byByte = new Uint32Array(256)

  static of(bytes: Buffer): CharacterCounts {
    const counts = new CharacterCounts()
    counts.add(bytes)
    return counts
  }

  /** Returns the same bytes. */
  add(bytes: Buffer): Buffer {
    const { byByte } = this
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at] ?? 0
      byByte[byte] = (byByte[byte] ?? 0) + 1
    }
    return bytes
  }

  /** Of any of these ASCII characters. */
  total(characters: string): number {
    return Buffer.from(characters).reduce((sum, byte) => sum + (this.byByte[byte] ?? 0), 0)
  }
}
