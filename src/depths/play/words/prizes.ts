import type { Translate } from '../../../messages/translate.js'
import type { ChatLine } from '../../../ports/dungeon-stage.js'
import type { DepthsContent, PlayerEvent } from '../../rules/index.js'
import { stacksName } from './names.js'

type Prize = Extract<PlayerEvent, { type: 'prizeWon' }>

/** For someone who has solved the vault behind a door. */
export function prizeLines(t: Translate, content: DepthsContent, prize: Prize | undefined): ChatLine[] {
  if (!prize) return [{ text: t('depths.prize.alreadyWon') }]
  const things = stacksName(t, content, prize.items)
  const won: ChatLine = {
    tone: 'heading',
    text: things ? t('depths.prize.won', { things }) : t('depths.prize.nothing'),
  }
  if (prize.waiting.length === 0) return [won]
  return [won, { tone: 'warning', text: t('depths.prize.kept', { things: stacksName(t, content, prize.waiting) }) }]
}
