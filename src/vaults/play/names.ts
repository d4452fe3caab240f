// What players call the things in a vault, and how those names stand in a sentence.
import type { Content } from '../../grid/content.js'
import { contentText, isAsShipped, type ContentKey } from '../../messages/content-text.js'
import type { Translate } from '../../messages/translate.js'
import { ENTITY_TYPES, type ItemType, type Logic } from '../rules/index.js'

/** For where the content files are not at hand. Everything then has its shipped name. */
export const NO_CONTENT: Content = { items: {}, creatures: {} }

/** Whatever an admin calls these, there is only one, and it takes no article. */
const PROPER_NOUNS = ['anduril', 'one_ring']

/** The name without the content files. A refusal may be about any word that was typed, which is given back. */
export function plainName(t: Translate, type: string): string {
  return formOf(t, 'thing', type, NO_CONTENT)
}

/** As a heading: "Sun stone". Items and creatures have the names that the content files give them. */
export function nameOf(t: Translate, type: string, content: Content): string {
  const entry = entryOf(type, content)
  return entry ? contentText(t, entry.key, entry.written) : capitalised(plainName(t, type))
}

/** Inside a sentence: "sun stone", but "Anduril" and "the One Ring". */
export function noun(t: Translate, type: string, content: Content): string {
  return formOf(t, 'thing', type, content)
}

/** Such as "the sword". */
export function definite(t: Translate, type: string, content: Content): string {
  return formOf(t, 'the', type, content)
}

/** Such as "an arrow" or "wood". */
export function indefinite(t: Translate, type: string, content: Content): string {
  return formOf(t, 'a', type, content)
}

/** Such as "3 arrows". */
export function several(t: Translate, type: ItemType, content: Content, count: number): string {
  const key = `vaults.several.${type}` as const
  const name = adminsName(t, type, content)
  if (name === undefined) return t(key, { count })
  return t.byAdmin(key, { count }) ?? t('vaults.pack.several', { name, count })
}

/** Such as "wood and 3 arrows". */
export function itemList(t: Translate, types: readonly ItemType[], content: Content): string {
  const parts = [...new Set(types)].map((type) => {
    const count = types.filter((each) => each === type).length
    return count > 1 ? several(t, type, content, count) : indefinite(t, type, content)
  })
  return t.list(parts, 'and')
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A key or a door with its number, if it has one. */
export function numbered(t: Translate, name: string, key: number | undefined): string {
  return key === undefined ? name : t('vaults.label.numbered', { name, key })
}

export function withLogic(t: Translate, name: string, logic: Logic | undefined): string {
  return logic ? `${name} (${t(`vaults.logic.${logic}`)})` : name
}

export function colourName(t: Translate, colour: string): string {
  const written = colour.toLowerCase()
  return contentText(t, `colour.${written}`, written)
}

/** Nothing is known of the grammar of an admin's name, so it is used as it is, unless their file has that form too. */
function formOf(t: Translate, form: 'thing' | 'the' | 'a', type: string, content: Content): string {
  const known = ENTITY_TYPES.find((each) => each === type)
  const name = adminsName(t, type, content)
  if (name === undefined) return known ? t(`vaults.${form}.${known}`) : type.replaceAll('_', ' ')
  const isBare = form === 'thing' || PROPER_NOUNS.includes(type)
  return t.byAdmin(`vaults.${form}.${type}`) ?? (isBare ? name : t('vaults.noun.definite', { name }))
}

/** Undefined for a thing that has its shipped name. */
function adminsName(t: Translate, type: string, content: Content): string | undefined {
  const entry = entryOf(type, content)
  return entry && (t.byAdmin(entry.key) ?? (isAsShipped(entry.key, entry.written) ? undefined : entry.written))
}

function entryOf(type: string, { items, creatures }: Content): { key: ContentKey; written: string } | undefined {
  const item = Object.hasOwn(items, type) ? items[type] : undefined
  if (item) return { key: `item.${type}`, written: item.name }
  const creature = Object.hasOwn(creatures, type) ? creatures[type] : undefined
  return creature && { key: `creature.${type}`, written: creature.name }
}
