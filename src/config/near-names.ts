// Guesses at what was meant. They are only ever offered: a guess that was acted on would hide the mistake.
import { distance } from 'fastest-levenshtein'

/** Longer than any name, and short enough to compare in no time. */
const MAX_COMPARED = 80
/** One slip in a shorter name leaves too little of it. */
const LETTERS_FOR_ONE_SLIP = 3
/** Two slips in a shorter name make another word, as from "online" to "offline". */
const LETTERS_FOR_TWO_SLIPS = 8
const LETTERS_FOR_A_BEGINNING = 4

/** `base_chance` and `BaseChance` are both plainly `baseChance`. */
export function normalised(name: string): string {
  return name
    .slice(0, MAX_COMPARED)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '')
}

/** The name that `written` is a slip of the fingers for, or else the only one that it is the beginning of. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  const word = normalised(written)
  const begun = word.length < LETTERS_FOR_A_BEGINNING ? [] : names.filter((name) => normalised(name).startsWith(word))
  return mistypedName(written, names) ?? (new Set(begun).size === 1 ? begun[0] : undefined)
}

/** The name that `written` is a slip of the fingers for. */
export function mistypedName(written: string, names: readonly string[]): string | undefined {
  const word = normalised(written)
  const near = names
    .map((name) => ({ name, slips: slipsBetween(word, normalised(name)) }))
    .filter(({ name, slips }) => slips <= slipsAllowed(word, normalised(name)))
  return near.sort((a, b) => a.slips - b.slips)[0]?.name
}

/** A word that begins differently is often the opposite, as "unexempted" is, so it is allowed fewer. */
function slipsAllowed(word: string, name: string): number {
  const letters = Math.min(word.length, name.length)
  if (letters < LETTERS_FOR_ONE_SLIP) return 0
  return letters >= LETTERS_FOR_TWO_SLIPS && word.startsWith(name.charAt(0)) ? 2 : 1
}

/** Two letters that have changed places are one slip, though they are two edits. */
function slipsBetween(word: string, name: string): number {
  let at = 0
  while (at < word.length && word[at] === name[at]) at++
  const swapped = word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2)
  return Math.min(distance(word, name), 1 + distance(swapped, name))
}
