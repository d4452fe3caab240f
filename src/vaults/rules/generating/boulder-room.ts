// Makes a boulder puzzle backwards: from every boulder on its switch, it pulls them to the start that needs most pushes.
import { shuffled, type Dice } from '../../../core/dice.js'
import { DIRECTIONS, stepFrom, tileKey, type Tile } from '../../../grid/grid.js'
import { tilesIn, type TileBox } from '../board/box.js'
import type { Work } from '../work.js'

const BOULDERS = 3
const PILLAR_SHARE = 0.24

export interface BoulderRoom {
  readonly floor: readonly Tile[]
  readonly switches: readonly Tile[]
  readonly boulders: readonly Tile[]
  readonly start: Tile
  readonly pushes: number
}

type Layout = Pick<BoulderRoom, 'boulders' | 'start' | 'pushes'>

/** The player can end at `door`, a tile of the room. Undefined if these dice make no puzzle. */
export function* boulderRoom(box: TileBox, door: Tile, dice: Dice): Work<BoulderRoom | undefined> {
  const open = new Set(
    tilesIn(box)
      .filter(() => dice.roll('pillar') >= PILLAR_SHARE)
      .map(tileKey),
  )
  const floor = [...reachable(door, open, []).values()]
  const switches = shuffled(floor.slice(1), dice, 'switch').slice(0, BOULDERS)
  if (switches.length < BOULDERS) return undefined
  const onSwitch = new Set(switches.map(tileKey))
  const ground = new Set(floor.map(tileKey))

  const layouts: Layout[] = [{ boulders: switches, start: door, pushes: 0 }]
  const seen = new Set<string>()
  let hardest: Layout | undefined
  for (const layout of layouts) {
    const { boulders, start, pushes } = layout
    const walkable = reachable(start, ground, boulders)
    const key = [...boulders.map(tileKey).sort(), [...walkable.keys()].sort()[0]].join(' ')
    if (seen.has(key)) continue
    seen.add(key)
    if (!boulders.some((boulder) => onSwitch.has(tileKey(boulder)))) hardest = layout
    for (const [index, boulder] of boulders.entries()) {
      for (const direction of DIRECTIONS) {
        const to = stepFrom(boulder, direction)
        const behind = stepFrom(to, direction)
        if (!walkable.has(tileKey(to)) || !walkable.has(tileKey(behind))) continue
        layouts.push({ boulders: boulders.with(index, to), start: behind, pushes: pushes + 1 })
      }
    }
    yield
  }
  return hardest && { floor, switches, ...hardest }
}

function reachable(from: Tile, ground: ReadonlySet<string>, boulders: readonly Tile[]): Map<string, Tile> {
  const blocked = new Set(boulders.map(tileKey))
  const reached = new Map([[tileKey(from), from]])
  for (const tile of reached.values()) {
    for (const direction of DIRECTIONS) {
      const next = stepFrom(tile, direction)
      const key = tileKey(next)
      if (ground.has(key) && !blocked.has(key)) reached.set(key, next)
    }
  }
  return reached
}
