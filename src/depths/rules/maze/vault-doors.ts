// Vault doors are placed after the walls, with dice of their own, so they change nothing else in a seed's maze.
import { seededDice, wholeNumberIn } from '../../../core/dice.js'
import { DIRECTIONS, isSameTile, type Direction, type Tile } from '../../../grid/grid.js'
import { costsFrom } from '../../../grid/paths.js'
import { chunkKey, HUB, isInHub, isWithin, type ChunkAt, type MazeSpot } from '../places.js'
import type { Plan } from '../state.js'
import { cellNumber, CELLS, DOOR, OPEN, sideAt, sideOf, tileOfCell, WALL, type Sides } from './cells.js'
import type { Connector } from './connectors.js'

export interface VaultDoor extends MazeSpot {
  /** The wall of its tile that it is set in. Only in a maze with next to no walls does one stand free. */
  readonly wall: Direction | undefined
  /** From 0 up to 1: where its vault comes among them all, from the gentlest on. */
  readonly hardness: number
}

/** The longest walk from an altar to the door by its hub, past no lock and over no chute. */
export const STEPS_TO_HUB_DOOR = 12
const DOORS_A_CHUNK = 2
/** A door away from the hub is as hard as the hub's door this many levels further down. */
const LEVELS_HARDER = { min: 0, max: 3 }
const TRIES = 64

export function vaultDoorsOf(plan: Plan, at: ChunkAt, sides: Sides, connectors: readonly Connector[]): VaultDoor[] {
  const dice = seededDice(plan.seed, `vault-doors/${chunkKey(at)}`)
  const anyOf = <Each>(list: readonly Each[]): Each | undefined => list[Math.floor(dice.roll('choice') * list.length)]
  const wallsOf = (tile: Tile): Direction[] =>
    DIRECTIONS.filter((direction) => sideAt(sides, cellNumber(tile), sideOf(direction)) === WALL)
  const doors: VaultDoor[] = []
  const isFree = (tile: Tile): boolean =>
    !isInHub(tile) && ![...connectors, ...doors].some((other) => isSameTile(other, tile))
  const isWalled = (tile: Tile): boolean => wallsOf(tile).length > 0
  const isClearOfHub = (tile: Tile): boolean => !isWithin(tile, HUB, plan.hubClearance)
  const place = ({ x, y }: Tile, levelsHarder: number): void => {
    // The square root makes the hardness rise fastest on the upper levels, where most of the play is.
    const hardness = Math.sqrt(Math.min(at.level - 1 + levelsHarder, plan.levels - 1) / plan.levels)
    doors.push({ level: at.level, x, y, wall: anyOf(wallsOf({ x, y })), hardness })
  }

  if (at.x === 0 && at.y === 0) {
    const near = tilesNearHub(at, sides, connectors).filter(isFree)
    const walled = near.filter(isWalled)
    const tile = anyOf(walled.filter(isClearOfHub)) ?? anyOf(walled) ?? anyOf(near)
    if (tile) place(tile, 0)
  }
  for (let tries = 0; doors.length < DOORS_A_CHUNK && tries < TRIES; tries++) {
    const tile = tileOfCell(at, Math.floor(dice.roll('tile') * CELLS))
    if (isFree(tile) && isWalled(tile) && isClearOfHub(tile)) place(tile, wholeNumberIn(LEVELS_HARDER, dice.roll('by')))
  }
  return doors
}

/** The hub is in the middle of its chunk, so no such walk leaves it. */
function tilesNearHub(at: ChunkAt, sides: Sides, connectors: readonly Connector[]): Tile[] {
  const stepCost = (from: Tile, direction: Direction, to: Tile): number | undefined => {
    const kind = sideAt(sides, cellNumber(from), sideOf(direction))
    const isChute = connectors.some((end) => end.kind === 'chute' && isSameTile(end, to))
    return (kind === OPEN || kind === DOOR) && !isChute ? 1 : undefined
  }
  const stepsTo = costsFrom(HUB, stepCost, { maxCost: STEPS_TO_HUB_DOOR })
  return Array.from({ length: CELLS }, (_, cell) => tileOfCell(at, cell)).filter((tile) => stepsTo(tile) !== undefined)
}
