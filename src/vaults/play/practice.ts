// Undo and hints are for practice. A ranked game asks first, since taking either gives up its stars.
import type { Action, ChatLine } from '../../ports/dungeon-stage.js'
import type { Adviser } from './adviser.js'
import { button, PRACTICE_AIDS, UNDO_TO_MISTAKE, verbOf } from './buttons.js'
import type { SavedGame } from './library.js'
import { warning } from './menu-lines.js'
import type { PlayableVault } from './playable-vaults.js'
import type { VaultVisit } from './visit.js'

/** A saved game stays ranked only while its vault is, and has the map that the game was begun on. */
export function checkRank(saved: SavedGame, vault: PlayableVault | undefined): SavedGame {
  const layout = vault?.layout?.()
  const isRanked = saved.isRanked === true && vault?.isRanked === true && (saved.layout ?? layout) === layout
  return { ...saved, isRanked, layout: isRanked ? layout : undefined }
}

export async function answerAid(visit: VaultVisit, adviser: Adviser | undefined, action: Action): Promise<ChatLine[]> {
  const { t } = visit
  const verb = verbOf(action)
  const isAgreed = verb === 'practise'
  const place = isAgreed
    ? action.argument
    : PRACTICE_AIDS.findIndex((aid) => aid.verb === verb && aid.argument === action.argument)
  const aid = PRACTICE_AIDS[place]
  if (!aid) return [warning(t('vaults.warning.unknownButton'))]
  if (!adviser || visit.status === 'won') return []
  if (visit.saved.isRanked && !isAgreed) {
    return [{ text: t('vaults.practice.ask'), buttons: [button(t('vaults.button.practise'), 'practise', place)] }]
  }
  visit.makePractice()
  return aid.verb === 'hint' ? adviser.giveHint() : adviser.undo(aid.argument === UNDO_TO_MISTAKE)
}
