// What someone wrote, made fit to show back to them.
import { isGroup, type KeyPath } from './json-schema.js'

const MAX_SHOWN = 60

/** The name of a secret setting, or of a command, with more after it. A misplaced quote can put that in any key or value. */
const BEFORE_SECRET =
  /(?:(?:join|login)[\s_-]?com[a-z]*|token|rcon[._-]?password|^password)(?=[\s:=/"'])|\brediss?:|(?:\blogin|\bregister|^\s*\/\w+)(?=\s)/i

/** A webhook's address is its password, with or without its beginning. */
const ADDRESS = /https?:\/\/|webhooks\//i

/** As in `valkey://:PASSWORD@host`, whatever comes before the colon. */
const PASSWORD_IN_ADDRESS = /:[^\s:@]*@/

/** Spells out control codes, which a terminal would obey, and the spaces and marks that cannot be seen. */
export function escaped(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (character) =>
    character
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  )
}

export function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (isGroup(value)) return 'a group of keys'
  if (typeof value !== 'string') return escaped(String(value))
  return escaped(JSON.stringify(value.length > MAX_SHOWN ? `${value.slice(0, MAX_SHOWN)}...` : value))
}

/** As `quoted`, for text from a file that may hold a password or a token: it stops short of where one would be. */
export function quotedWithoutSecret(value: unknown): string {
  if (typeof value === 'string' && ADDRESS.test(value)) return 'a web address'
  if (typeof value === 'string' && PASSWORD_IN_ADDRESS.test(value)) return 'an address with a password'
  const found = typeof value === 'string' && BEFORE_SECRET.exec(value)
  return quoted(found ? `${found.input.slice(0, found.index)}${found[0]}...` : value)
}

/** Such as `dread.safeZones[0].radius`. */
export function keyName(path: KeyPath): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`
    return /^[\w$-]{1,60}$/.test(step) ? `.${step}` : `.${quotedWithoutSecret(step)}`
  })
  return steps.join('').replace(/^\./, '') || 'the top level'
}
