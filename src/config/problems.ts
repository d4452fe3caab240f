// Checks written values against a schema, and words each fault for the person who has to mend it.
import type { z } from 'zod'
import { expectation, childSchema, isGroup, jsonSchemaOf, type KeyPath, type JsonSchema } from './json-schema.js'
import { keyName, quoted, quotedWithoutSecret } from './quoting.js'
import { nearestName, unknownKeyAdvice } from './suggestions.js'

export interface Problem {
  readonly path: KeyPath
  /** Which half of `"key": value` is at fault. */
  readonly part: 'key' | 'value'
  /** Names the key and the cure. */
  readonly message: string
}

export type Checked<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly problems: readonly Problem[]; readonly unlisted: number }

/** More than this comes from a file of some other kind, and nobody would read the rest. */
export const MAX_PROBLEMS = 50

interface Fault {
  readonly path: KeyPath
  readonly issue: z.core.$ZodIssue
}

export function check<Value>(schema: z.ZodType<Value>, written: unknown): Checked<Value> {
  const result = schema.safeParse(written)
  if (result.success) return { ok: true, value: result.data }

  // One value can break several rules, and the first says enough.
  const faults = new Map<string, Fault>()
  for (const fault of result.error.issues.flatMap(faultsOf)) {
    const key = JSON.stringify(fault.path)
    if (!faults.has(key)) faults.set(key, fault)
  }
  const jsonSchema = jsonSchemaOf(schema)
  const problems = [...faults.values()].slice(0, MAX_PROBLEMS).map((fault): Problem => ({
    path: fault.path,
    part: fault.issue.code === 'unrecognized_keys' ? 'key' : 'value',
    message: `${keyName(fault.path)} ${complaint(fault, jsonSchema, fault.path.reduce(valueInside, written))}`,
  }))
  return { ok: false, problems, unlisted: faults.size - problems.length }
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const path = issue.path.filter((step) => typeof step !== 'symbol')
  if (issue.code !== 'unrecognized_keys') return [{ path, issue }]
  return issue.keys.map((key) => ({ path: [...path, key], issue }))
}

function valueInside(value: unknown, step: string | number): unknown {
  if (Array.isArray(value)) return value[Number(step)]
  return isGroup(value) ? value[step] : undefined
}

function complaint({ path, issue }: Fault, root: JsonSchema, value: unknown): string {
  const jsonSchema = path.reduce(childSchema, root) ?? {}
  const mustBe = (expected: string): string =>
    value === undefined
      ? `is missing. Add it, as ${expected}.`
      : `must be ${expected}, not ${quotedWithoutSecret(value)}.`

  switch (issue.code) {
    case 'unrecognized_keys':
      return unknownKeyAdvice(root, path.slice(0, -1), String(path.at(-1)))
    case 'invalid_value': {
      const names = issue.values.filter((each) => typeof each === 'string')
      const meant = typeof value === 'string' ? nearestName(value, names) : undefined
      return mustBe(`one of ${issue.values.map(quoted).join(', ')}`) + (meant ? ` Did you mean ${quoted(meant)}?` : '')
    }
    case 'invalid_type':
      if (value === null && 'default' in jsonSchema)
        return `${mustBe(expectation(jsonSchema))} Remove the key for its default.`
      return mustBe(expectation(jsonSchema)) + numberAdvice(jsonSchema, value)
    case 'too_small':
      if (typeof value === 'number') return mustBe(expectation(jsonSchema))
      return issue.minimum === 1 ? 'must not be empty.' : `must have at least ${issue.minimum} ${unitOfLength(value)}.`
    case 'too_big':
      if (typeof value === 'number') return mustBe(expectation(jsonSchema))
      return `must have at most ${issue.maximum} ${unitOfLength(value)}.`
    default:
      return typeof value === 'string' && issue.message.startsWith('must be')
        ? `${issue.message}, not ${quotedWithoutSecret(value)}.`
        : issue.message.replace(/[^.?]$/, '$&.')
  }
}

function unitOfLength(value: unknown): string {
  return Array.isArray(value) ? 'entries' : 'characters'
}

/** "1,500" is one number in Berlin and another in Boston, so these are explained and not read. */
function numberAdvice({ type }: JsonSchema, value: unknown): string {
  if ((type !== 'number' && type !== 'integer') || typeof value !== 'string') return ''
  if (value.includes('%')) return ' Write a share of 1, so that 25% is 0.25.'
  if (/\d[, ']\d/.test(value)) return ' Write decimals with a point, and thousands with no separator.'
  return /\d\s*[a-z]+$/i.test(value) ? ' Leave out the unit.' : ''
}
