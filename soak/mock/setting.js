// How hard the mock soak is played.

/** A miner is scared about four times an hour. All else is as shipped. */
export const SETTINGS = { dread: { onCatch: 'drag', baseChance: 0.00005, miningBonus: 0.0000005 } }

export const PACE = { secondsAtHome: 2 * 3600, secondsBelow: 60 }

export function mishapsOf({ minutes, players }) {
  const hours = minutes / 60
  return { kill: Math.max(2, Math.round(hours / 2)), cut: Math.ceil(hours), drop: Math.ceil((hours * players) / 80) }
}

/** The least that must happen. */
export function leastOf(size, playerHours) {
  const { kill, cut, drop } = mishapsOf(size)
  const onceIn = (hours) => Math.ceil(playerHours / hours)
  return {
    ...{ blocks: onceIn(0.005), spawns: onceIn(4), fakeOuts: onceIn(1), torches: onceIn(2), drags: onceIn(10) },
    ...{ visits: onceIn(4), monsters: onceIn(10), loots: onceIn(20), bankings: onceIn(20), rewards: onceIn(20) },
    ...{ vaults: onceIn(20), doors: onceIn(40) },
    ...{ kills: kill, leftovers: 1, cuts: Math.ceil(cut / 2), drops: Math.ceil(drop / 2) },
  }
}
