// A search cannot try every past. But time travel moves nobody, so whoever uses it must still walk to it, and onward.
import type { Content } from '../../../grid/content.js'
import { turnsTaken, type VaultGame } from '../game.js'
import { needs } from '../turn/goals.js'
import { held } from '../turn/inventory.js'
import type { Work } from '../work.js'
import { distancesIn, MAX_TARGETS } from './distances.js'
import { isDropped } from './obtainable.js'

/** No win that travels in time takes fewer turns. It is 0 for a game under way, whose past may hold anything. */
export function* fewestTurnsByTimeTravel(game: VaultGame, content: Content): Work<number> {
  const { board, player } = game
  if (turnsTaken(game) > 0 || held(player, 'time_turner') || isDropped(game, content, 'time_turner')) return 0
  const means = board.ofTypes(['time_turner', 'time_travelling_portal'])
  const distances = distancesIn(game, content)
  if (!distances || means.length > MAX_TARGETS) return 0
  const [exit] = needs(game.goal, 'exit') ? board.ofTypes(['exit']) : []
  yield* distances.chartAll(exit ? [...means, exit] : means)
  return Math.min(
    ...means.map((each) => distances.between(player.tile, each) + (exit ? distances.between(each, exit) : 0)),
  )
}
