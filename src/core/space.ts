export interface Point {
  readonly x: number
  readonly y: number
  readonly z: number
}

/** A block's position: a point in whole numbers. */
export type Cell = Point

export interface Place {
  /** A namespaced id, such as `minecraft:overworld`. */
  readonly dimension: string
  readonly position: Point
}

/** Where a player's feet are and where they look, in the game's degrees: yaw 0 is south, 90 west; pitch 90 is down. */
export interface Pose extends Place {
  readonly yaw: number
  readonly pitch: number
}

export type Facing = Pick<Pose, 'yaw' | 'pitch'>

export const OVERWORLD = 'minecraft:overworld'

const RADIANS = Math.PI / 180

export function shifted(point: Point, x: number, y: number, z: number): Point {
  return { x: point.x + x, y: point.y + y, z: point.z + z }
}

export function offsetTo(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z }
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)
}

export function groundDistance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.z - b.z)
}

export function cellOf({ x, y, z }: Point): Cell {
  return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) }
}

export function cellKey({ x, y, z }: Cell): string {
  return `${x},${y},${z}`
}

/** Where the feet are of someone standing in the middle of a cell. */
export function footing(cell: Cell): Point {
  return shifted(cell, 0.5, 0, 0.5)
}

/** The vector, one block long, along which someone with this yaw and pitch is looking. */
export function direction(yaw: number, pitch = 0): Point {
  const level = Math.cos(pitch * RADIANS)
  return { x: -Math.sin(yaw * RADIANS) * level, y: -Math.sin(pitch * RADIANS), z: Math.cos(yaw * RADIANS) * level }
}

export function yawTowards(from: Point, to: Point): number {
  return Math.atan2(from.x - to.x, to.z - from.z) / RADIANS
}

/** The smaller turn between two yaws, from 0 to 180 degrees. */
export function turnBetween(a: number, b: number): number {
  const turn = Math.abs(a - b) % 360
  return Math.min(turn, 360 - turn)
}
