// The fixed slots that each player has in Minecraft. Unlike a named save, they need only a click, on any transport.
import type { Translate } from '../../messages/translate.js'
import type { SaveRefusal } from './library.js'
import { refusalText } from './sentences.js'

/**
 * The name under which the library keeps each slot's save. Existing saves are found by these, so they must never
 * change. Players never see them: a slot's label is the message `vaults.slot.<id>`.
 */
export const STORED_NAMES = {
  auto: 'Autosave',
  first: 'Slot 1',
  second: 'Slot 2',
  third: 'Slot 3',
  door: 'Behind a door',
} as const
export type SlotId = keyof typeof STORED_NAMES

/** A button's argument is a place in this list. No button loads the automatic save of a vault behind a door. */
export const BUTTON_SLOTS: readonly SlotId[] = ['auto', 'first', 'second', 'third']

/** The label as it stands inside a sentence. */
export function slotNoun(t: Translate, slot: SlotId): string {
  return t(`vaults.inSlot.${slot}`)
}

/** The library's refusal has the stored name, which this replaces with the label. */
export function labelledRefusalText(t: Translate, label: string, refusal: SaveRefusal): string {
  return refusalText(t, 'name' in refusal ? { ...refusal, name: label } : refusal)
}

export function slotRefusalText(t: Translate, slot: SlotId, refusal: SaveRefusal): string {
  return labelledRefusalText(t, t(`vaults.slot.${slot}`), refusal)
}
