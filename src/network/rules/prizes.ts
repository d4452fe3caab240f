// When a player last earned each event command that has a cooldown or `once`, so that a hop does not earn it again.

export interface Prize {
  readonly name: string
  readonly atMs: number
}

/** The latest of each name, in the order of their names. */
export function latestOfEach(prizes: readonly Prize[]): Prize[] {
  const latest = new Map<string, number>()
  for (const { name, atMs } of prizes) latest.set(name, Math.max(atMs, latest.get(name) ?? 0))
  return [...latest].map(([name, atMs]) => ({ name, atMs })).sort((a, b) => (a.name < b.name ? -1 : 1))
}

/** Those that `known` lacks, or has from more than `slackMs` earlier. */
export function prizesSince(known: readonly Prize[], prizes: readonly Prize[], slackMs = 0): Prize[] {
  return prizes.filter(({ name, atMs }) => !known.some((each) => each.name === name && each.atMs + slackMs >= atMs))
}

/** From this machine's clock to the network's. */
export function onNetworkClock(prizes: readonly Prize[], offsetMs: number): Prize[] {
  return prizes.map(({ name, atMs }) => ({ name, atMs: Math.max(0, Math.round(atMs + offsetMs)) }))
}
