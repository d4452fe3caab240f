// Most pushes in a boulder puzzle lose it. Seeing that at once spares a search all that could follow.
import type { Content } from '../../../grid/content.js'
import { DIRECTIONS, stepFrom, tileKey, type Tile } from '../../../grid/grid.js'
import { stepsOutside } from '../board/box.js'
import type { VaultGame } from '../game.js'
import { needs } from '../turn/goals.js'
import { canTravelInTime, isObtainable } from './obtainable.js'

/** Gives a test of whether too few boulders can still reach a switch. It is never true of a game that can be won. */
export function strandingTest(first: VaultGame, content: Content): (game: VaultGame) => boolean {
  const canBeMended = canTravelInTime(first, content) || isObtainable(first, content, 'bomb')
  if (!needs(first.goal, 'boulders') || canBeMended) return () => false
  const switches = first.board.ofTypes(['switch'])
  const needed = new Set(switches.map(tileKey)).size
  const useful = usefulTiles(first, switches)
  if (!useful) return () => false
  return ({ board }) => board.ofTypes(['boulder']).filter((tile) => useful.has(tileKey(tile))).length < needed
}

/** Where a boulder could be pushed to a switch from, if only walls were in the way. Undefined on an open map. */
function usefulTiles({ board, player }: VaultGame, switches: readonly Tile[]): Set<string> | undefined {
  const walls = new Set(board.ofTypes(['wall']).map(tileKey))
  // A player who starts in a wall can push from there.
  walls.delete(tileKey(player.tile))
  const useful = new Map(switches.map((tile) => [tileKey(tile), tile]))
  for (const tile of useful.values()) {
    if (stepsOutside(board.bounds, tile) > 0) return undefined
    for (const direction of DIRECTIONS) {
      const from = stepFrom(tile, direction)
      if (!walls.has(tileKey(from)) && !walls.has(tileKey(stepFrom(from, direction)))) useful.set(tileKey(from), from)
    }
  }
  return new Set(useful.keys())
}
