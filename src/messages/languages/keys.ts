// Which keys a language file may hold, and how long each one's text may be.
import { ENGLISH } from '../english/index.js'
import type { Catalogue } from '../translate.js'

/** The English of every key that can be translated. The terminal is the admin's, and stays English. */
export const SOURCE: Catalogue = Object.fromEntries(
  Object.entries(ENGLISH).filter(([key]) => !key.startsWith('vaults.terminal.')),
)

/** The English key whose arguments and limit this one has. Undefined for a key that means nothing. */
export function modelOf(key: string): string | undefined {
  return Object.hasOwn(SOURCE, key) ? key : undefined
}

export function maxCharactersOf(key: string): number {
  return key.includes('.button.') ? 40 : 400
}
