// The shortest walk that takes in several treasures, in whichever order is best.
import type { Tile } from '../../../grid/grid.js'
import type { VaultEntity } from '../entities.js'
import type { VaultGame } from '../game.js'
import type { Distances } from './distances.js'

/** Each one more doubles the orders to weigh, so any others are left out of the walk. */
const MAX_STOPS = 8

/** Gives the steps from a game's player, over those of the treasures that are left, to `end`. All must be charted. */
export function treasureTour(
  distances: Distances,
  treasures: readonly VaultEntity[],
  end: Tile | undefined,
): (game: VaultGame) => number {
  const stops = treasures.slice(0, MAX_STOPS)
  /** The walk onward from each stop, by the stop and those still left. */
  const known = new Map<number, number>()

  /** `left` has a bit for each stop. */
  const walk = (from: Tile, left: number): number => {
    if (left === 0) return end ? distances.between(from, end) : 0
    let fewest = Infinity
    for (const [index, stop] of stops.entries()) {
      if ((left & (1 << index)) === 0) continue
      const key = left * MAX_STOPS + index
      const onward = known.get(key) ?? walk(stop, left & ~(1 << index))
      known.set(key, onward)
      fewest = Math.min(fewest, distances.between(from, stop) + onward)
    }
    return fewest
  }
  return ({ board, player }) =>
    walk(
      player.tile,
      stops.reduce((left, { id }, index) => (board.get(id) ? left | (1 << index) : left), 0),
    )
}
