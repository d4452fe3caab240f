// The bars and buttons that a player has while they play.
import type { Content } from '../../grid/content.js'
import { stepsApart } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import type { Bar, Button, ChatLine } from '../../ports/dungeon-stage.js'
import { ITEM_TYPES, RECIPES, REWIND_TICKS, type ItemType, type View } from '../rules/index.js'
import { button, LONG_WAIT_TURNS, OVERVIEW } from './buttons.js'
import { allVaultsButton } from './menu-lines.js'
import { capitalised, noun } from './names.js'
import { materialsText } from './sentences.js'
import { goalText, healthColour, packText } from './status-text.js'

/** A sceptre reaches every hunter in the vault, so only the nearest get a button. */
const MAX_TARGETS = 4

export function barOf(t: Translate, view: View): Bar {
  const { health, fullHealth } = view.player
  const text = t('vaults.bar.health', { health, fullHealth, goal: goalText(t, view) })
  return { text, fill: health / fullHealth, colour: healthColour(view) }
}

export function actionBarOf(t: Translate, view: View, content: Content): string {
  const { potion } = view.player
  const { tick: turn, turns } = view
  const parts = [turns === turn ? t('vaults.bar.turn', { turn }) : t('vaults.bar.turnRewound', { turn, turns })]
  if (potion) {
    const effect = capitalised(t(`vaults.effect.${potion.effect}`))
    parts.push(t('vaults.bar.potion', { effect, count: potion.ticksLeft }))
  }
  return [...parts, packText(t, view, content)].join(' | ')
}

export function packLines(t: Translate, view: View, content: Content): ChatLine[] {
  return [
    { text: packText(t, view, content), tone: 'heading' },
    { text: t('vaults.pack.gear') },
    ...RECIPES.map(({ item }) => ({
      text: materialsText(t, item, content),
      buttons: [itemButton(t, 'build', item, content)],
    })),
  ]
}

/** Everything that the rules would accept now, besides walking and waiting. */
export function actionButtons(t: Translate, view: View, content: Content): Button[] {
  const targets = view.interactable
    .toSorted((a, b) => stepsApart(a, view.player) - stepsApart(b, view.player))
    .slice(0, MAX_TARGETS)
  const rewinds = view.canRewind ? REWIND_TICKS : []
  return [
    ...view.usable.map((item) => itemButton(t, 'use', item, content)),
    ...view.buildable.map((item) => itemButton(t, 'build', item, content)),
    ...targets.map(({ id, type, action }) =>
      button(t(`vaults.button.${action}`, { name: noun(t, type, content) }), 'interact', id),
    ),
    ...rewinds.map((turns) => button(t('vaults.button.rewind', { turns }), 'rewind', turns)),
  ]
}

export function controlLines(t: Translate, view: View, content: Content, isBehindDoor = false): ChatLine[] {
  const load = button(t('vaults.button.load'), 'saves')
  const undo = button(t('vaults.button.undo'), 'undo')
  const leave = button(t('vaults.button.leave'), 'leave')
  if (view.status === 'lost') {
    const others = isBehindDoor ? [] : [undo, load, allVaultsButton(t)]
    return [{ buttons: [button(t('vaults.button.tryAgain'), 'restart'), ...others, leave] }]
  }
  const buttons = [
    button(t('vaults.button.wait'), 'wait'),
    button(t('vaults.button.longWait', { turns: LONG_WAIT_TURNS }), 'wait', LONG_WAIT_TURNS),
    button(t('vaults.button.pack'), 'pack'),
    ...actionButtons(t, view, content),
    button(t('vaults.button.overview'), 'overview', OVERVIEW.up),
    ...(isBehindDoor
      ? []
      : [undo, button(t('vaults.button.hint'), 'hint'), button(t('vaults.button.save'), 'slots'), load]),
    button(t('vaults.button.restart'), 'restart'),
    leave,
    button(t('vaults.button.help'), 'help'),
  ]
  return [{ buttons }]
}

export function galleryLine(t: Translate): ChatLine {
  return { buttons: [button(t('vaults.button.backDown'), 'overview', OVERVIEW.down)] }
}

function itemButton(t: Translate, verb: 'use' | 'build', item: ItemType, content: Content): Button {
  return button(t(`vaults.button.${verb}`, { name: noun(t, item, content) }), verb, ITEM_TYPES.indexOf(item))
}
