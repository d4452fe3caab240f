import { DIRECTIONS, isSameTile, stepFrom, type Tile } from '../../../grid/grid.js'
import { heightOf, indexIn, stepsOutside, tileAt, widthOf } from '../board/box.js'
import { isFloor, type EnemyType, type VaultEntity } from '../entities.js'
import type { VaultTurn, VaultDice, VaultRoll } from '../game.js'
import { MODE_RULES } from '../modes.js'
import { hostileCount } from './goals.js'

const MERCENARY_PERIOD_TICKS = 40
const HYDRA_PERIOD_TICKS = 50
/** Every period of every mode divides this. */
export const SPAWN_CYCLE_TICKS = 600
const ASSASSIN_CHANCE = 0.3
const MAX_SPIDERS = 4

export function timedSpawns(turn: VaultTurn): void {
  const { game, dice } = turn
  const { tick, entry, board } = game
  if (!game.spawns) return
  const isEntryFree = !isSameTile(game.player.tile, entry)
  if (tick % MERCENARY_PERIOD_TICKS === 0 && isEntryFree && hostileCount(board) > 0) {
    spawn(turn, dice.roll('assassin') < ASSASSIN_CHANCE ? 'assassin' : 'mercenary', entry)
  }
  if (tick % MODE_RULES[game.mode].spawnPeriodTicks === 0 && board.count('spider') < MAX_SPIDERS) spawnSpider(turn)
  if (tick % HYDRA_PERIOD_TICKS === 0 && isEntryFree) spawn(turn, 'hydra', entry)
}

export function workSpawner(turn: VaultTurn, spawner: VaultEntity): void {
  const { tick, mode, board, player } = turn.game
  if (tick % MODE_RULES[mode].spawnPeriodTicks !== 0) return
  const empty = DIRECTIONS.map((direction) => stepFrom(spawner, direction)).filter(
    (tile) => !isSameTile(tile, player.tile) && board.at(tile).every(isFloor),
  )
  const tile = oneOf(empty, turn.dice, 'spawn-tile')
  if (tile) spawn(turn, 'zombie_toast', tile)
}

export function spawn({ game, events }: VaultTurn, type: EnemyType, at: Tile): void {
  const id = game.nextId++
  game.board.put({ id, type, x: at.x, y: at.y })
  events.push({ kind: 'spawned', id, type, at })
}

export function oneOf<Choice>(choices: readonly Choice[], dice: VaultDice, purpose: VaultRoll): Choice | undefined {
  return choices.length === 0 ? undefined : choices[Math.floor(dice.roll(purpose) * choices.length)]
}

/** One roll picks among the free tiles without listing them, as there may be a million. */
function spawnSpider(turn: VaultTurn): void {
  const { board, player } = turn.game
  const { bounds } = board
  const onMap = [player.tile, ...board.ofTypes(['boulder'])].filter((tile) => stepsOutside(bounds, tile) === 0)
  const taken = [...new Set(onMap.map((tile) => indexIn(bounds, tile)))].sort((a, b) => a - b)
  const free = widthOf(bounds) * heightOf(bounds) - taken.length
  if (free === 0) return
  let index = Math.floor(turn.dice.roll('spawn-tile') * free)
  for (const skipped of taken) if (skipped <= index) index++
  spawn(turn, 'spider', tileAt(bounds, index))
}
