import type { Shape } from './shapes.js'

/** One of several, each as likely as its weight. */
export interface Choice {
  readonly weight: number
  readonly shape: Shape
}

/**
 * A room's furniture stands where four of its tiles meet, so the tiles themselves and the ways between their middles
 * stay free. Below head height it reaches out only as a step or a seat.
 */
export interface RoomDesign {
  readonly floor: string
  /** Added to each tile. */
  readonly tile: Shape
  /** Over the edges between its tiles: those that run from west to east, and the others. */
  readonly spans: readonly [Shape, Shape]
  readonly centrepiece: Shape
  /** At every other meeting of tiles. */
  readonly furniture: Shape
}

/**
 * How a region looks. Nothing in it may burn, fall, melt, spread, hurt or be usable. The only things that may hang on
 * another block are those of `ATTACHMENTS`. test/depths/play/pieces.test.ts holds every design to this.
 */
export interface RegionDesign {
  readonly wall: string
  readonly floor: string
  readonly ceiling: string
  /** The stone whose stairs curve from the walls into the ceiling. */
  readonly vaulting: string
  readonly doorFrame: string
  /** The light between the lamps, so that the way is dim there and not black. */
  readonly gloom: number
  /** Added to every wall, and then one of the features. The middle block at height 2 stays whole, for a torch. */
  readonly courses: Shape
  readonly features: readonly Choice[]
  /** Where walls meet. Whole blocks only. */
  readonly post: Shape
  /** Across a corridor, above head height. */
  readonly arch: Shape
  /** Added to a corridor's tile. */
  readonly pavings: readonly Choice[]
  /** The floor of a tile that holds the region's hazard. Nothing else in the region has its colour. */
  readonly hazard: Shape
  readonly lamp: Shape
  /** High on a tile's north wall. */
  readonly ornament: Shape
  readonly rooms: readonly RoomDesign[]
}
