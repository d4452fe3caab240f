// The steps that are worth trying from a position.
import type { Content } from '../../../grid/content.js'
import { DIRECTIONS, stepFrom } from '../../../grid/grid.js'
import type { VaultGame } from '../game.js'
import { nearest } from '../script.js'
import type { ScriptStep } from '../steps.js'
import { REWIND_TICKS } from '../turn/time-travel.js'
import { isUsable } from '../turn/using.js'
import { choicesOf } from '../view.js'

export function candidateSteps(game: VaultGame, content: Content): ScriptStep[] {
  return timedSteps(game, content).concat(freeSteps(game, content))
}

/** Those that take no turn. Each needs something in the pack. */
function freeSteps(game: VaultGame, content: Content): ScriptStep[] {
  if (game.player.inventory.length === 0) return []
  const { buildable, interactable, canRewind } = choicesOf(game, content)
  return [
    ...buildable.map((build) => ({ build })),
    ...interactable.map(({ id, type }) => ({ interact: nearest(game, type)?.id === id ? type : id })),
    ...(canRewind ? REWIND_TICKS.map((rewind) => ({ rewind })) : []),
  ]
}

function timedSteps({ board, player }: VaultGame, content: Content): ScriptStep[] {
  // Waiting comes first, so that a move that goes nowhere is found to be the same, and is never written.
  const steps: ScriptStep[] = ['wait']
  for (const direction of DIRECTIONS) {
    if (!board.at(stepFrom(player.tile, direction)).some(({ type }) => type === 'wall')) steps.push(direction)
  }
  for (const { type } of player.inventory) if (isUsable(content, type)) steps.push({ use: type })
  return steps
}
