import type { Tile } from '../../../grid/grid.js'
import { tilesApart, type PlayerView } from '../../rules/index.js'

/** Each mark is a command. These allow a whole sweep at once, and keep a fight with a crowd inside its budget. */
const MOST_AT_ONCE = 5
const MARK_MS = 300

/** Chooses the tiles on which one player is shown that a blow is about to fall: theirs, and those a step away. */
export class ThreatMarks {
  private marked = new Set<string>()
  private spentUntilMs = 0

  /** Those that are not yet marked, their own first. A mark's flames last about as long as the blow takes. */
  due(view: PlayerView, nowMs: number): Tile[] {
    const threats = view.monsters
      .flatMap(({ blow }) => blow?.tiles.map((tile) => ({ tile, key: `${tile.x},${tile.y},${blow.landsAtMs}` })) ?? [])
      .filter(({ tile }) => tilesApart(tile, view) <= 1)
      .sort((a, b) => tilesApart(a.tile, view) - tilesApart(b.tile, view))
    this.marked = new Set(threats.map(({ key }) => key).filter((key) => this.marked.has(key)))
    this.spentUntilMs = Math.max(this.spentUntilMs, nowMs)
    return threats.flatMap(({ tile, key }) => {
      if (this.marked.has(key) || this.spentUntilMs - nowMs >= MOST_AT_ONCE * MARK_MS) return []
      this.marked.add(key)
      this.spentUntilMs += MARK_MS
      return tile
    })
  }
}
