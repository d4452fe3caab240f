// Ladders and chutes go straight down. They are placed before the walls, so a level never needs another one carved.
import { seededDice, wholeNumberIn, type Dice } from '../../../core/dice.js'
import { isSameTile, type Tile } from '../../../grid/grid.js'
import { chunkKey, chunkStart, CHUNK_TILES, HUB, isWithin, type ChunkAt, type MazeSpot } from '../places.js'
import type { Plan } from '../state.js'

/** One end of a ladder or chute. A `landing` is the foot of a chute, and cannot be climbed. */
export interface Connector extends MazeSpot {
  readonly kind: 'ladder' | 'chute' | 'landing'
  /** The level of its other end. */
  readonly toLevel: number
  /** From 0 up to 1: how well a chute is hidden, among those of its level. */
  readonly concealment: number
}

export function connectorsOf(plan: Plan, at: ChunkAt): Connector[] {
  const ends = descentsFrom(plan, at)
  for (let level = Math.max(1, at.level - plan.chuteLevels.max); level < at.level; level++) {
    for (const top of descentsFrom(plan, { ...at, level }).filter(({ toLevel }) => toLevel === at.level)) {
      ends.push(connector(top.kind === 'chute' ? 'landing' : 'ladder', at.level, top, level))
    }
  }
  return ends
}

/**
 * Ladders have the even rows and chutes the odd, and levels take turns at the columns. So no two ends share a tile,
 * nobody lands on another chute, and no two chutes touch.
 */
function descentsFrom(plan: Plan, at: ChunkAt): Connector[] {
  const { level } = at
  if (level >= plan.levels) return []
  const dice = seededDice(plan.seed, `connectors/${chunkKey(at)}`)
  const ladders = scattered(plan, at, dice, plan.ladders, (x, y) => y % 2 === 0 && x % 2 === level % 2)
  const chutes = scattered(plan, at, dice, plan.chutes, (x, y) => y % 2 === 1 && x % 4 === level % 4)
  return [
    ...ladders.map((tile) => connector('ladder', level, tile, level + 1)),
    ...chutes.map((tile) => {
      const toLevel = Math.min(plan.levels, level + wholeNumberIn(plan.chuteLevels, dice.roll('drop')))
      return connector('chute', level, tile, toLevel, dice.roll('concealment'))
    }),
  ]
}

function scattered(
  plan: Plan,
  at: ChunkAt,
  dice: Dice,
  count: number,
  fits: (x: number, y: number) => boolean,
): Tile[] {
  const offBorder = { min: 1, max: CHUNK_TILES - 2 }
  const tiles: Tile[] = []
  while (tiles.length < count) {
    const x = wholeNumberIn(offBorder, dice.roll('x'))
    const y = wholeNumberIn(offBorder, dice.roll('y'))
    if (!fits(x, y)) continue
    const tile = { x: chunkStart(at.x) + x, y: chunkStart(at.y) + y }
    if (!isWithin(tile, HUB, plan.hubClearance) && !tiles.some((other) => isSameTile(other, tile))) tiles.push(tile)
  }
  return tiles
}

function connector(
  kind: Connector['kind'],
  level: number,
  { x, y }: Tile,
  toLevel: number,
  concealment = 0,
): Connector {
  return { level, x, y, kind, toLevel, concealment }
}
