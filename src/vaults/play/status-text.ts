// The goal and the pack, in the words that Minecraft and the terminal both show.
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import type { ItemView, View } from '../rules/index.js'
import { capitalised, nameOf, numbered, withLogic } from './names.js'

/** The parts of a view's `goals`, such as `:exit(1) AND :treasure(2)`. */
const GOAL_PART = /:(exit|enemies|switch|treasure)\((\d+)\)|AND|OR/g

export function goalText(t: Translate, { goals, status }: View): string {
  if (goals === '') return t(status === 'won' ? 'vaults.goal.met' : 'vaults.goal.none')
  const worded = (part: string, goal: 'exit' | 'enemies' | 'switch' | 'treasure' | undefined, count: string): string =>
    goal ? t(`vaults.goal.${goal}`, { count }) : t(part === 'AND' ? 'vaults.goal.and' : 'vaults.goal.or')
  return capitalised(goals.replace(GOAL_PART, worded))
}

export function packText(t: Translate, { items }: View, content: Content): string {
  const counts = new Map<string, number>()
  for (const name of items.map((item) => itemText(t, item, content))) counts.set(name, (counts.get(name) ?? 0) + 1)
  const entries = [...counts].map(([name, count]) => (count > 1 ? t('vaults.pack.several', { name, count }) : name))
  return t.list(entries) || t('vaults.pack.empty')
}

function itemText(t: Translate, { type, key, logic, usesLeft }: ItemView, content: Content): string {
  const name = numbered(t, nameOf(t, type, content), key)
  return usesLeft === undefined ? withLogic(t, name, logic) : `${name} (${t('vaults.pack.uses', { count: usesLeft })})`
}

export function healthColour({ player: { health, fullHealth } }: View): 'green' | 'yellow' | 'red' {
  return health > fullHealth / 2 ? 'green' : health > fullHealth / 4 ? 'yellow' : 'red'
}
