import type { Content } from '../../../grid/content.js'
import { turnsTaken, type VaultGame } from '../game.js'
import { playScriptStep } from '../script.js'
import type { ScriptStep } from '../steps.js'
import { statusOf } from '../turn/goals.js'
import type { Work } from '../work.js'

export interface Win {
  /** Building, interacting and rewinding take none, and a rewind gives none back. */
  readonly turns: number
  readonly steps: readonly ScriptStep[]
}

/** Plays the steps on `game` until one wins it. Undefined if none does, or if one is refused. */
export function* winBy(game: VaultGame, steps: readonly ScriptStep[], content: Content): Work<Win | undefined> {
  const before = turnsTaken(game)
  for (const [index, step] of steps.entries()) {
    if (!playScriptStep(game, step, content).ok) return undefined
    if (statusOf(game) === 'won') return { turns: turnsTaken(game) - before, steps: steps.slice(0, index + 1) }
    yield
  }
  return undefined
}
