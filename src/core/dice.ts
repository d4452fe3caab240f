import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** The only source of chance for rules. Each roll names its purpose, so that a test can script the rolls of one. */
export interface Dice<Purpose extends string = string> {
  /** A number from 0 up to, but not including, 1. */
  roll(purpose: Purpose): number
}

export interface Range {
  readonly min: number
  readonly max: number
}

export function seededDice(seed: number | string, stream = ''): Dice {
  const generator = seededGenerator(seed, stream)
  return { roll: () => uniformFloat64(generator) }
}

export function seededGenerator(seed: number | string, stream: string): ReturnType<typeof xoroshiro128plus> {
  const generator = xoroshiro128plus(hash(`${seed}/${stream}`))
  // Seeds that are close give nearly the same first draws, so those are skipped.
  generator.jump()
  return generator
}

/** Turns any text into a 32-bit seed, with the FNV-1a hash. */
export function hash(text: string): number {
  let value = 0x811c9dc5
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193)
  return value
}

/** Turns a roll into a whole number in the range, both ends included. */
export function wholeNumberIn({ min, max }: Range, roll: number): number {
  return min + Math.floor(roll * (max - min + 1))
}

/** Turns a roll into one of the choices, each as likely as its weight. */
export function weightedChoice<Choice extends { readonly weight: number }>(
  choices: readonly Choice[],
  roll: number,
): Choice | undefined {
  let rest = roll * choices.reduce((total, { weight }) => total + weight, 0)
  return choices.find(({ weight }) => (rest -= weight) < 0)
}

/** The same things, in an order of the dice's choosing. */
export function shuffled<Thing, Purpose extends string>(
  things: readonly Thing[],
  dice: Dice<Purpose>,
  purpose: Purpose,
): Thing[] {
  const drawn = things.map((thing) => ({ thing, roll: dice.roll(purpose) }))
  return drawn.sort((a, b) => a.roll - b.roll).map(({ thing }) => thing)
}
