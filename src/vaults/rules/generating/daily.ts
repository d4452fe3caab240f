// The day's vault. It has no enemies, so that it is the same whatever the content files say.
import { seededDice, shuffled, wholeNumberIn, type Dice } from '../../../core/dice.js'
import type { Content } from '../../../grid/content.js'
import { isSameTile, tileKey, type Tile } from '../../../grid/grid.js'
import { grown, tilesIn } from '../board/box.js'
import type { MapEntity, VaultMap } from '../map.js'
import { DEFAULT_SEED, startGame } from '../play.js'
import { searchForWin } from '../solver/search.js'
import type { Work } from '../work.js'
import { boulderRoom } from './boulder-room.js'

const ROOM = { left: 1, top: 2, right: 6, bottom: 6 }
const MIN_PUSHES = 12
const MIN_TURNS = 45
const MAX_TURNS = 110
const MAX_STATES = 30_000

/** `date` is such as `2026-12-31`. The map comes with a shortest win, which the solver has played. */
export function* generateDaily(date: string, content: Content): Work<VaultMap> {
  const dice = seededDice(date, 'daily vault')
  for (;;) {
    const map = yield* draft(dice)
    if (!map) continue
    const game = startGame(map, 'standard', DEFAULT_SEED, content)
    const win = yield* searchForWin(game, content, { maxStates: MAX_STATES })
    if (win.outcome === 'won' && win.turns >= MIN_TURNS && win.turns <= MAX_TURNS)
      return { ...map, solution: win.steps }
  }
}

/** A room of boulders, with a key among them and the exit behind a door in its top wall. */
function* draft(dice: Dice): Work<VaultMap | undefined> {
  const x = wholeNumberIn({ min: ROOM.left, max: ROOM.right }, dice.roll('door'))
  const door = { x, y: ROOM.top - 1 }
  const exit = { x, y: ROOM.top - 2 }
  const room = yield* boulderRoom(ROOM, { x, y: ROOM.top }, dice)
  if (!room || room.pushes < MIN_PUSHES) return undefined
  const { floor, switches, boulders, start } = room
  const isBare = (tile: Tile): boolean => ![start, ...switches, ...boulders].some((each) => isSameTile(each, tile))
  // No boulder can be pushed onto the key, so it also has to be fetched in time.
  const [key] = shuffled(floor.filter(isBare), dice, 'key')
  if (!key) return undefined
  const open = new Set([...floor, door, exit].map(tileKey))
  const walls = tilesIn(grown({ ...ROOM, top: exit.y }, 1)).filter((tile) => !open.has(tileKey(tile)))
  const entities: MapEntity[] = [
    { type: 'exit', ...exit },
    { type: 'door', ...door, key: 1 },
    { type: 'key', ...key, key: 1 },
    ...switches.map((tile) => ({ type: 'switch', ...tile }) as const),
    ...boulders.map((tile) => ({ type: 'boulder', ...tile }) as const),
    ...walls.map((tile) => ({ type: 'wall', ...tile }) as const),
  ]
  const goal = { goal: 'AND', subgoals: [{ goal: 'boulders' }, { goal: 'exit' }] } as const
  return { entry: start, entities, hardEntities: [{ type: 'mercenary', ...exit }], goal, spawns: false, drops: false }
}
