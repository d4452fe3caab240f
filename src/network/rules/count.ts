// A count that several backends add to at once, and that merges to the same total in any order.

/** What each writer has added in all. Only that writer raises its entry, so the higher of two is the newer. */
type Tally = Readonly<Record<string, number>>

/** A reset marks what it knew of as spent, so it cannot wipe out what another backend was adding meanwhile. */
export interface Count {
  readonly added: Tally
  readonly spent: Tally
}

export const NO_COUNT: Count = { added: {}, spent: {} }

export function valueOf({ added, spent }: Count): number {
  return Math.max(0, sumOf(added) - sumOf(spent))
}

/** All that was ever added, resets or not. */
export function lifetimeOf({ added }: Count): number {
  return sumOf(added)
}

export function addTo(count: Count, writer: string, amount: number): Count {
  if (amount <= 0) return count
  return { added: higherOf(count.added, { [writer]: (count.added[writer] ?? 0) + amount }), spent: count.spent }
}

export function reset({ added }: Count): Count {
  return { added, spent: added }
}

export function mergeCounts(a: Count, b: Count): Count {
  return { added: higherOf(a.added, b.added), spent: higherOf(a.spent, b.spent) }
}

function sumOf(tally: Tally): number {
  return Object.values(tally).reduce((sum, each) => sum + each, 0)
}

/** Sorted, so that equal tallies are written as equal text. */
function higherOf(a: Tally, b: Tally): Tally {
  const writers = Object.keys({ ...a, ...b }).sort()
  return Object.fromEntries(writers.map((writer) => [writer, Math.max(a[writer] ?? 0, b[writer] ?? 0)]))
}
