// Steps between tiles if only walls were in the way, which no real walk can beat.
import type { Content } from '../../../grid/content.js'
import { DIRECTIONS, OPPOSITES, stepFrom, type Tile } from '../../../grid/grid.js'
import type { Board } from '../board/board.js'
import { grown, heightOf, indexIn, nearestInside, stepsOutside, widthOf, type TileBox } from '../board/box.js'
import type { VaultGame } from '../game.js'
import type { Work } from '../work.js'
import { isObtainable } from './obtainable.js'

/** Each target needs a chart of the whole map, so there are only so many of a kind, and none on a larger map. */
export const MAX_TARGETS = 12
const MAX_TILES = 128 * 128

/** Those that hold in every game that follows this one. Undefined on a map that is too large to chart. */
export function distancesIn(game: VaultGame, content: Content): Distances | undefined {
  const { board } = game
  if (widthOf(board.bounds) * heightOf(board.bounds) > MAX_TILES) return undefined
  return new Distances(board, isObtainable(game, content, 'bomb') ? [] : board.ofTypes(['wall']))
}

export class Distances {
  private readonly box: TileBox
  private readonly walls: ReadonlySet<number>
  /** The portals that come out at each tile. Where two share a tile, one leads there and not back. */
  private readonly entrances = new Map<number, Tile[]>()
  /** By the index of the tile that each leads to. */
  private readonly charts = new Map<number, Float32Array>()

  constructor(
    private readonly board: Board,
    walls: readonly Tile[],
  ) {
    this.box = grown(board.bounds, 1)
    this.walls = new Set(walls.map((wall) => indexIn(this.box, wall)))
    for (const portal of board.ofTypes(['portal'])) {
      const far = board.farPortal(portal)
      if (!far) continue
      const key = board.terrain.keyOf(far)
      this.entrances.set(key, [...(this.entrances.get(key) ?? []), portal])
    }
  }

  /** Makes these tiles of the map ready to be asked about. */
  *chartAll(targets: readonly Tile[]): Work<void> {
    for (const target of targets) {
      this.chart(target)
      yield
    }
  }

  /** `to` has been charted. Infinite if walls shut it off. */
  between(from: Tile, to: Tile): number {
    const { box, charts } = this
    return charts.get(indexIn(box, to))?.[indexIn(box, nearestInside(box, from))] ?? 0
  }

  private chart(to: Tile): void {
    const { box, board, walls, entrances } = this
    const steps = new Float32Array(widthOf(box) * heightOf(box)).fill(Infinity)
    this.charts.set(indexIn(box, to), steps)
    steps[indexIn(box, to)] = 0
    const reached = [{ tile: to, count: 0 }]
    for (const { tile, count } of reached) {
      for (const direction of DIRECTIONS) {
        const behind = stepFrom(tile, OPPOSITES[direction])
        const portals = entrances.get(board.terrain.keyOf(behind)) ?? []
        for (const from of [behind, ...portals.map((portal) => stepFrom(portal, OPPOSITES[direction]))]) {
          if (stepsOutside(box, from) > 0 || steps[indexIn(box, from)] !== Infinity) continue
          steps[indexIn(box, from)] = count + 1
          // Someone can walk out of a wall, but not into one.
          if (!walls.has(indexIn(box, from))) reached.push({ tile: from, count: count + 1 })
        }
      }
    }
  }
}
