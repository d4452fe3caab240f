// A click arrives as two numbers. Old buttons stay in players' chat, so add new verbs only at the end.
import type { Numbering } from '../../travel/click-log.js'
import type { Action, Button } from '../../ports/dungeon-stage.js'

const VERBS = [
  'list',
  'describe',
  'start',
  'saves',
  'load',
  'leave',
  'restart',
  'slots',
  'save',
  'help',
  'pack',
  'wait',
  'use',
  'build',
  'interact',
  'rewind',
  'numbered',
  'undo',
  'hint',
  'practise',
  'overview',
  'loadNamed',
] as const
export type VaultVerb = (typeof VERBS)[number]

export const LONG_WAIT_TURNS = 5
/** The argument of an undo that goes back to before the step that lost the vault, or as far as a hint has said. */
export const UNDO_TO_MISTAKE = 1
/** What a `practise` button goes on to do, by its argument. */
export const PRACTICE_AIDS = [
  { verb: 'undo', argument: 0 },
  { verb: 'undo', argument: UNDO_TO_MISTAKE },
  { verb: 'hint', argument: 0 },
] as const
export const OVERVIEW = { up: 0, down: 1 } as const

/**
 * These buttons are numbered, so that a double click counts once. Most others do no harm when clicked twice. The plain
 * Wait is meant to be clicked faster than new buttons can be sent, so its double clicks are told by their timing.
 */
const SINGLE_USE = new Set<VaultVerb | undefined>(['use', 'build', 'rewind'])
export const NUMBERING: Numbering = {
  code: VERBS.indexOf('numbered'),
  isSingleUse: (action) => SINGLE_USE.has(verbOf(action)) || isLongWait(action),
}

export function button(label: string, verb: VaultVerb, argument = 0): Button {
  return { label, code: VERBS.indexOf(verb), argument }
}

export function isLongWait(action: Action): boolean {
  return verbOf(action) === 'wait' && action.argument === LONG_WAIT_TURNS
}

export function verbOf({ code }: Action): VaultVerb | undefined {
  return VERBS[code]
}
