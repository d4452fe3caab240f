// Two games with one key have the same future, unless one of them travels in time: a key leaves out the past.
import type { Board, Difference } from '../board/board.js'
import { HUNTER_TYPES, isEnemy, type EntityType, type VaultEntity } from '../entities.js'
import type { Carried, VaultGame } from '../game.js'
import { SPAWN_CYCLE_TICKS } from '../turn/spawns.js'

/** These never move, and whether they are on follows from the boulders. */
const WIRING: ReadonlySet<EntityType> = new Set(['switch', 'wire', 'switch_door', 'light_bulb_off', 'light_bulb_on'])

/** Gives the keys of games on one marked board. */
export class PositionKeys {
  private readonly hasCoAnd: boolean
  /** Boards, packs and dice recur in many positions, so each is written out once, and then known by a number. */
  private readonly numbers = new Map<string, number>()
  private readonly boards = new WeakMap<readonly Difference[], number>()
  private readonly packs = new WeakMap<readonly Carried[], number>()

  constructor({ board, player }: VaultGame) {
    this.hasCoAnd = [...board.all(), ...player.inventory].some(({ logic }) => logic === 'co_and')
  }

  of(game: VaultGame): string {
    const { tile, health, potion, inventory } = game.player
    const board = this.numbered(this.boards, game.board.differences(), () => this.boardText(game.board))
    const pack = this.numbered(this.packs, inventory, () => inventory.map(itemText).join())
    const rest = this.numberOf(`${health} ${potion?.effect} ${potion?.ticksLeft} ${game.random.join()} ${timers(game)}`)
    return [tile.x, tile.y, board, pack, rest].join()
  }

  private numbered<Part extends object>(known: WeakMap<Part, number>, part: Part, write: () => string): number {
    const number = known.get(part) ?? this.numberOf(write())
    known.set(part, number)
    return number
  }

  private numberOf(text: string): number {
    const number = this.numbers.get(text) ?? this.numbers.size
    this.numbers.set(text, number)
    return number
  }

  /** What has come and gone. Like things cancel out, so two boulders that have changed places have not moved. */
  private boardText(board: Board): string {
    const counts = new Map<string, number>()
    const count = (entity: VaultEntity | undefined, change: number): void => {
      const text = entity && entityText(entity)
      if (text) counts.set(text, (counts.get(text) ?? 0) + change)
    }
    for (const { was, is } of board.differences()) {
      if (is && WIRING.has(is.type)) continue
      count(was, -1)
      count(is, 1)
    }
    const texts = [...counts].flatMap(([text, change]) => (change === 0 ? [] : `${change}*${text}`))
    return [...texts.sort(), this.hasCoAnd ? lightingOrder(board) : ''].join(' ')
  }
}

function itemText({ type, wear, key, logic }: Carried): string {
  return `${type} ${wear} ${key} ${logic}`
}

function entityText(entity: VaultEntity): string {
  const { id, type, x, y } = entity
  if (type === 'boulder') return `${x},${y}`
  // A bomb that is put down gets a new id each time, and so is known by its place alone.
  if (entity.placed) return `bomb${x},${y}${entity.logic ?? ''}`
  if (!isEnemy(entity)) return `${id}${entity.unlocked ? 'unlocked' : ''}`
  const { bearing, miredTicks = 0, anticlockwise = false, bribed = false } = entity
  return [id, type, x, y, bearing, miredTicks, Number(anticlockwise), Number(bribed)].join()
}

/** All that depends on the tick. */
function timers({ board, tick, spawns, retrace }: VaultGame): string {
  const phase = spawns || board.count('zombie_toast_spawner') > 0 ? tick % SPAWN_CYCLE_TICKS : 0
  const retracing = board.count('older_player') > 0 ? retrace.startTick + retrace.path.length - tick : 0
  const control = board
    .ofTypes(HUNTER_TYPES)
    .map(({ controlledUntilTick = 0 }) => Math.max(0, controlledUntilTick - tick))
  return [phase, retracing, control].join()
}

/** `co_and` asks only which inputs came on together, so each live one is given as the first that came on with it. */
function lightingOrder(board: Board): string {
  const live = board.ofTypes(['switch', 'wire']).filter(({ active }) => active)
  const ticks = live.map(({ activeSinceTick }) => activeSinceTick)
  return ticks.map((tick) => ticks.indexOf(tick)).join()
}
