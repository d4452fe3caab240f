// The Depths' buttons. Their codes are a contract: old ones stay in chat, and the guide gives the first.
import type { Thing } from '../../../dungeon/depths/index.js'
import { MAX_ARGUMENT, type Action, type Button } from '../stage.js'

const VERBS = [
  ...['menu', 'pack', 'party', 'temple', 'help', 'guide'],
  ...['climb', 'jump', 'open', 'take', 'pick'],
  ...['use', 'equip', 'unequip', 'drop', 'egg'],
  ...['invite', 'accept', 'leaveParty'],
  ...['revive', 'pay', 'bank', 'sell', 'claim', 'home'],
  'vault',
] as const
export type Verb = (typeof VERBS)[number]

/** For `guide`, which otherwise turns the light on and off by turns. */
export const ONLY_ON = 1

/** A page's number, or the name of whatever the button is about. */
type Subject = number | string

export function button(label: string, verb: Verb, subject: Subject = 0): Button {
  return { label, code: VERBS.indexOf(verb), argument: typeof subject === 'number' ? subject : handleOf(subject) }
}

export function verbOf({ code }: Action): Verb | undefined {
  return VERBS[code]
}

/** Unlike a place in a list, it means the same however the list has changed since the button was shown. */
export function handleOf(name: string): number {
  let hash = 0
  for (let at = 0; at < name.length; at++) hash = (hash * 131 + name.charCodeAt(at)) % (MAX_ARGUMENT - 1)
  return hash
}

export const thingKey = ({ item, grade }: Thing): string => `${item}+${grade}`
export const idKey = ({ id }: { readonly id: number | string }): string => String(id)
/** With its price, so that a reload cannot make an old button dearer. */
export const rewardKey = (reward: object): string => Object.values(reward).join()
