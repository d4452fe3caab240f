// Labels that are not part of the puzzle: a hint's numbered tiles, and the player's own while they look from above.
import type { Tile } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import type { Body } from '../../ports/dungeon-stage.js'
import { middleOf, type Arena } from './arena.js'
import type { Waypoint } from './hints.js'

const FLOOR_HEIGHT = 0.2
/** Over a boulder, and under a door's name. */
const RAISED_HEIGHT = 1.6
const SCALE = 2

interface Marked {
  readonly way: readonly Waypoint[]
  readonly waypointsPassed: number
  readonly player: Tile | undefined
}

export function marksOf(t: Translate, arena: Arena, { way, waypointsPassed, player }: Marked): Map<string, Body> {
  const label = (text: string, tile: Tile, isRaised: boolean): Body => ({
    look: { kind: 'label', text },
    at: middleOf(arena, tile, isRaised ? RAISED_HEIGHT : FLOOR_HEIGHT),
    scale: SCALE,
  })
  const numbers = way.map((tile, index) => [`way ${index}`, label(t.number(index + 1), tile, tile.isTaken)] as const)
  const marks = new Map<string, Body>(numbers.slice(waypointsPassed))
  return player ? marks.set('player', label(t('vaults.overview.you'), player, true)) : marks
}
