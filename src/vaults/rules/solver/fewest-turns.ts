// The walking that a goal still needs. It steers a search, and never overrates what is left.
import type { Content } from '../../../grid/content.js'
import type { Tile } from '../../../grid/grid.js'
import type { VaultEntity } from '../entities.js'
import type { VaultGame } from '../game.js'
import type { Goal, GoalName } from '../map.js'
import type { Work } from '../work.js'
import { distancesIn, MAX_TARGETS } from './distances.js'
import { canTravelInTime, isObtainable } from './obtainable.js'
import { treasureTour } from './treasure-tour.js'

/** Gives the fewest turns that a win could take from any game that follows the first. It is infinite if none can. */
export function* fewestTurnsTest(first: VaultGame, content: Content): Work<(game: VaultGame) => number> {
  const { goal, board } = first
  const distances = distancesIn(first, content)
  if (!goal || !distances) return () => 0
  // A bomb meets a goal from afar by destroying what it counts. A rewind moves boulders from afar.
  const hasBombs = isObtainable(first, content, 'bomb')
  const some = (type: VaultEntity['type']): VaultEntity[] =>
    hasBombs ? [] : board.ofTypes([type]).slice(0, MAX_TARGETS)
  const [exit] = board.ofTypes(['exit'])
  const targets = {
    treasure: some('treasure'),
    enemies: some('zombie_toast_spawner'),
    boulders: canTravelInTime(first, content) ? [] : some('switch'),
  }
  yield* distances.chartAll([...Object.values(targets).flat(), ...board.ofTypes(['exit'])])
  const tour = treasureTour(distances, targets.treasure, undefined)
  const tourToExit = treasureTour(distances, targets.treasure, exit)

  const visiting = (game: VaultGame, name: GoalName, endsAt: Tile | undefined): number => {
    if (name === 'exit') return exit ? distances.between(game.player.tile, exit) : 0
    if (name === 'treasure') return endsAt ? tourToExit(game) : tour(game)
    // A switch or a spawner is dealt with from the next tile.
    let turns = 0
    for (const target of targets[name]) {
      if (name === 'boulders' ? game.board.terrain.hasBoulder(target) : !game.board.get(target.id)) continue
      const onward = endsAt ? Math.max(0, distances.between(target, endsAt) - 1) : 0
      turns = Math.max(turns, Math.max(0, distances.between(game.player.tile, target) - 1) + onward)
    }
    return turns
  }
  const meeting = (game: VaultGame, part: Goal, endsAt: Tile | undefined): number => {
    if (!('subgoals' in part)) return visiting(game, part.goal, endsAt)
    const end = part.goal === 'AND' && part.subgoals.some((each) => each.goal === 'exit') ? exit : endsAt
    const turns = part.subgoals.map((each) => meeting(game, each, end))
    return part.goal === 'AND'
      ? turns.reduce((a, b) => Math.max(a, b), 0)
      : turns.reduce((a, b) => Math.min(a, b), Infinity)
  }
  return (game) => meeting(game, goal, undefined)
}
