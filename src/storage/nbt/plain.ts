// Plain data as NBT, without loss. What NBT has a tag for looks as it would in any editor. For the rest: a boolean is
// a Byte, null is a Short, text that a String cannot hold is a ByteArray of UTF-16, each entry of a mixed list is
// wrapped in a compound under the empty name, and a group with awkward keys is a list of pairs.
import nbt from 'prismarine-nbt'
import { Damage } from '../damage.js'
import { outlineCompound, outlineList, outlineRoot, type TagType } from './outline.js'

/** prismarine-nbt's own types cannot say that a list holds lists. */
interface Tag {
  readonly type: string
  readonly value: unknown
}
type Fields = Readonly<Record<string, Tag>>

const WRAPPED = ''
const PAIRS = '%pairs'
const PLAIN_KEY = /^(?!__proto__$)[\w.,:/ -]{1,200}$/
/** An outline lists no more than this. */
const MAX_KEYS = 1024
/** Java and prismarine-nbt spell NUL and surrogates differently, and a String's length is 16 bits of bytes. */
const PLAIN_TEXT = /^[^\0\ud800-\udfff]{0,10000}$/
const MAX_VALUES = 4_000_000

/** An uncompressed NBT document. As in JSON, a field that is `undefined` is left out. */
export function toNbt(data: object): Buffer {
  return nbt.writeUncompressed({ name: '', type: 'compound', value: fieldsOf(data) } as nbt.NBT, 'big')
}

/** Throws `Damage` for bytes that `toNbt` could not have written, or that hold more than `maxValues` values. */
export function fromNbt(bytes: Buffer, maxValues = MAX_VALUES): unknown {
  const budget = { left: maxValues }
  for (const { type, valueStart } of outlineRoot(bytes).fields) spend(bytes, type, valueStart, budget)
  return valueOf(nbt.parseUncompressed(bytes, 'big'))
}

function tagOf(value: unknown): Tag {
  if (value === null || value === undefined) return { type: 'short', value: 0 }
  if (typeof value === 'boolean') return { type: 'byte', value: Number(value) }
  if (typeof value === 'number') return { type: Object.is(value | 0, value) ? 'int' : 'double', value }
  if (typeof value === 'string') {
    if (PLAIN_TEXT.test(value)) return { type: 'string', value }
    return { type: 'byteArray', value: Array.from(new Int8Array(Buffer.from(value, 'utf16le'))) }
  }
  if (Array.isArray(value)) return { type: 'list', value: listOf(Array.from(value, tagOf)) }
  if (typeof value === 'object') return { type: 'compound', value: fieldsOf(value) }
  throw new TypeError(`A ${typeof value} is not plain data.`)
}

function listOf(tags: readonly Tag[]): Tag {
  const type = tags[0]?.type ?? 'end'
  if (tags.every((tag) => tag.type === type)) return { type, value: tags.map(({ value }) => value) }
  return { type: 'compound', value: tags.map((tag) => ({ [WRAPPED]: tag })) }
}

function fieldsOf(group: object): Fields {
  if (![Object.prototype, null].includes(Object.getPrototypeOf(group) as object | null)) {
    throw new TypeError(`A ${group.constructor.name} is not a plain group.`)
  }
  const pairs = Object.entries(group).filter(([, value]) => value !== undefined)
  if (pairs.length > MAX_KEYS || !pairs.every(([key]) => PLAIN_KEY.test(key))) return { [PAIRS]: tagOf(pairs) }
  return Object.fromEntries(pairs.map(([key, value]) => [key, tagOf(value)]))
}

function valueOf({ type, value }: Tag): unknown {
  switch (type) {
    case 'short':
      return null
    case 'byte':
      return value !== 0
    case 'byteArray':
      return Buffer.from(value as number[]).toString('utf16le')
    case 'list': {
      const list = value as { type: string; value: unknown[] }
      return list.value.map((entry) => valueOf({ type: list.type, value: entry }))
    }
    case 'compound':
      return groupOf(value as Fields)
    default:
      return value
  }
}

function groupOf(fields: Fields): unknown {
  const { [WRAPPED]: wrapped, [PAIRS]: pairsTag } = fields
  if (wrapped) return valueOf(wrapped)
  const pairs = pairsTag ? valueOf(pairsTag) : Object.entries(fields).map(([key, tag]) => [key, valueOf(tag)])
  if (!Array.isArray(pairs) || !pairs.every(isPair)) throw new Damage(`has a "${PAIRS}" that is not a list of pairs`)
  return Object.fromEntries(pairs)
}

function isPair(pair: unknown): pair is [string, unknown] {
  return Array.isArray(pair) && pair.length === 2 && typeof pair[0] === 'string'
}

/** One byte can be a whole compound, so a limit on bytes is none on memory. Returns where the value ends. */
function spend(bytes: Buffer, type: TagType, offset: number, budget: { left: number }): number {
  if (--budget.left < 0) throw new Damage('is too large: it holds too many values')
  switch (type) {
    case 'Compound': {
      const { fields, end } = outlineCompound(bytes, offset, 1)
      for (const field of fields) spend(bytes, field.type, field.valueStart, budget)
      return end
    }
    case 'List': {
      const list = outlineList(bytes, offset)
      let end = list.firstStart
      for (let index = 0; index < list.length; index++) end = spend(bytes, list.type, end, budget)
      return end
    }
    case 'ByteArray':
      if ((budget.left -= bytes.readInt32BE(offset)) < 0) throw new Damage('is too large: it holds too much text')
      return offset + 4 + bytes.readInt32BE(offset)
    case 'String':
      return offset + 2 + bytes.readUInt16BE(offset)
    case 'Byte':
    case 'Short':
    case 'Int':
    case 'Double':
      return offset + { Byte: 1, Short: 2, Int: 4, Double: 8 }[type]
    default:
      throw new Damage(`is valid NBT, but not Dread's: it has a ${type} at byte ${offset}`)
  }
}
