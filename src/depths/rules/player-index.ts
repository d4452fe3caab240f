// Every monster and every spawn asks who is near, so in a large crowd they must not each go through all of it.
import { isInCircle } from './places.js'
import type { DepthsPlayer } from './state.js'

/** About as far as a monster sees, so that a search takes in few squares and few players. */
const SQUARE_TILES = 8

interface OccupiedTile {
  readonly x: number
  readonly y: number
  readonly players: DepthsPlayer[]
}

/** The players of one level, by the tile on which they stood when they were added. */
export class PlayerIndex {
  private readonly squares = new Map<number, OccupiedTile[]>()

  add(player: DepthsPlayer): void {
    const { x, y } = player
    const key = keyOf(squareOf(x), squareOf(y))
    let tiles = this.squares.get(key)
    if (!tiles) this.squares.set(key, (tiles = []))
    const tile = tiles.find((each) => each.x === x && each.y === y)
    if (tile) tile.players.push(player)
    else tiles.push({ x, y, players: [player] })
  }

  within(x: number, y: number, radius: number): DepthsPlayer[] {
    const found: DepthsPlayer[] = []
    this.someTileWithin(x, y, radius, ({ players }) => {
      for (const player of players) found.push(player)
      return false
    })
    return found
  }

  /** Tries each tile once, however many stand on it, and stops at the first that passes. */
  someTileWithin(x: number, y: number, radius: number, passes: (tile: OccupiedTile) => boolean): boolean {
    const right = squareOf(x + radius)
    const bottom = squareOf(y + radius)
    for (let row = squareOf(y - radius); row <= bottom; row++) {
      for (let column = squareOf(x - radius); column <= right; column++) {
        const tiles = this.squares.get(keyOf(column, row))
        if (!tiles) continue
        for (const tile of tiles) if (isInCircle(tile.x - x, tile.y - y, radius) && passes(tile)) return true
      }
    }
    return false
  }
}

function squareOf(coordinate: number): number {
  return Math.floor(coordinate / SQUARE_TILES)
}

/** Squares that are very far apart may share a key, which does no harm, since each tile's distance is checked. */
function keyOf(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff)
}
