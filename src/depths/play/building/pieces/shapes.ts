// The words in which pieces are drawn. Everything is measured from a piece's own middle, at the height of the feet.
import { TOP, type Offset } from '../../layout.js'

export interface Fill {
  readonly block: string
  readonly from: Offset
  readonly to: Offset
  readonly replacing?: string
}

/** Its fills are made in order. */
export type Shape = readonly Fill[]

const COMPASS = ['north', 'east', 'south', 'west']

export function fill(block: string, from: Offset, to: Offset = from): Fill {
  return { block, from, to }
}

export function column(block: string, bottom = 0, top = bottom): Fill {
  return fill(block, [0, bottom, 0], [0, top, 0])
}

/** The whole length of an edge. Edges are drawn running from west to east. */
export function course(block: string, bottom: number, top = bottom): Fill {
  return fill(block, [-1, bottom, 0], [1, top, 0])
}

/** The whole of a tile, at one height. */
export function square(block: string, up: number): Fill {
  return fill(block, [-1, up, -1], [1, up, 1])
}

/** The middle, and the four blocks beside it. */
export function cross(block: string, up: number): Shape {
  return [course(block, up), fill(block, [0, up, -1], [0, up, 1])]
}

/** An invisible lamp, from 1 to 15. */
export function glow(level: number, up = 2): Fill {
  return column(`light[level=${level}]`, up)
}

/** An upside-down stair of that stone, with its back to the west. */
export function corbel(stone: string, east: number, up = TOP): Fill {
  return fill(`${stone}_stairs[facing=west,half=top]`, [east, up, 0])
}

/** A recess in the south face of a wall. The stairs' backs keep the wall shut. */
export function niche(stone: string, west = 0, east = west): Shape {
  return ['bottom', 'top'].map((half, up) =>
    fill(`${stone}_stairs[facing=north,half=${half}]`, [west, up, 0], [east, up, 0]),
  )
}

/** The shape, and the same again facing the other way. */
export function twice(...shape: Shape): Shape {
  return [...shape, ...turned(shape, 2)]
}

export function allRound(...shape: Shape): Shape {
  return twice(...shape, ...turned(shape, 1))
}

/** Clockwise as seen from above, so that one quarter takes north to east. */
export function turned(shape: Shape, quarters: number): Shape {
  if (quarters === 0) return shape
  const turn = ([east, up, south]: Offset): Offset => [0 - south, up, east]
  const once = shape.map((each) => ({
    ...each,
    from: turn(each.from),
    to: turn(each.to),
    block: each.block
      .replace(/\b(north|east|south|west)\b/g, (side) => COMPASS[(COMPASS.indexOf(side) + 1) % 4] ?? side)
      .replace(/axis=([xz])/, (_, axis) => `axis=${axis === 'x' ? 'z' : 'x'}`),
  }))
  return turned(once, quarters - 1)
}
