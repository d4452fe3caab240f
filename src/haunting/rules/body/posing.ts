import type { Face, Posture } from '../appearance.js'
import type { BodyModel, HeadPart, Joints, Limb, Part, Stance, Triple } from './body.js'
import { combined, rotated, rotationAlong, rotationBy, type Rotation } from './rotation.js'

/** Takes a cube one block wide, centred on the figure's feet, to where a part is. */
export interface Transformation {
  readonly translation: Triple
  readonly rotation: Rotation
  readonly scale: Triple
}

export interface PosedPart extends Transformation {
  readonly part: Part
  readonly isHead: boolean
  readonly isDrawn: boolean
}

/** Every part of a body, the limbs first, in the same order whatever the posture. */
export function posed({ limbs, head, postures }: BodyModel, posture: Posture, isStriding = false): PosedPart[] {
  const stance = postures[posture]
  const joints = { ...stance.joints, ...(isStriding ? stance.stride : {}) }
  return [
    ...limbs.map((part) => ({ part, isHead: false, ...poseLimb(part, joints) })),
    ...head.map((part) => ({ part, isHead: true, ...poseHeadPart(part, stance, joints.head) })),
  ].map((pose) => ({ ...pose, isDrawn: pose.part.postures?.includes(posture) ?? true }))
}

/** Undefined for a part that is lit as the place is. */
export function lightOf({ light, isMouth }: Part, face: Face): number | undefined {
  const isLit = face === 'whole' || (face === 'mouth' && isMouth)
  return isLit || light === undefined ? light : 0
}

function poseLimb(limb: Limb, joints: Joints): Transformation {
  const from = joints[limb.from] ?? [0, 0, 0]
  const line = minus(joints[limb.to] ?? from, from)
  const length = Math.hypot(...line)
  const [start, end] = limb.span
  const along = rotationAlong(line)
  const middle = plus(limb.shift, [0, (length * (start + end)) / 2, 0])
  return {
    translation: plus(from, rotated(middle, along)),
    rotation: combined(along, rotationBy(limb.turn)),
    scale: [limb.width, length * (end - start), limb.depth],
  }
}

function poseHeadPart(part: HeadPart, { headTurn, gape }: Stance, middle: Triple): Transformation {
  const turn = rotationBy(headTurn)
  const at = plus(part.at, [0, -gape * part.gapeDrop, 0])
  return {
    translation: plus(middle, rotated(at, turn)),
    rotation: combined(turn, rotationBy(part.turn)),
    scale: plus(part.size, [0, gape * part.gapeGrowth, 0]),
  }
}

function plus(a: Triple, b: Triple): Triple {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

function minus(a: Triple, b: Triple): Triple {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}
