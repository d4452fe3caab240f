import type { Posture } from '../appearance.js'
import type { BodyModel, Triple } from './body.js'
import { rotated, rotationBy, type Rotation } from './rotation.js'

/** From the middle of the foremost part, in blocks. It clears an item's picture, which is flat. */
const CLEARANCE = 0.015

export interface FacePlane {
  /** From the feet. */
  readonly centre: Triple
  readonly rotation: Rotation
  readonly height: number
}

/** Where a picture must hang to cover the parts of the head that give light. Undefined if none does. */
export function facePlane({ head, postures }: BodyModel, posture: Posture): FacePlane | undefined {
  const { joints, headTurn, gape } = postures[posture]
  const drawn = head.filter((part) => part.postures?.includes(posture) ?? true)
  const edges = drawn
    .filter(({ light = 0 }) => light > 0)
    .flatMap(({ at, size, gapeDrop, gapeGrowth }) =>
      [-0.5, 0.5].map((side) => at[1] - gape * gapeDrop + side * (size[1] + gape * gapeGrowth)),
    )
  if (edges.length === 0) return undefined

  const top = Math.max(...edges)
  const bottom = Math.min(...edges)
  const front = Math.max(...drawn.map(({ at }) => at[2])) + CLEARANCE
  const rotation = rotationBy(headTurn)
  const [x, y, z] = rotated([0, (top + bottom) / 2, front], rotation)
  return { centre: [joints.head[0] + x, joints.head[1] + y, joints.head[2] + z], rotation, height: top - bottom }
}
