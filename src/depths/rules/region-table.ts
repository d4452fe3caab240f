// The five regions of the Depths, and where in a maze their hazards lie. None of it is saved: it follows from the seed.
import { seededDice } from '../../core/dice.js'
import type { Maze } from './maze/maze.js'
import { HUB, isWithin, spotKey, type MazeSpot } from './places.js'

export const LEVELS_A_REGION = 10

export const REGIONS = [
  /** Mould poisons whoever lingers on it. */
  { id: 'cellars', fromLevel: 1, hazard: 'mould' },
  /** Loose bones rattle underfoot, and bring the monsters. */
  { id: 'catacombs', fromLevel: 11, hazard: 'looseBones' },
  /** Rime freezes whoever lingers on it to the floor. */
  { id: 'deepHalls', fromLevel: 21, hazard: 'rime' },
  /** Embers burn whoever lingers on them. */
  { id: 'furnaces', fromLevel: 31, hazard: 'embers' },
  /** A rift curses whoever lingers on it. */
  { id: 'abyss', fromLevel: 41, hazard: 'rift' },
] as const

export type DepthsRegion = (typeof REGIONS)[number]
export type RegionId = DepthsRegion['id']
export type Hazard = DepthsRegion['hazard']

/** The share of a level's tiles that hold its hazard. */
const HAZARD_SHARE = 0.06

/** Levels past 50 belong to the last region. */
export function regionAt(level: number): DepthsRegion {
  return REGIONS.findLast(({ fromLevel }) => fromLevel <= level) ?? REGIONS[0]
}

/** Hazards are in plain sight and lie flat, so all can be crossed. None is near a hub, or at a ladder, chute or vault. */
export function hazardAt(maze: Maze, spot: MazeSpot): Hazard | undefined {
  const { seed, hubClearance } = maze.plan
  if (seededDice(seed, `hazard/${spotKey(spot)}`).roll('hazard') >= HAZARD_SHARE) return undefined
  if (isWithin(spot, HUB, hubClearance) || maze.connectorAt(spot) || maze.vaultDoorAt(spot)) return undefined
  return regionAt(spot.level).hazard
}
