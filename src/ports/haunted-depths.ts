import type { Range } from '../core/dice.js'
import type { Point } from '../core/space.js'
import type { Terrain } from '../haunting/rules/terrain.js'
import type { DepthsSpot, Player } from './events.js'

/** Someone who stands in the Depths. */
export interface Delver {
  readonly level: number
  readonly isInHub: boolean
  /** It changes whenever they step or act. */
  readonly deeds: number
}

export interface DragOrder {
  /** How far from the hub they wake, by the shortest walk. */
  readonly steps: Range
  /** From 0 up to 1. It picks the place. */
  readonly roll: number
  /** The last thing asked before they are moved. They stay where they are if it says no. */
  readonly confirm: () => boolean
}

/** The Depths, as the haunting sees them. */
export interface HauntedDepths {
  /** Undefined for someone who is elsewhere, or on their way from one place to another. */
  delverOf(uuid: string): Delver | undefined
  /** How someone has come to be out of the maze that they were hunted in. */
  partingOf(uuid: string): 'dead' | 'in-hub' | 'escaped' | 'left'
  /** The part of a survey that Dread may walk on: one level's maze, less its hub. */
  confine(terrain: Terrain, level: number): Terrain
  /** Where a point of the dimension lies in the maze, in tiles and their fractions. */
  spotAt?(point: Point, level: number): DepthsSpot
  /** Dread has given its victim a sign of itself. From now until the encounter ends, leaving the Depths is fleeing. */
  revealHunt?(uuid: string): void
  /** A dungeon death, from which a Ring or an Egg can save them. */
  slay(uuid: string): void
  /** True once they are known to stand in the Depths. Otherwise they are where they were. */
  drag(victim: Player, order: DragOrder): Promise<boolean>
}
