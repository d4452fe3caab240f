// What the behaviours that are there to be seen have in common: where a player is looking, and where a face would be.
import { direction, footing, shifted, turnBetween, yawTowards } from '../../core/space.js'
import type { Cell, Point, Pose } from '../../core/space.js'
import { isClear, type Terrain } from './terrain.js'

/** Degrees to either side. The screen ends at 51 with the game's default field of view, and many play with a wider one. */
const OFF_SCREEN = 60

export const FACE_HEIGHT = { standing: 2.5, stooping: 1.6 } as const

/** One of the four ways to face along the grid. */
export interface Heading {
  readonly x: number
  readonly z: number
  readonly yaw: number
}

export const HEADINGS: readonly Heading[] = [
  { x: 0, z: 1, yaw: 0 },
  { x: -1, z: 0, yaw: 90 },
  { x: 0, z: -1, yaw: 180 },
  { x: 1, z: 0, yaw: -90 },
]

export function ahead(point: Point, { x, z }: Pick<Heading, 'x' | 'z'>, blocks = 1, up = 0): Point {
  return shifted(point, x * blocks, up, z * blocks)
}

/** How far a player would have to turn to face a point, from 0 to 180 degrees. */
export function turnTo(player: Pose, point: Point): number {
  return turnBetween(player.yaw, yawTowards(player.position, point))
}

export function isOnScreen(player: Pose, point: Point): boolean {
  return turnTo(player, point) < OFF_SCREEN
}

/** The face of a figure that stands as tall as the ceiling lets it. */
export function uprightFace(terrain: Terrain, cell: Cell): Point {
  const posture = isClear(terrain, shifted(cell, 0, 2, 0)) ? 'standing' : 'stooping'
  return shifted(footing(cell), 0, FACE_HEIGHT[posture], 0)
}

/** The offset for a sound that comes from behind someone's head. */
export function behindHead(yaw: number, blocks: number): Point {
  return ahead({ x: 0, y: FACE_HEIGHT.stooping, z: 0 }, direction(yaw), -blocks)
}

/**
 * The one with the highest score that passes, and the first of equals. The test is the costly part, so it is tried on
 * the best first.
 */
export function bestOf<Choice>(
  choices: readonly Choice[],
  score: (choice: Choice) => number,
  passes: (choice: Choice) => boolean = () => true,
): Choice | undefined {
  const scored = choices.map((choice) => ({ choice, score: score(choice) }))
  return scored.sort((a, b) => b.score - a.score).find(({ choice }) => passes(choice))?.choice
}
