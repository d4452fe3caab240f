import { LONGEST_TYPED, SHORT_NUMBERS } from '../../../ports/choices.js'

/**
 * One player's short numbers, and the trigger value that each stands for. A choice keeps its number from one menu to
 * the next, so a number read further up the chat does what a click on that old button would. When all are in use, the
 * one that has gone longest without being shown or typed is given to the next choice.
 */
export class ShortNumbers {
  /** By value, with the least recent first. */
  private readonly numbers = new Map<number, number>()

  /** They go on after `lastGiven`, so that the numbers of an earlier run, which are still in the chat, mean nothing. */
  constructor(public lastGiven = 0) {}

  /** A value that is short already stands for itself. */
  numberFor(value: number): number {
    if (value <= LONGEST_TYPED) return value
    const number = this.numbers.get(value) ?? this.giveNumber()
    this.numbers.delete(value)
    this.numbers.set(value, number)
    return number
  }

  standsFor(number: number): number | undefined {
    const [value] = [...this.numbers].find((entry) => entry[1] === number) ?? []
    if (value !== undefined) this.numberFor(value)
    return value
  }

  private giveNumber(): number {
    const [oldest] = this.numbers
    if (oldest && this.numbers.size === SHORT_NUMBERS.length) {
      this.numbers.delete(oldest[0])
      this.lastGiven = oldest[1]
    } else this.lastGiven = SHORT_NUMBERS.find((each) => each > this.lastGiven) ?? Math.min(...SHORT_NUMBERS)
    return this.lastGiven
  }
}
