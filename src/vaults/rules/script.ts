// Steps as they are written down, in a script or a recorded solution.
import type { Content } from '../../grid/content.js'
import { stepsApart } from '../../grid/grid.js'
import { ENTITY_TYPES, type VaultEntity } from './entities.js'
import { isDead, type VaultGame, type VaultDice } from './game.js'
import { play } from './play.js'
import { refused, type ScriptStep, type StepOutcome } from './steps.js'

export function playScriptStep(game: VaultGame, step: ScriptStep, content: Content, dice?: VaultDice): StepOutcome {
  if (step === 'wait') return play(game, { kind: 'wait' }, content, dice)
  if (typeof step === 'string') return play(game, { kind: 'move', direction: step }, content, dice)
  if ('use' in step) return play(game, { kind: 'use', item: step.use }, content, dice)
  if ('build' in step) return play(game, { kind: 'build', item: step.build }, content, dice)
  if ('rewind' in step) return play(game, { kind: 'rewind', ticks: step.rewind }, content, dice)
  const id = typeof step.interact === 'number' ? step.interact : nearest(game, step.interact)?.id
  return id === undefined ? refused({ code: 'unknown-entity' }) : play(game, { kind: 'interact', id }, content, dice)
}

/** Skips refused steps, and plays to the last step or to death. `onStep` hears of each one that was tried. */
export function playScript(
  game: VaultGame,
  steps: readonly ScriptStep[],
  content: Content,
  onStep?: (outcome: StepOutcome, index: number) => void,
): void {
  for (const [index, step] of steps.entries()) {
    if (isDead(game)) return
    const outcome = playScriptStep(game, step, content)
    onStep?.(outcome, index)
  }
}

export function nearest({ board, player }: VaultGame, type: string): VaultEntity | undefined {
  const candidates = board.ofTypes(ENTITY_TYPES.filter((each) => each === type))
  return candidates.sort((a, b) => stepsApart(a, player.tile) - stepsApart(b, player.tile))[0]
}
