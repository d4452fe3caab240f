// How hard the mock soak is played.

/** Longer than anyone plays, so that a peace which has ended has been lost. */
export const LAIR_PEACE_HOURS = 1000

/** The campaign, with its acts close enough together for the three hours that each player has. */
export const SETTINGS = {
  preset: 'campaign',
  dread: {
    down: { unrescued: 'drag' },
    director: {
      acts: {
        watchedHours: 0.25,
        huntedHours: 0.75,
        nightmareHours: 2,
        peaceHours: 0.25,
        lairPeaceHours: LAIR_PEACE_HOURS,
      },
    },
  },
}

export const PACE = { secondsAtHome: 2 * 3600, secondsBelow: 60 }

export function mishapsOf({ minutes, players }) {
  const hours = minutes / 60
  return { kill: Math.max(2, Math.round(hours / 2)), cut: Math.ceil(hours), drop: Math.ceil((hours * players) / 80) }
}

/** The least that must happen. */
export function leastOf(size, playerHours) {
  const { kill, cut, drop } = mishapsOf(size)
  const onceIn = (hours) => Math.ceil(playerHours / hours)
  const aimed = Math.floor(kill / 40)
  // Nobody can be sent on a rescue, so most kills that wait for one wait in vain.
  const lucky = Math.floor(kill / 80)
  return {
    ...{ blocks: onceIn(0.005), spawns: onceIn(4), fakeOuts: onceIn(1), torches: onceIn(2), drags: onceIn(10) },
    ...{ visits: onceIn(4), monsters: onceIn(10), loots: onceIn(20), bankings: onceIn(20), rewards: onceIn(20) },
    ...{ variety: 1, vaults: onceIn(20), doors: onceIn(40) },
    ...{ dailies: onceIn(200), ranked: onceIn(20), practice: onceIn(50), hints: onceIn(200), undos: onceIn(200) },
    ...{ wares: onceIn(100), blessings: onceIn(200), guardians: onceIn(100), shortcuts: onceIn(100) },
    ...{ rescuers: onceIn(40), rescues: onceIn(100), lairWins: onceIn(100) },
    ...{ killsAtGuardian: aimed, killsAtLair: aimed, killsAtRescue: lucky, killsAtStars: aimed },
    ...{ kills: kill, leftovers: 1, cuts: Math.ceil(cut / 2), drops: Math.ceil(drop / 2) },
  }
}
