import { maxCharactersOf, SOURCE } from '../../../src/messages/languages/keys.js'

/** Repeats `unit` to the very limit of the key, and keeps its arguments. `cost` is what one unit counts as. */
export function longest(key: string, unit: string, cost = unit.length): string {
  const english = SOURCE[key]
  const placeholders = new Set((typeof english === 'string' ? english : english.other).match(/\{\w+\}/g))
  const limit = maxCharactersOf(key)
  return unit.repeat(Math.floor(limit / cost)) + 'x'.repeat(limit % cost) + [...placeholders].join('')
}

/** An admin's messages in which every one is as long as it may be. */
export function worstCase(unit: string, cost?: number): Record<string, string> {
  return Object.fromEntries(Object.keys(SOURCE).map((key) => [key, longest(key, unit, cost)]))
}
