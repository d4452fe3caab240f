// The words that come from the files in world-data/, which an admin may have changed or added to.
import { ENGLISH } from './english/index.js'
import type { Catalogue, MessageKey, Translate } from './translate.js'

export type ContentKey =
  `${'item' | 'creature' | 'reward' | 'colour'}.${string}` | `vault.${string}.${'title' | 'hint'}`

/** Whether the text is still the one that Dread's translations were made from. */
export function isAsShipped(key: ContentKey, written: string): boolean {
  return (ENGLISH as Catalogue)[key] === written
}

/** An admin's own text is shown as `written`, unless their file for this language has its key. */
export function contentText(t: Translate, key: ContentKey, written: string): string {
  return isAsShipped(key, written) ? t(key as MessageKey & ContentKey) : (t.byAdmin(key) ?? written)
}
