// Carves a chunk's walls. Every tile can be reached without a lockable door or a chute, so no lock or fall bars the way.
import { seededDice, wholeNumberIn, type Dice } from '../../../core/dice.js'
import { DIRECTIONS, OFFSETS, type Tile } from '../../../grid/grid.js'
import { chunkKey, CHUNK_TILES, HUB_REACH, type ChunkAt } from '../places.js'
import type { Plan } from '../state.js'
import {
  cellBeside,
  cellNumber,
  CELLS,
  DOOR,
  OPEN,
  setSide,
  LOCKABLE_DOOR,
  sideAt,
  SIDE_OF,
  SIDES,
  WALL,
  type Sides,
} from './cells.js'
import { placeRooms, tilesOf, type Room } from './rooms.js'

export interface Carving {
  readonly sides: Sides
  readonly rooms: readonly Room[]
}

interface CarvingState {
  readonly plan: Plan
  readonly dice: Dice
  readonly sides: Sides
  /** For each cell of a room, all of that room's cells. */
  readonly roomCells: ReadonlyMap<number, readonly number[]>
  readonly chuteCells: ReadonlySet<number>
}

export function carve(plan: Plan, at: ChunkAt, chutes: readonly Tile[]): Carving {
  const dice = seededDice(plan.seed, `walls/${chunkKey(at)}`)
  const rooms = placeRooms(plan, at, chutes, dice)
  const roomCells = new Map(
    rooms.map((room) => tilesOf(room).map(cellNumber)).flatMap((cells) => cells.map((cell) => [cell, cells] as const)),
  )
  const state = { plan, dice, sides: new Uint8Array(CELLS * 4), roomCells, chuteCells: new Set(chutes.map(cellNumber)) }
  digCorridors(state)
  openRoomsAndLoops(state)
  if (at.x === 0 && at.y === 0) openHub(state)
  addLockableDoors(state)
  openBorders(state, at)
  return { sides: state.sides, rooms }
}

/** A depth-first search, in which a room counts as one cell. */
function digCorridors({ plan, dice, sides, roomCells, chuteCells }: CarvingState): void {
  const dug = new Uint8Array(CELLS)
  for (const cell of [0, ...chuteCells]) dug[cell] = 1
  const trail = [0]
  let heading = SIDE_OF.right
  for (let cell = trail.at(-1); cell !== undefined; cell = trail.at(-1)) {
    const from = cell
    const undugSides = SIDES.filter((side) => dug[cellBeside(from, side) ?? from] === 0)
    if (undugSides.length === 0) {
      trail.pop()
      continue
    }
    if (!undugSides.includes(heading) || dice.roll('straight') >= plan.straightChance) {
      heading = undugSides[Math.floor(dice.roll('way') * undugSides.length)] ?? heading
    }
    const next = cellBeside(from, heading) ?? from
    const isDoor = (roomCells.has(from) || roomCells.has(next)) && dice.roll('door') < plan.doorChance
    setSide(sides, from, heading, isDoor ? DOOR : OPEN)
    for (const reached of roomCells.get(next) ?? [next]) {
      dug[reached] = 1
      trail.push(reached)
    }
  }
  // A chute lies in what looks like a passage.
  for (const cell of chuteCells) {
    const first = dice.roll('chute') < 0.5 ? SIDE_OF.up : SIDE_OF.right
    for (const side of [first, first + 2]) setSide(sides, cell, side, OPEN)
  }
}

function openRoomsAndLoops({ plan, dice, sides, roomCells }: CarvingState): void {
  for (let cell = 0; cell < CELLS; cell++) {
    for (const side of [SIDE_OF.right, SIDE_OF.down]) {
      const other = cellBeside(cell, side)
      if (other === undefined || sideAt(sides, cell, side) !== WALL) continue
      const room = roomCells.get(cell)
      if (room === roomCells.get(other) && (room || dice.roll('loop') < plan.loopChance))
        setSide(sides, cell, side, OPEN)
    }
  }
}

function openHub({ sides }: CarvingState): void {
  for (const direction of DIRECTIONS) {
    const { x, y } = OFFSETS[direction]
    setSide(sides, cellNumber({ x: x * HUB_REACH, y: y * HUB_REACH }), SIDE_OF[direction], OPEN)
  }
}

/** The plan calls them `shortcuts`, since that is the name of their setting and is in every save. */
function addLockableDoors({ plan, dice, sides, chuteCells }: CarvingState): void {
  for (let tries = 0; tries < plan.shortcuts; tries++) {
    const cell = Math.floor(dice.roll('cell') * CELLS)
    const side = [SIDE_OF.right, SIDE_OF.down].find((each) => sideAt(sides, cell, each) === WALL)
    const other = side === undefined ? undefined : cellBeside(cell, side)
    if (side === undefined || other === undefined || chuteCells.has(cell) || chuteCells.has(other)) continue
    setSide(sides, cell, side, LOCKABLE_DOOR)
  }
}

/** Each border has dice of its own, so the chunks on both sides agree on it. */
function openBorders({ plan, sides }: CarvingState, at: ChunkAt): void {
  const last = CHUNK_TILES - 1
  const open = (border: string, side: number, cellAlong: (offset: number) => number): void => {
    const dice = seededDice(plan.seed, border)
    for (let opened = 0; opened < plan.crossings; opened++) {
      setSide(sides, cellAlong(wholeNumberIn({ min: 0, max: last }, dice.roll('crossing'))), side, OPEN)
    }
  }
  open(`right/${chunkKey(at)}`, SIDE_OF.right, (offset) => offset * CHUNK_TILES + last)
  open(`right/${chunkKey({ ...at, x: at.x - 1 })}`, SIDE_OF.left, (offset) => offset * CHUNK_TILES)
  open(`down/${chunkKey(at)}`, SIDE_OF.down, (offset) => last * CHUNK_TILES + offset)
  open(`down/${chunkKey({ ...at, y: at.y - 1 })}`, SIDE_OF.up, (offset) => offset)
}
