import { isSameTile } from '../../../grid/grid.js'
import { tileOf, type VaultEntity } from '../entities.js'
import type { VaultTurn } from '../game.js'
import { refused, type StepOutcome } from '../steps.js'
import { meet } from './battles.js'
import { held } from './inventory.js'
import { spawn } from './spawns.js'

/** How far back the front ends offer to go. */
export const REWIND_TICKS = [1, 5]

export function rewind(turn: VaultTurn, ticks: number): StepOutcome {
  if (!Number.isInteger(ticks) || ticks < 1) return refused({ code: 'bad-rewind' })
  if (!held(turn.game.player, 'time_turner')) return refused({ code: 'no-time-turner' })
  travelBack(turn, ticks, 'time_turner')
  return { ok: true, events: turn.events }
}

export function travelBack(turn: VaultTurn, ticks: number, by: 'time_turner' | 'time_travelling_portal'): void {
  const { game } = turn
  const { board } = game
  const path = game.history.rewind(board, ticks, game.player.tile)
  game.tick -= path.length - 1
  game.rewoundTicks += path.length - 1
  game.retrace = { startTick: game.tick, path }
  for (const { id } of board.ofTypes(['older_player'])) board.remove(id)
  turn.events.push({ kind: 'rewound', by, ticks: path.length - 1 })
  const [start] = path
  if (start && path.length > 1) spawn(turn, 'older_player', start)
}

/** The older player walks the path that the player took before the rewind, and vanishes at its end. */
export function retraceStep(turn: VaultTurn, older: VaultEntity): void {
  const { board, retrace, tick } = turn.game
  const { id, type } = older
  const index = tick - retrace.startTick
  const from = tileOf(older)
  const to = retrace.path[index] ?? from
  const moved = { ...older, ...to }
  if (!isSameTile(from, to)) {
    board.put(moved)
    turn.events.push({ kind: 'moved', id, type, from, to, byPortal: false })
  }
  if (index < retrace.path.length - 1) {
    meet(turn, moved)
    return
  }
  board.remove(id)
  turn.events.push({ kind: 'vanished', id, at: to })
}
