import type { Tile } from '../../grid/grid.js'
import type { MapType, Traits } from './entities.js'
import type { ScriptStep } from './steps.js'

export const GOAL_NAMES = ['exit', 'enemies', 'boulders', 'treasure'] as const
export const GOAL_GROUPS = ['AND', 'OR'] as const
export type GoalName = (typeof GOAL_NAMES)[number]

export type Goal =
  { readonly goal: GoalName } | { readonly goal: (typeof GOAL_GROUPS)[number]; readonly subgoals: readonly Goal[] }

export interface MapEntity extends Tile, Traits {
  readonly type: MapType
}

/** A vault before anyone has played it. */
export interface VaultMap {
  readonly title?: string
  readonly hint?: string
  /** Where the player starts. */
  readonly entry: Tile
  readonly entities: readonly MapEntity[]
  /** Without one it is free play. */
  readonly goal?: Goal
  /** Whether spiders, mercenaries and hydras appear with time. Spawners work either way. */
  readonly spawns: boolean
  /** Whether enemies drop things, as they do by default. A lucky drop can undo a designed puzzle. */
  readonly drops?: boolean
  /** More entities, in hard mode only. */
  readonly hardEntities?: readonly MapEntity[]
  /** The best win that its author knows, in standard mode with the default seed. */
  readonly solution?: readonly ScriptStep[]
  /** For hints in hard mode, where `solution` does not win there. */
  readonly hardSolution?: readonly ScriptStep[]
}

export const MAP_LIMITS = {
  entities: 120_000,
  cellsAcross: 1024,
  goalDepth: 64,
  coordinate: 1_000_000_000,
  movementFactor: 1_000_000,
} as const

export const DEFAULT_MOVEMENT_FACTOR = 2

/** Each portal's partner. Those of one colour pair off in the order given, so an odd one out has none. */
export function pairPortals<Portal extends Traits>(portals: readonly Portal[]): Map<Portal, Portal> {
  const partners = new Map<Portal, Portal>()
  const waiting = new Map<string | undefined, Portal>()
  for (const portal of portals) {
    const partner = waiting.get(portal.colour)
    if (partner) {
      partners.set(portal, partner).set(partner, portal)
      waiting.delete(portal.colour)
    } else {
      waiting.set(portal.colour, portal)
    }
  }
  return partners
}
