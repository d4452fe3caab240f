// Dread's body as content: parts that hang on a skeleton, and where its joints are in each posture.
import type { Posture } from '../appearance.js'

/** In blocks: to the figure's own left, up, and forward. */
export type Triple = readonly [x: number, y: number, z: number]

/** In degrees. Pitch tips the top forward, yaw turns the front to its right, and roll tips the top to its right. */
export type Angles = readonly [pitch: number, yaw: number, roll: number]

/** The contents of world-data/body.json. */
export interface BodyModel {
  readonly limbs: readonly Limb[]
  readonly head: readonly HeadPart[]
  readonly postures: Readonly<Record<Posture, Stance>>
}

/** One item, stretched. A block is a box, and any other item is its picture, a sixteenth as thick. */
export interface Part {
  readonly item: string
  /** The light that it gives itself, from 0 to 15. Without this it is lit as the place is. */
  readonly light?: number | undefined
  /** It keeps its light when the rest of the face is dark. */
  readonly isMouth: boolean
  readonly turn: Angles
  /** The postures in which it is drawn. The default is all of them. */
  readonly postures?: readonly Posture[] | undefined
}

/** A part that reaches from one joint to another, with its top at `to`. */
export interface Limb extends Part {
  readonly from: string
  readonly to: string
  /** Where it starts and ends, as shares of the way between the joints. */
  readonly span: readonly [start: number, end: number]
  readonly width: number
  readonly depth: number
  /** Moves it off the line between the joints. */
  readonly shift: Triple
}

/** A part that is placed from the middle of the head. */
export interface HeadPart extends Part {
  readonly at: Triple
  readonly size: Triple
  /** How far it drops, and how much taller it grows, when the mouth is wide open. */
  readonly gapeDrop: number
  readonly gapeGrowth: number
}

export type Joints = Readonly<Record<string, Triple>>

export interface Stance {
  /** From the feet. `head` is the middle of the head. */
  readonly joints: Joints & { readonly head: Triple }
  /** The joints that are elsewhere at every other step, as it moves. */
  readonly stride?: Joints | undefined
  readonly headTurn: Angles
  /** How far its mouth is open, from 0 to 1. */
  readonly gape: number
  /** Whether its head follows its victim. */
  readonly watches: boolean
}
