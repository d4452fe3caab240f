import { tileKey, type Tile } from '../../../grid/grid.js'
import { tilesApart, type PlayerView } from '../../rules/index.js'
import { Allowance } from './allowance.js'

/** Each mark is a command. These allow a whole sweep at once, and keep a fight with a crowd inside its budget. */
const MOST_AT_ONCE = 5
const MARK_MS = 400
/** How long a mark's flames last. */
const FLAMES_MS = 1250

/** Chooses the tiles on which one player is shown that a blow is about to fall: theirs, and those a step away. */
export class ThreatMarks {
  private readonly burnsUntilMs = new Map<string, number>()
  private readonly allowance = new Allowance(MOST_AT_ONCE, MARK_MS)

  /** Those that have no flames now, their own first. Their own is never left out. */
  due(view: PlayerView, nowMs: number): Tile[] {
    for (const [key, untilMs] of this.burnsUntilMs) if (untilMs <= nowMs) this.burnsUntilMs.delete(key)
    return view.monsters
      .flatMap(({ blow }) => blow?.tiles ?? [])
      .filter((tile) => tilesApart(tile, view) <= 1)
      .sort((a, b) => tilesApart(a, view) - tilesApart(b, view))
      .flatMap((tile) => {
        if (this.burnsUntilMs.has(tileKey(tile))) return []
        if (!this.allowance.take(nowMs) && tilesApart(tile, view) > 0) return []
        this.burnsUntilMs.set(tileKey(tile), nowMs + FLAMES_MS)
        return tile
      })
  }
}
