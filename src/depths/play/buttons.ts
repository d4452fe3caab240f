// The Depths' buttons. A verb's code is its place in this list. Add to the end only: old buttons stay clickable in
// players' chat, and the manual gives the code of the first.
import type { Blessing, Offer, Thing } from '../rules/index.js'
import { handleOf, type Numbering } from '../../travel/click-log.js'
import type { MessageKey, Translate } from '../../messages/translate.js'
import type { Action, Button } from '../../ports/dungeon-stage.js'

const VERBS = [
  'menu',
  'pack',
  'party',
  'altar',
  'help',
  'guide',
  'climb',
  'jump',
  'open',
  'take',
  'pick',
  'use',
  'equip',
  'unequip',
  'drop',
  'egg',
  'invite',
  'accept',
  'leaveParty',
  'revive',
  'pay',
  'bank',
  'sell',
  'claim',
  'home',
  'vault',
  'numbered',
] as const
export type Verb = (typeof VERBS)[number]

/** For `guide`, which otherwise turns the light on and off by turns. */
export const ONLY_ON = 1
export const ONLY_OFF = 2

/** A page's number, or the id of whatever the button is about. */
type Subject = number | string

export function button(label: string, verb: Verb, subject: Subject = 0): Button {
  return { label, code: VERBS.indexOf(verb), argument: typeof subject === 'number' ? subject : handleOf(subject) }
}

/** The verbs whose button has a label of the same name in the catalogue, with no arguments. */
type LabelledVerb = Exclude<{ [Each in Verb]: `depths.button.${Each}` extends MessageKey ? Each : never }[Verb], 'sell'>

export function verbButton(t: Translate, verb: LabelledVerb, subject?: Subject): Button {
  return button(t(`depths.button.${verb}`), verb, subject)
}

export function altarButton(t: Translate): Button {
  return button(t('depths.button.temple'), 'altar')
}

export function verbOf({ code }: Action): Verb | undefined {
  return VERBS[code]
}

/** A second click on any other button finds its work done, and changes nothing. */
const SINGLE_USE = new Set<Verb | undefined>(['use', 'claim', 'climb', 'jump'])
export const NUMBERING: Numbering = {
  code: VERBS.indexOf('numbered'),
  isSingleUse: (action) => SINGLE_USE.has(verbOf(action)),
}

/** The subjects of the buttons that deal with many things at once. They are hashed, and never shown. */
export const BEST_GEAR = 'best gear'
export const SPARE_GEAR = 'spare gear'
/** How many of a thing one click can buy or use. */
export const QUANTITIES = Array.from({ length: 25 }, (_, index) => index + 1)

export const timesKey = (key: string, times: number): string => (times === 1 ? key : `${key} x${times}`)
export const thingKey = ({ item, grade }: Thing): string => `${item}+${grade}`
export const idKey = ({ id }: { readonly id: number | string }): string => String(id)
/** With its price, so that a reload cannot make an old button dearer. */
export const rewardKey = (reward: object): string => Object.values(reward).join()
export const wareKey = ({ thing, price }: Offer): string => `ware ${thingKey(thing)} ${price}`
export const blessingKey = (blessing: Blessing, price: number): string => `blessing ${blessing} ${price}`
export const shortcutKey = (level: number): string => `shortcut ${level}`
