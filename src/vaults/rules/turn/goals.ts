import type { Board } from '../board/board.js'
import { ENEMY_TYPES, HUNTER_TYPES, isAlly } from '../entities.js'
import { isDead, type VaultGame } from '../game.js'
import type { Goal, GoalName } from '../map.js'

export type VaultStatus = 'playing' | 'won' | 'lost'

const SHOWN: Readonly<Record<GoalName, string>> = {
  exit: 'exit',
  enemies: 'enemies',
  boulders: 'switch',
  treasure: 'treasure',
}

/** A map may start with its goal met, so a front end asks only after an action. */
export function statusOf(game: VaultGame): VaultStatus {
  if (isDead(game)) return 'lost'
  return game.goal && outstanding(game.goal, counter(game), false) === undefined ? 'won' : 'playing'
}

/** Such as `:exit(1) AND (:treasure(2) OR :enemies(3))`. Empty when the goal is met or there is none. */
export function goalsOf(game: VaultGame): string {
  return (game.goal && outstanding(game.goal, counter(game), false)) ?? ''
}

/** Whether every way of meeting the goal meets this part of it. */
export function needs(goal: Goal | undefined, name: GoalName): boolean {
  if (!goal || !('subgoals' in goal)) return goal?.goal === name
  const isNeeded = (part: Goal): boolean => needs(part, name)
  return goal.goal === 'AND' ? goal.subgoals.some(isNeeded) : goal.subgoals.every(isNeeded)
}

export function hostileCount(board: Board): number {
  const enemies = ENEMY_TYPES.reduce((total, type) => total + board.count(type), 0)
  return enemies - board.ofTypes(HUNTER_TYPES).filter(isAlly).length
}

/** Undefined when the goal is met. */
function outstanding(goal: Goal, left: (name: GoalName) => number, isNested: boolean): string | undefined {
  if (!('subgoals' in goal)) return left(goal.goal) === 0 ? undefined : `:${SHOWN[goal.goal]}(${left(goal.goal)})`
  const parts = goal.subgoals.map((part) => outstanding(part, left, true)).filter((part) => part !== undefined)
  if (goal.goal === 'AND' ? parts.length === 0 : parts.length < goal.subgoals.length) return undefined
  const shown = parts.filter((part) => part !== '')
  const text = shown.join(` ${goal.goal} `)
  return isNested && shown.length > 1 ? `(${text})` : text
}

/** Counts each kind once, however often the goal names it. */
function counter(game: VaultGame): (name: GoalName) => number {
  const counts: Partial<Record<GoalName, number>> = {}
  return (name) => (counts[name] ??= remaining(game, name))
}

function remaining({ board, player }: VaultGame, name: GoalName): number {
  switch (name) {
    case 'exit':
      return board.at(player.tile).some(({ type }) => type === 'exit') ? 0 : 1
    case 'enemies':
      return hostileCount(board) + board.count('zombie_toast_spawner')
    case 'boulders':
      return board.ofTypes(['switch']).filter((plate) => !board.terrain.hasBoulder(plate)).length
    case 'treasure':
      return board.count('treasure')
  }
}
