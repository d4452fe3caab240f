// JSON as people write it: comments and trailing commas are allowed.
import { parseTree, printParseErrorCode, visit, type Node, type ParseError } from 'jsonc-parser'
import { quotedWithoutSecret } from '../quoting.js'

/** Something wrong at a place in the text. */
export interface Flaw {
  readonly offset: number
  readonly message: string
}

export interface JsonLimits {
  readonly depth: number
  readonly values: number
  /** What to tell someone whose file is past them. */
  readonly cure: string
}

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true }
/** `values` is above the fullest scares.json that the schema allows. */
const LIMITS: JsonLimits = { depth: 32, values: 60_000, cure: 'Check that it is the right one.' }

/** After any other error the parser has lost its place, so the errors that follow it are not real. */
const RECOVERABLE = new Set(['CommaExpected', 'InvalidEscapeCharacter', 'InvalidUnicode', 'InvalidCharacter'])

/** What comes before a fault in the dashboard's token, which no message may repeat. */
const IN_SECRET = /"token"\s*:?\s*[^\s,}"]*$/

/** A password, or the join command that holds one, has no sure end when it is broken. It may start on the next line. */
const NEAR_PASSWORD = /((join|login)[\s_-]?com|password)[^\n]*(\n[^\n]*)?$/i

/** The same goes for a webhook's address. */
const NEAR_ADDRESS = /(\burl\b|webhook)[^\n]*(\n[^\n]*)?$/i

/** There is no tree for a text that holds nothing but space and comments. */
export function parseJson(
  text: string,
  limits = LIMITS,
): { readonly tree?: Node | undefined; readonly flaws: readonly Flaw[] } {
  const excess = findPassedLimit(text, limits)
  if (excess) return { flaws: [excess] }
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, OPTIONS)
  const last = errors.findIndex(({ error }) => !RECOVERABLE.has(printParseErrorCode(error)))
  const real = last < 0 ? errors : errors.slice(0, last + 1)
  const distinct = real.filter(({ offset }, index) => offset !== real[index - 1]?.offset)
  return { tree, flaws: distinct.map((error) => ({ offset: error.offset, message: explain(error, text) })) }
}

/** The parser recurses, so it has to be stopped from inside before a text can exhaust the stack. */
function findPassedLimit(text: string, limits: JsonLimits): Flaw | undefined {
  let excess: Flaw | undefined
  let depth = 0
  let values = 0
  const count = (offset: number, deeper: number): void => {
    depth += deeper
    if (depth <= limits.depth && ++values <= limits.values) return
    const fault =
      depth > limits.depth ? `is nested more than ${limits.depth} deep` : `holds over ${limits.values} values`
    excess = { offset, message: `the file ${fault}. ${limits.cure}` }
    throw new RangeError(excess.message)
  }
  const open = (offset: number): void => count(offset, 1)
  const close = (): void => {
    depth--
  }
  const onLiteralValue = (_: unknown, offset: number): void => count(offset, 0)
  try {
    visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close, onLiteralValue })
  } catch (error) {
    if (!excess) throw error
  }
  return excess
}

function explain({ error, offset, length }: ParseError, text: string): string {
  const token = text.slice(offset, offset + length)
  const isSecret = IN_SECRET.test(text.slice(Math.max(0, offset - 300), offset))
  const nearby = text.slice(Math.max(0, offset - 1000), offset + Math.min(length, 100))
  const mayBePassword = NEAR_PASSWORD.test(nearby) || NEAR_ADDRESS.test(nearby)
  const shown = mayBePassword ? 'the text here' : quotedWithoutSecret(token.replace(/^"(.*)"$/s, '$1'))
  const named = isSecret ? 'the token' : shown
  const found = token === '' ? 'the end of the file' : named
  switch (printParseErrorCode(error)) {
    case 'CommaExpected':
      if (/^[\]}]/.test(token)) return `${found} does not match the bracket that is open. Check the brackets.`
      if (/\d/.test(text.charAt(offset - 1))) return 'a number has a zero in front. Remove it.'
      return `a comma is missing before ${found}. Add one.`
    case 'ColonExpected':
      return `a colon is missing before ${found}. Write "key": value.`
    case 'PropertyNameExpected':
      if (/^\d,\d/.test(text.slice(Math.max(0, offset - 2), offset + 1))) return DECIMAL_COMMA
      return `a key in double quotes is expected before ${found}.`
    case 'ValueExpected':
      return `a value is expected before ${found}. Add one, or remove the stray comma or bracket.`
    case 'CloseBraceExpected':
      return `a } is missing before ${found}. Add one.`
    case 'CloseBracketExpected':
      return `a ] is missing before ${found}. Add one.`
    case 'EndOfFileExpected':
      return `${found} comes after the end of the JSON. Put every key inside one pair of { }.`
    case 'UnexpectedEndOfComment':
      return 'this comment is never closed. End it with */.'
    case 'UnexpectedEndOfString':
      return 'this text is never closed. End it with " on the same line.'
    case 'UnexpectedEndOfNumber':
    case 'InvalidNumberFormat':
      return `${found} is not a complete number. Write it like 30 or 0.5.`
    case 'InvalidUnicode':
    case 'InvalidEscapeCharacter':
      return 'this text has a lone backslash. Write \\\\ for each one, or use / in a path.'
    case 'InvalidCharacter':
      return 'this text holds a tab or a control character. Remove it.'
    default:
      return `${found} is not JSON. ${symbolAdvice(token)}`
  }
}

const DECIMAL_COMMA = 'a number has a comma in it. Write decimals with a point, and thousands with no separator.'

function symbolAdvice(token: string): string {
  if (token.startsWith('```')) return 'Remove the lines of backticks round the JSON.'
  if (/^(<{7}|={7}|>{7})/.test(token)) return 'It marks a merge conflict: keep one side, and remove the marks.'
  if (/^['`\u2018-\u201f]/.test(token)) return 'Use straight double quotes: ".'
  if (/^[#;]/.test(token)) return 'Start a comment with //.'
  if (/^[\p{C}\p{Z}]/u.test(token)) return 'Delete this invisible character, or type an ordinary space.'
  if (/^(true|false)$/i.test(token)) return 'Write it in lower case.'
  if (/^([.+]\d|%|-?$|NaN$|Infinity$)/.test(token)) return 'Write a number like 30 or 0.5.'
  return 'Keys and text go in double quotes, as in "key": "text".'
}
