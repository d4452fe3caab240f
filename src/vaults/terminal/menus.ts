import { basename } from 'node:path'
import { stepsApart, type Direction, type Tile } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import { RECIPES } from '../rules/index.js'
import type { ListedVault, SaveSummary } from '../play/library.js'
import { definite, nameOf } from '../play/names.js'
import { materialsText } from '../play/sentences.js'
import { quoted } from '../../config/quoting.js'
import { shortened } from './lines.js'
import type { KeyAction, MenuItem, TerminalScene } from './scene.js'

const TARGETS = ['mercenary', 'assassin', 'zombie_toast_spawner']
const NAME_COLUMNS = 24

export function useMenu({ t, view, content }: TerminalScene): KeyAction {
  const choices = view.usable.map((item): MenuItem => ({
    label: `${nameOf(t, item, content)} (${view.inventory[item] ?? 0})`,
    action: { kind: 'step', step: { kind: 'use', item } },
  }))
  return menu(t, 'use', choices)
}

export function buildMenu({ t, view, content }: TerminalScene): KeyAction {
  const choices = RECIPES.map(({ item }): MenuItem => {
    const isDim = !view.buildable.includes(item)
    return {
      label: `${isDim ? ' ' : '*'} ${nameOf(t, item, content)}: ${materialsText(t, item, content)}`,
      action: { kind: 'step', step: { kind: 'build', item } },
      isDim,
    }
  })
  return { kind: 'show', overlay: { kind: 'menu', title: t('vaults.terminal.menu.build'), choices, cursor: 0 } }
}

/** With nobody within reach it tries the nearest, so that the game says what is wrong. */
export function interaction({ t, view, content }: TerminalScene): KeyAction {
  const byDistance = (a: Tile, b: Tile): number => stepsApart(a, view.player) - stepsApart(b, view.player)
  const choices = view.interactable.toSorted(byDistance).map((target): MenuItem => ({
    label: t(`vaults.terminal.interact.${target.action}`, {
      target: definite(t, target.type, content),
      where: offsetText(t, view.player, target),
    }),
    action: { kind: 'step', step: { kind: 'interact', id: target.id } },
  }))
  if (choices.length === 1 && choices[0]) return choices[0].action
  const [nearest] = view.entities.filter(({ type }) => TARGETS.includes(type)).sort(byDistance)
  if (choices.length === 0 && nearest) return { kind: 'step', step: { kind: 'interact', id: nearest.id } }
  return menu(t, 'interact', choices)
}

export function savesMenu(t: Translate, saves: readonly SaveSummary[]): KeyAction {
  const choices = saves.map(({ name, vaultId, mode, tick, health }): MenuItem => ({
    label: t('vaults.terminal.saveSummary', {
      name: shortened(name, NAME_COLUMNS).padEnd(NAME_COLUMNS),
      turn: tick,
      health,
      mode: t(`vaults.mode.${mode}`),
      vault: basename(vaultId),
    }),
    action: { kind: 'load', name },
    onDelete: confirmed(t('vaults.terminal.confirm.remove', { name: quoted(name) }), { kind: 'remove', name }),
  }))
  return menu(t, 'load', choices)
}

export function vaultsMenu(t: Translate, vaults: readonly ListedVault[]): KeyAction {
  const choices = vaults.map(({ id, title }): MenuItem => ({ label: title, action: { kind: 'start', vaultId: id } }))
  return menu(t, 'start', choices)
}

export function confirmed(question: string, action: KeyAction): KeyAction {
  return { kind: 'show', overlay: { kind: 'confirm', question, action } }
}

function menu(t: Translate, id: 'use' | 'interact' | 'load' | 'start', choices: readonly MenuItem[]): KeyAction {
  if (choices.length === 0) return { kind: 'refuse', text: t(`vaults.terminal.menu.${id}.empty`) }
  return { kind: 'show', overlay: { kind: 'menu', title: t(`vaults.terminal.menu.${id}`), choices, cursor: 0 } }
}

/** Such as "2 left and 1 up". */
function offsetText(t: Translate, from: Tile, to: Tile): string {
  const along = (steps: number, less: Direction, more: Direction): string[] =>
    steps === 0 ? [] : [t(`vaults.terminal.where.${steps < 0 ? less : more}`, { steps: Math.abs(steps) })]
  const parts = [...along(to.x - from.x, 'left', 'right'), ...along(to.y - from.y, 'up', 'down')]
  return t.list(parts, 'and') || t('vaults.terminal.where.here')
}
