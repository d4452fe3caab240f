import type { Reader } from '../syntax/reader.js'
import { readCompound } from './snbt.js'
import { asFields, asList, contains, type Tag } from './tag.js'

type Step = (tag: Tag) => (Tag | undefined)[]

export interface NbtPath {
  readonly text: string
  find(root: Tag): Tag[]
}

export function readPath(reader: Reader): NbtPath {
  const start = reader.cursor
  const steps: Step[] = []
  while (!reader.atSeparator()) {
    if (reader.peek() === '[') steps.push(readIndex(reader))
    else if (reader.peek() === '{' && steps.length === 0) steps.push(readFilter(reader))
    else steps.push(...readKey(reader))
    if (!reader.atSeparator() && reader.peek() !== '[' && reader.peek() !== '{') reader.expect('.')
  }
  return {
    text: reader.input.slice(start, reader.cursor),
    find: (root) => steps.reduce((tags, step) => tags.flatMap(step).filter((tag) => tag !== undefined), [root]),
  }
}

function readKey(reader: Reader): Step[] {
  const key = reader.atQuote() ? reader.string() : reader.take(/[^ "'[\].{}]*/y)
  if (key === '') throw reader.refuse('arguments.nbtpath.node.invalid')
  const child: Step = (tag) => [asFields(tag).get(key)]
  return reader.peek() === '{' ? [child, readFilter(reader)] : [child]
}

function readFilter(reader: Reader): Step {
  const wanted: Tag = { type: 'compound', value: readCompound(reader) }
  return (tag) => (contains(tag, wanted) ? [tag] : [])
}

function readIndex(reader: Reader): Step {
  reader.expect('[')
  if (reader.accept(']')) return asList
  const choice = reader.peek() === '{' ? readFilter(reader) : reader.number('int')
  reader.expect(']')
  return (tag) => (typeof choice === 'number' ? [asList(tag).at(choice)] : asList(tag).flatMap(choice))
}
