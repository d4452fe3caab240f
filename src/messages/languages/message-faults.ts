// What can be wrong with one message of a language file.
import { ENGLISH_LOCALE, PLACEHOLDER, type Message } from '../translate.js'
import { maxCharactersOf, SOURCE } from './keys.js'

export interface MessageFault {
  /** Set if the fault is in one plural form. */
  readonly form?: string
  /** It follows the key's name in a sentence, and has no full stop. */
  readonly complaint: string
}

/** For each plural form of a language, the counts that take it. */
export type PluralForms = ReadonlyMap<string, readonly number[]>

/** French has a form for millions, which no count in Dread is likely to need. */
const HIGHEST_USUAL_COUNT = 200
/** The game obeys a section sign, and refuses a control character. The rest break a line or turn its text round. */
const UNSHOWABLE = /[§\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u

export function pluralFormsOf(locale: string): PluralForms {
  const rules = new Intl.PluralRules([locale, ENGLISH_LOCALE])
  const counts = Array.from({ length: HIGHEST_USUAL_COUNT + 1 }, (_, count) => count)
  const order: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other']
  const forms = order.filter((form) => rules.resolvedOptions().pluralCategories.includes(form))
  return new Map(forms.map((form) => [form, counts.filter((count) => rules.select(count) === form)]))
}

/** `other` is always among them, since it stands in for a form that is left out. */
export function neededForms(forms: PluralForms): string[] {
  return [...forms].filter(([form, counts]) => form === 'other' || counts.length > 0).map(([form]) => form)
}

/** A key that English does not have is for an admin's own content, and takes no arguments. */
export function faultsIn(message: unknown, key: string, forms: PluralForms): MessageFault[] {
  const english = SOURCE[key] ?? ''
  const hasCount = typeof english !== 'string' || english.includes('{count}')
  const needed = argumentsIn(english, hasCount)
  const allowed = hasCount ? [...new Set([...needed, 'count'])] : needed
  const complaintOf = (text: unknown, used: readonly string[]): string | undefined =>
    typeof text === 'string'
      ? (textComplaint(text, maxCharactersOf(key)) ?? argumentComplaint(text, allowed, used))
      : 'must be text in quotes'

  if (typeof message !== 'object' || message === null || Array.isArray(message)) {
    const complaint = complaintOf(message, needed)
    return complaint ? [{ complaint }] : []
  }
  if (!hasCount) return [{ complaint: 'has no count, so it has no plural forms. Write one text' }]
  const cure = `This language needs: ${neededForms(forms).join(', ')}`
  const faults = Object.entries(message).flatMap(([form, text]): MessageFault[] => {
    // A form for a single count may spell it out, as in "one turn". The Russian `one` is also for 21.
    const used = forms.get(form)?.length === 1 ? needed.filter((name) => name !== 'count') : needed
    const complaint = forms.has(form) ? complaintOf(text, used) : `is not a plural form. ${cure}`
    return complaint ? [{ form, complaint }] : []
  })
  const missing = neededForms(forms).filter((form) => !Object.hasOwn(message, form))
  return missing.length > 0
    ? [{ complaint: `lacks the plural form ${missing.join(' and ')}. ${cure}` }, ...faults]
    : faults
}

export function textComplaint(text: string, maxCharacters: number): string | undefined {
  const [character] = UNSHOWABLE.exec(text) ?? []
  if (character === '§') return 'holds a §. Dread chooses the colours itself, so remove it and the letter after it'
  if (character) {
    const point = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')
    return `holds a line break or a control character, U+${point}. Remove it`
  }
  if (text.includes('\ufffd')) return 'holds a character that was lost in saving. Type it again, and save as UTF-8'
  if (text.trim() === '') return 'is empty. Write the text, or remove the key'
  // A quote or a backslash is escaped in a command, twice over in some, and so takes the room of four.
  const length = text.replace(PLACEHOLDER, '').replace(/["\\]/g, '....').length
  if (length <= maxCharacters) return undefined
  const quotes = /["\\]/.test(text) ? ' (a " or \\ counts as 4)' : ''
  return `has ${length} characters${quotes}, and there is room for ${maxCharacters}. Shorten it`
}

/** Where there is a count, `{number}` is another way to write it. */
function argumentsIn(message: Message, hasCount: boolean): string[] {
  const texts = typeof message === 'string' ? message : Object.values(message).join()
  const names = Array.from(texts.matchAll(PLACEHOLDER), ([, name = '']) =>
    hasCount && name === 'number' ? 'count' : name,
  )
  return [...new Set(names)]
}

function argumentComplaint(text: string, allowed: readonly string[], needed: readonly string[]): string | undefined {
  const braced = (names: readonly string[]): string => names.map((name) => `{${name}}`).join(', ')
  const cure = allowed.length > 0 ? `Its arguments are ${braced(allowed)}` : 'It has no arguments'
  const written = argumentsIn(text, allowed.includes('count'))
  const unknown = written.filter((name) => !allowed.includes(name))
  if (unknown.length > 0) return `has ${braced(unknown)}, which is not an argument of this message. ${cure}`
  if (/[{}]/.test(text.replace(PLACEHOLDER, ''))) return `has a brace that is not round an argument. ${cure}`
  const missing = needed.filter((name) => !written.includes(name))
  return missing.length > 0 ? `lacks ${braced(missing)}. Put it where the value belongs` : undefined
}
