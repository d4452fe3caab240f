// What the readers of maps and of steps share.
import type { Node } from 'jsonc-parser'
import { InputError } from '../../core/errors.js'
import { MAX_PROBLEMS } from '../../config/problems.js'
import { quoted } from '../../config/quoting.js'
import { guessOrChoices, listed, nearestName } from '../../config/suggestions.js'
import { withLineNumbers } from '../../config/files/json-text.js'
import type { Flaw } from '../../config/files/syntax.js'
import { readTextFile } from '../../config/files/text-file.js'
import { entriesOf, valueOf } from '../../config/files/values.js'

const MAX_MEGABYTES = 16

export async function readVaultText(file: string): Promise<string> {
  const text = await readTextFile(file, MAX_MEGABYTES)
  if (text === undefined) throw new InputError(`${file} does not exist. Check the path.`)
  return text
}

/** Faults of one kind. Only the first few are put into words, since a file may have a hundred thousand. */
export class Faults {
  private readonly flaws: Flaw[] = []
  private total = 0

  get isEmpty(): boolean {
    return this.total === 0
  }

  add({ offset }: { readonly offset: number }, message: () => string): void {
    if (++this.total <= MAX_PROBLEMS) this.flaws.push({ offset, message: message() })
  }

  lines(file: string, text: string): string[] {
    const more = this.total - this.flaws.length
    return [...withLineNumbers(file, text, this.flaws), ...(more > 0 ? [`${file}: and ${more} more.`] : [])]
  }
}

export interface Findings {
  readonly errors: Faults
  readonly warnings: Faults
}

export interface KnownFields {
  /** How messages speak of the group, such as "a wall". */
  readonly owner: string
  readonly known: readonly string[]
  readonly aliases?: ReadonlyMap<string, string>
}

/** A group's values by name, with a warning for each field that is unknown or written twice. */
export function knownFieldsOf(
  group: Node,
  { owner, known, aliases }: KnownFields,
  warnings: Faults,
): Map<string, Node> {
  const fields = new Map<string, Node>()
  for (const { name: written, key, value } of entriesOf(group)) {
    const name = aliases?.get(written) ?? written
    if (!known.includes(name)) {
      warnings.add(key, () => {
        const meant = nearestName(written, known)
        const cure =
          meant && !fieldNode(group, meant) ? `Did you mean "${meant}"?` : `Remove it, or use one of: ${listed(known)}.`
        return `${owner} has no field ${quoted(written)}, so it is ignored. ${cure}`
      })
      continue
    }
    if (fields.has(name)) warnings.add(key, () => `"${name}" is written twice, and the last one counts. Keep one.`)
    fields.set(name, value)
  }
  return fields
}

export function fieldNode(group: Node, field: string): Node | undefined {
  return entriesOf(group).findLast(({ name }) => name === field)?.value
}

/** A null stands for a field that was left out. */
export function given(node: Node | undefined): Node | undefined {
  return node?.type === 'null' ? undefined : node
}

export function shown(node: Node): string {
  return quoted(node.type === 'array' ? [] : node.type === 'object' ? {} : node.value)
}

/** Text, without its letter case or the space round it. */
export function wordOf(node: Node | undefined): string | undefined {
  return typeof node?.value === 'string' ? node.value.trim().toLowerCase() : undefined
}

export function wholeNumberOf(node: Node | undefined, min: number, max: number): number | undefined {
  const value = node && !node.children ? valueOf(node, { type: 'integer' }) : undefined
  // Adding 0 turns -0 into 0.
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max ? value + 0 : undefined
}

export function suggestion(written: Node, names: readonly string[]): string {
  return guessOrChoices(wordOf(written) ?? '', names)
}
