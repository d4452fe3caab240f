import type { Translate } from '../../../messages/translate.js'
import type { ChatLine } from '../../../ports/dungeon-stage.js'
import type { ButtonClick } from '../../../travel/click-log.js'
import type { DepthsContent, PlayerView } from '../../rules/index.js'
import type { StepRefusal } from '../walker.js'
import { bearing, creatureName, guardianWords, secondsTo, thingName } from './names.js'

export function refusalText(
  t: Translate,
  refusal: StepRefusal,
  view: PlayerView | undefined,
  content: DepthsContent,
  nowMs: number,
): string {
  if ('untilMs' in refusal) return t(`depths.refusal.${refusal.code}`, { seconds: secondsTo(refusal.untilMs, nowMs) })
  const keeper = view && [...view.doors, ...view.containers].find(({ lock }) => lock?.inReach)?.lock?.keeper
  const hint = keeper && { creature: creatureName(t, content, keeper.creature), bearing: bearing(t, view, keeper) }
  switch (refusal.code) {
    case 'locked':
      return hint ? t('depths.refusal.lockedByKeeper', hint) : t('depths.refusal.locked')
    case 'unskilled':
      if (hint) return t('depths.refusal.unskilledByKeeper', { ...refusal, ...hint })
      return t('depths.refusal.unskilled', refusal)
    case 'guarded':
      return t('depths.prompt.guarded', guardianWords(t, content, view ?? refusal.hall, refusal))
    case 'tooPoor':
      return t('depths.refusal.tooPoor', refusal)
    case 'carryLimit':
      return t('depths.refusal.carryLimit', {
        ...refusal,
        thing: thingName(t, content, { item: refusal.item, grade: 0 }),
      })
    default:
      return t(`depths.refusal.${refusal.code}`)
  }
}

/** The answer to a second click on a button that is good for one use. */
export function repeatLine(t: Translate, { action, label }: ButtonClick): ChatLine {
  if (label === undefined) return { text: t('depths.refusal.staleSequence') }
  return { text: t('depths.refusal.repeatButton'), buttons: [{ ...action, label }] }
}
