import { DIRECTIONS, type Direction } from '../../grid/grid.js'
import { buildMenu, confirmed, interaction, useMenu } from './menus.js'
import type { KeyAction, Overlay, TerminalScene } from './scene.js'

/** One character as typed, or a name such as `up`, `enter` or `ctrl-c`. */
export type Key = string

const MOVES: Readonly<Record<Direction, readonly Key[]>> = {
  up: ['up', 'w', 'k'],
  down: ['down', 's', 'j'],
  left: ['left', 'a', 'h'],
  right: ['right', 'd', 'l'],
}
const CLOSE: KeyAction = { kind: 'show' }

/** Undefined for a key that means nothing just now. */
export function actionFor(key: Key, scene: TerminalScene): KeyAction | undefined {
  const { overlay } = scene
  if (key === 'ctrl-c' || key === 'ctrl-d') return { kind: 'quit' }
  if (!overlay) return gameKey(key, scene) ?? turnKey(key, scene)
  if (key === 'escape') return CLOSE
  switch (overlay.kind) {
    case 'menu':
      return menuKey(key, overlay)
    case 'name':
      return nameKey(key, overlay.text)
    case 'confirm':
      return key.toLowerCase() === 'y' || (key === 'q' && overlay.action.kind === 'quit') ? overlay.action : CLOSE
    case 'help':
      return key === ' ' ? { kind: 'show', overlay: { kind: 'help', page: overlay.page + 1 } } : CLOSE
  }
}

function gameKey(key: Key, { t, hasUnsavedSteps, isOver, view }: TerminalScene): KeyAction | undefined {
  const afterAsking = (kind: 'restart' | 'quit'): KeyAction =>
    hasUnsavedSteps && !isOver ? confirmed(t(`vaults.terminal.confirm.${kind}`), { kind }) : { kind }
  switch (key) {
    case 'S':
      if (isOver && view.status === 'lost') return { kind: 'refuse', text: t('vaults.refusal.player-dead') }
      return { kind: 'show', overlay: { kind: 'name', text: '' } }
    case 'L':
      return { kind: 'list-saves' }
    case 'V':
      return { kind: 'list-vaults' }
    case 'R':
      return afterAsking('restart')
    case 'z':
      return { kind: 'undo' }
    case 'i':
      return { kind: 'hint' }
    case '?':
      return { kind: 'show', overlay: { kind: 'help', page: 0 } }
    case 'q':
    case 'Q':
      return afterAsking('quit')
    default:
      return undefined
  }
}

function turnKey(key: Key, scene: TerminalScene): KeyAction | undefined {
  const action = playingKey(key, scene)
  if (!action || !scene.isOver) return action
  const text = scene.t(scene.view.status === 'won' ? 'vaults.terminal.alreadyWon' : 'vaults.refusal.player-dead')
  return { kind: 'refuse', text }
}

function playingKey(key: Key, scene: TerminalScene): KeyAction | undefined {
  const direction = DIRECTIONS.find((each) => MOVES[each].includes(key))
  if (direction) return { kind: 'step', step: { kind: 'move', direction } }
  switch (key) {
    case ' ':
    case '.':
      return { kind: 'step', step: { kind: 'wait' } }
    case '1':
    case '5':
      return { kind: 'step', step: { kind: 'rewind', ticks: Number(key) } }
    case 'u':
      return useMenu(scene)
    case 'b':
      return buildMenu(scene)
    case 'e':
      return interaction(scene)
    default:
      return undefined
  }
}

function menuKey(key: Key, menu: Extract<Overlay, { kind: 'menu' }>): KeyAction | undefined {
  const { choices, cursor } = menu
  const shift = Number(MOVES.down.includes(key)) - Number(MOVES.up.includes(key))
  if (shift !== 0)
    return { kind: 'show', overlay: { ...menu, cursor: (cursor + shift + choices.length) % choices.length } }
  if (/^[1-9]$/.test(key)) return choices[Number(key) - 1]?.action
  if (key === 'enter') return choices[cursor]?.action
  if (key === 'x' || key === 'delete') return choices[cursor]?.onDelete
  return key === 'q' ? CLOSE : undefined
}

function nameKey(key: Key, text: string): KeyAction | undefined {
  if (key === 'enter') return { kind: 'save', name: text }
  if (key === 'backspace') return { kind: 'show', overlay: { kind: 'name', text: text.replace(/.$/su, '') } }
  return /^\P{Cc}$/u.test(key) ? { kind: 'show', overlay: { kind: 'name', text: text + key } } : undefined
}
