// One language file. Those that come with Dread have the same format as an admin's.
import { z } from 'zod'
import { group, whole } from '../../config/fields.js'
import { readJsonText } from '../../config/files/json-text.js'
import { readTextFile } from '../../config/files/text-file.js'
import { isGroup, jsonSchemaOf } from '../../config/json-schema.js'
import { check, MAX_PROBLEMS, type Checked, type Problem } from '../../config/problems.js'
import { keyName, quoted } from '../../config/quoting.js'
import { nearestName } from '../../config/suggestions.js'
import { ENGLISH_CODE, localeOf, SHIPPED_NAMES } from '../../messages/languages/codes.js'
import { SOURCE } from '../../messages/languages/keys.js'
import type { Translation } from '../../messages/languages/library.js'
import { faultsIn, pluralFormsOf, textComplaint } from '../../messages/languages/message-faults.js'
import type { OwnTexts } from './own-texts.js'

export const LANGUAGE_FORMAT_VERSION = 1
const MAX_NAME_CHARACTERS = 32

export interface LanguageFile extends Translation {
  readonly translatedBy?: string | undefined
}

const frame = group({
  formatVersion: whole(1, LANGUAGE_FORMAT_VERSION).default(LANGUAGE_FORMAT_VERSION),
  name: z.string().optional(),
  translatedBy: z.string().optional(),
  messages: z.record(z.string(), z.unknown()).default({}),
})

/** Undefined for a file that is absent or empty. A bad one throws an `InputError` with the line of each fault. */
export async function readLanguageFile(
  file: string,
  code: string,
  own: OwnTexts = {},
): Promise<LanguageFile | undefined> {
  const text = await readTextFile(file)
  if (text === undefined) return undefined
  return readJsonText(file, text, { jsonSchema: jsonSchemaOf(frame), check: (written) => checked(written, code, own) })
}

function checked(written: unknown, code: string, own: OwnTexts): Checked<LanguageFile> {
  const strayKey = isGroup(written) ? Object.keys(written).find((key) => Object.hasOwn(SOURCE, key)) : undefined
  if (strayKey) {
    const message = `${keyName([strayKey])} is in the wrong place. Put every message inside "messages": { }.`
    return { ok: false, problems: [{ path: [strayKey], part: 'key', message }], unlisted: 0 }
  }
  const framed = check(frame, written)
  if (!framed.ok) return framed
  const problems = [...nameProblems(framed.value.name, code), ...messageProblems(framed.value.messages, code, own)]
  if (problems.length === 0) return { ok: true, value: framed.value as LanguageFile }
  return { ok: false, problems, unlisted: 0 }
}

function nameProblems(name: string | undefined, code: string): Problem[] {
  if (name === undefined && (code === ENGLISH_CODE || Object.hasOwn(SHIPPED_NAMES, code))) return []
  const complaint = name?.trim()
    ? textComplaint(name, MAX_NAME_CHARACTERS)
    : 'is missing. Add the name that the language has for itself, such as "Polski"'
  return complaint ? [{ path: ['name'], part: 'value', message: `name ${complaint}.` }] : []
}

function messageProblems(messages: Record<string, unknown>, code: string, own: OwnTexts): Problem[] {
  const forms = pluralFormsOf(localeOf(code))
  const problems: Problem[] = []
  for (const [key, message] of Object.entries(messages)) {
    const path = ['messages', key]
    // A map with a fault in it does not give its portals' colours, and must not stop Dread from starting.
    if (!Object.hasOwn(SOURCE, key) && !Object.hasOwn(own, key) && !key.startsWith('colour.')) {
      // A guess takes a pass over every key, and only the first problems are shown.
      const cure = problems.length < MAX_PROBLEMS ? cureFor(key, own) : ''
      problems.push({ path, part: 'key', message: `${quoted(key)} is not a message. ${cure}` })
      continue
    }
    for (const { form, complaint } of faultsIn(message, key, forms)) {
      const subject = form === undefined ? quoted(key) : `${quoted(form)} of ${quoted(key)}`
      problems.push({
        path: form === undefined ? path : [...path, form],
        part: 'value',
        message: `${subject} ${complaint}.`,
      })
    }
  }
  return problems
}

function cureFor(key: string, own: OwnTexts): string {
  const meant = nearestName(key, Object.keys({ ...SOURCE, ...own }))
  return meant ? `Did you mean ${quoted(meant)}?` : 'Remove it. `dread language template` lists the keys.'
}
