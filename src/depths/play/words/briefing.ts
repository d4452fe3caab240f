// What a player is told on arriving. It is said a line at a time, so the most urgent comes first.
import type { Translate } from '../../../messages/translate.js'
import { HOME_COMMAND } from '../../../ports/choices.js'
import type { ChatLine } from '../../../ports/dungeon-stage.js'
import type { PlayerView } from '../../rules/index.js'
import { button, ONLY_ON } from '../buttons.js'
import { helpTopics, menuLine } from './panels.js'

/** `returned` is from a vault or after a disconnect, which are part of the same trip. */
export type Arrival = 'dragged' | 'invited' | 'returned'

export function briefingFor(t: Translate, view: PlayerView, arrival: Arrival, isFirstVisit: boolean): ChatLine[] {
  const wayHome = arrival === 'returned' ? [] : [{ text: t('travel.wayHome', { command: HOME_COMMAND }) }]
  const rest = [menuLine(t, view), ...wayHome, ...(isFirstVisit ? helpTopics(t) : [])]
  if (arrival !== 'dragged') return rest
  return [
    { tone: 'warning', text: t('depths.dragged.safe') },
    { text: t('depths.dragged.wayHome'), buttons: [button(t('depths.button.guideDragged'), 'guide', ONLY_ON)] },
    { text: t('depths.dragged.danger') },
    ...rest,
  ]
}
