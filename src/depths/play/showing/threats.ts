import type { Point } from '../../../core/space.js'
import { isSameTile, tileKey } from '../../../grid/grid.js'
import { tilesApart, type PlayerView } from '../../rules/index.js'
import { pointAt, pointTowards } from '../layout.js'
import { Allowance } from './allowance.js'

/** Each mark is a command. These allow a whole sweep at once, and keep a fight with a crowd inside its budget. */
const MOST_AT_ONCE = 5
const MARK_MS = 400
/** How long a mark's flames last. */
const FLAMES_MS = 1250
/** In blocks. Someone who faces a monster cannot see their own feet, so their tile's flames rise between the two. */
const OWN_FLAMES = { ahead: 1.1, up: 0.6 }
const FLAMES_UP = 0.5

/** Chooses the tiles on which one player is shown that a blow is about to fall: theirs, and those a step away. */
export class ThreatMarks {
  private readonly burnsUntilMs = new Map<string, number>()
  private readonly allowance = new Allowance(MOST_AT_ONCE, MARK_MS)

  /** Where flames go for those that have none now, their own first. Their own is never left out. */
  due(view: PlayerView, nowMs: number): Point[] {
    for (const [key, untilMs] of this.burnsUntilMs) if (untilMs <= nowMs) this.burnsUntilMs.delete(key)
    return view.monsters
      .flatMap((monster) => monster.blow?.tiles.map((tile) => ({ tile, monster })) ?? [])
      .filter(({ tile }) => tilesApart(tile, view) <= 1)
      .sort((a, b) => tilesApart(a.tile, view) - tilesApart(b.tile, view))
      .flatMap(({ tile, monster }) => {
        if (this.burnsUntilMs.has(tileKey(tile))) return []
        if (!this.allowance.take(nowMs) && tilesApart(tile, view) > 0) return []
        this.burnsUntilMs.set(tileKey(tile), nowMs + FLAMES_MS)
        if (isSameTile(tile, view)) return pointTowards(view, monster, OWN_FLAMES.ahead, OWN_FLAMES.up)
        return pointAt({ level: view.level, ...tile }, [0, FLAMES_UP, 0])
      })
  }
}
