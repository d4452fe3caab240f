// The Vaults, the players' file and a network's store all keep these, and must agree on how they are merged and scored.
import { z } from 'zod'

export const vaultBestSchema = z.object({
  vault: z.string(),
  /** Stands for the map as it was then. */
  layout: z.int(),
  turns: z.int().min(0),
  stars: z.int().min(0).max(3),
})

/** A player's best ranked win of one vault. */
export type VaultBest = Readonly<z.output<typeof vaultBestSchema>>

/** One for each vault and layout. The result is the same in whatever order they come. */
export function bestOfEach(wins: readonly VaultBest[]): VaultBest[] {
  const bests = new Map<string, VaultBest>()
  for (const { vault, layout, turns, stars } of wins) {
    const key = `${layout} ${vault}`
    const other = bests.get(key) ?? { turns, stars }
    bests.set(key, { vault, layout, turns: Math.min(turns, other.turns), stars: Math.max(stars, other.stars) })
  }
  return [...bests].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, best]) => best)
}

/** Marks a win behind a door in the Depths, which is known by its place and not by its vault. */
export const DOOR_PREFIX = 'door '

interface Wins {
  readonly solvedVaults?: readonly string[] | undefined
  readonly vaultBests?: readonly VaultBest[] | undefined
}

/** A player's stars, by vault: those of their best ranked win, or else one for any win from the menu. */
export function starsOfEach({ solvedVaults = [], vaultBests = [] }: Wins): Map<string, number> {
  const stars = new Map(solvedVaults.filter((key) => !key.startsWith(DOOR_PREFIX)).map((vault) => [vault, 1]))
  for (const best of vaultBests) stars.set(best.vault, Math.max(best.stars, stars.get(best.vault) ?? 0))
  return stars
}
