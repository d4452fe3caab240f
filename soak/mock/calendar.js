import { seededDice } from '../../dist/core/dice.js'

const [MINUTE, HOUR] = [60, 3600]
const DAY = 24 * HOUR
const WEEK = 7 * DAY
/** Everyone has come by this share of the run, since a newcomer's records would pass for a leak. */
const FIRST_COMING = 3 / 7

/** Simulated seconds, and those who are waiting for one. */
export class Calendar {
  second = 0
  #sleepers = new Map()

  /** For a whole second at least. */
  pause(seconds) {
    const due = this.second + Math.max(1, Math.round(seconds))
    if (!this.#sleepers.has(due)) this.#sleepers.set(due, [])
    return new Promise((wake) => this.#sleepers.get(due).push(wake))
  }

  turnPage() {
    for (const wake of this.#sleepers.get(++this.second) ?? []) wake()
    this.#sleepers.delete(this.second)
  }
}

/** From one to five a week, each of 15 to 105 minutes, and mostly in the evening. Some overlap, and so run together. */
export function sessionsOf(name, seed, seconds) {
  const dice = seededDice(seed, `sessions of ${name}`)
  const count = Math.ceil((1 + Math.floor(5 * dice.roll())) * (seconds / WEEK))
  return Array.from({ length: count }, (_, index) => {
    const hour = (19 + 8 * (dice.roll() + dice.roll() + dice.roll() - 1.5)) % 24
    const from =
      Math.floor(Math.floor((dice.roll() * seconds * (index === 0 ? FIRST_COMING : 1)) / DAY) * DAY + hour * HOUR) %
      seconds
    return { from, to: Math.min(seconds, from + Math.floor((15 + 90 * dice.roll()) * MINUTE)) }
  }).sort((a, b) => a.from - b.from)
}
