// A winding maze with doors across the way out. One key is carried at a time, so the order in which they are fetched matters.
import { seededDice, shuffled, type Dice } from '../../../core/dice.js'
import { DIRECTIONS, directionTo, stepFrom, tileKey, type Tile } from '../../../grid/grid.js'
import { grown, stepsOutside, tilesIn, type TileBox } from '../board/box.js'
import type { MapEntity, VaultMap } from '../map.js'
import type { ScriptStep } from '../steps.js'

/** How often a passage goes on from its own end, and not from some earlier tile. */
const WINDING = 0.7
const TILES_A_DOOR = 5
const MAX_DOORS = 6
const MIN_SIDE = 15

/** An open tile. The passages make a tree, whose root is the start. */
interface Passage extends Tile {
  readonly before: Passage | undefined
  readonly steps: number
}

/** `side` counts the walls round it. The map comes with its solution. */
export function generateLockedMaze(seed: number | string, side: number): VaultMap {
  const dice = seededDice(seed, 'locked maze')
  const last = 2 * Math.floor((Math.max(side, MIN_SIDE) - 1) / 2)
  const box = { left: 0, top: 0, right: last, bottom: last }
  const doorCount = Math.min(MAX_DOORS, Math.floor((last + 1) / TILES_A_DOOR))
  for (;;) {
    const map = lock(box, carve(box, dice), doorCount, dice)
    if (map) return map
  }
}

function carve(box: TileBox, dice: Dice): Passage[] {
  const start = { x: 1, y: 1, before: undefined, steps: 0 }
  const open = new Map<string, Passage>([[tileKey(start), start]])
  const growing: Passage[] = [start]
  const dig = (before: Passage, tile: Tile): Passage => {
    const passage = { ...tile, before, steps: before.steps + 1 }
    open.set(tileKey(tile), passage)
    return passage
  }
  while (growing.length > 0) {
    const index = dice.roll('winding') < WINDING ? growing.length - 1 : Math.floor(dice.roll('fork') * growing.length)
    const from = growing[index] ?? start
    const way = shuffled(DIRECTIONS, dice, 'way').find((direction) => {
      const room = stepFrom(stepFrom(from, direction), direction)
      return stepsOutside(grown(box, -1), room) === 0 && !open.has(tileKey(room))
    })
    const gap = way && dig(from, stepFrom(from, way))
    if (gap) growing.push(dig(gap, stepFrom(gap, way)))
    else growing.splice(index, 1)
  }
  return [...open.values()]
}

/** Undefined if the maze lacks the dead ends for it, or if taking each key as it comes would win. */
function lock(box: TileBox, passages: readonly Passage[], doorCount: number, dice: Dice): VaultMap | undefined {
  const exit = passages.reduce((a, b) => (b.steps > a.steps ? b : a))
  const route = routeTo(exit)
  // An odd number of steps from the start is a gap between two walls.
  const doors = Array.from(
    { length: doorCount },
    (_, index) => Math.floor((exit.steps * (index + 2)) / (doorCount + 2)) | 1,
  )
  const forks = new Set(passages.map(({ before }) => before))
  const leavesRouteAt = (end: Passage): number =>
    routeTo(end).findLastIndex((passage, steps) => passage === route[steps])
  const ends = shuffled(
    passages.filter((passage) => !forks.has(passage) && passage !== exit),
    dice,
    'key',
  )
  const keys: Passage[] = []
  for (const door of doors) {
    const key = ends.find((end) => !keys.includes(end) && leavesRouteAt(end) < door)
    if (!key) return undefined
    keys.push(key)
  }
  const [firstKey] = keys
  if (!keys.some((key) => firstKey && key.steps < firstKey.steps && leavesRouteAt(key) < (doors[0] ?? 0)))
    return undefined

  const numbers = shuffled(
    doors.map((_, index) => index + 1),
    dice,
    'number',
  )
  const entities: MapEntity[] = [{ type: 'exit', x: exit.x, y: exit.y }]
  const errands: Passage[] = []
  for (const [index, key] of keys.entries()) {
    const door = route[doors[index] ?? 0] ?? exit
    const number = numbers[index] ?? 0
    entities.push({ type: 'key', x: key.x, y: key.y, key: number }, { type: 'door', x: door.x, y: door.y, key: number })
    errands.push(key, door)
  }
  const open = new Set(passages.map(tileKey))
  for (const tile of tilesIn(box)) if (!open.has(tileKey(tile))) entities.push({ type: 'wall', ...tile })
  const solution = [...errands, exit].flatMap((to, index) => walk(errands[index - 1] ?? route[0] ?? to, to))
  const hardEntities = ends
    .filter((end) => !keys.includes(end))
    .slice(0, 2)
    .map(({ x, y }) => ({ type: 'mercenary', x, y }) as const)
  return { entry: { x: 1, y: 1 }, entities, hardEntities, goal: { goal: 'exit' }, spawns: false, solution }
}

/** From the start, so that each passage's place in the list is its `steps`. */
function routeTo(end: Passage): Passage[] {
  const route: Passage[] = []
  for (let passage: Passage | undefined = end; passage; passage = passage.before) route.push(passage)
  return route.reverse()
}

function walk(from: Passage, to: Passage): ScriptStep[] {
  const back = routeTo(from)
  const forth = routeTo(to)
  const fork = back.findLastIndex((passage, steps) => passage === forth[steps])
  const tiles = [...back.slice(fork + 1).reverse(), ...forth.slice(fork)]
  return tiles.flatMap((tile, index) => directionTo(tile, tiles[index + 1] ?? tile) ?? [])
}
