// What the altar offers for the way down: blessings, wares and shortcuts.
import type { Translate } from '../../../messages/translate.js'
import type { Button, ChatLine } from '../../../ports/dungeon-stage.js'
import { blessingPrice, BLESSINGS, offersOn, rankOf, regionAt, shortcutsOf } from '../../rules/index.js'
import type { Blessing, DepthsContext, Offer, PlayerView } from '../../rules/index.js'
import { blessingKey, button, shortcutKey, wareKey } from '../buttons.js'
import { thingName } from './names.js'

type AltarContext = DepthsContext & { readonly view: PlayerView }

export function altarLines(t: Translate, context: AltarContext): ChatLine[] {
  const { view } = context
  const wares = offersOn(context, view.level).map((offer) => wareButton(t, context, offer))
  const shortcuts = shortcutsOf(view).map((level) => {
    const label = t('depths.button.shortcut', { region: t(`depths.style.${regionAt(level).id}`), level })
    return button(label, 'climb', shortcutKey(level))
  })
  return [
    ...BLESSINGS.map((blessing) => blessingLine(t, context, blessing)),
    ...(wares.length > 0 ? [{ text: t('depths.temple.wares'), buttons: wares }] : []),
    ...(shortcuts.length > 0 ? [{ text: t('depths.temple.shortcuts'), buttons: shortcuts }] : []),
  ]
}

function blessingLine(t: Translate, context: AltarContext, blessing: Blessing): ChatLine {
  const rank = rankOf(context.view, blessing)
  const factor = context.rules.blessings.growth ** rank
  const percent = Math.round(100 * (blessing === 'might' ? factor - 1 : 1 - 1 / factor))
  const text = t(`depths.temple.blessing.${blessing}`, { rank, percent })
  return { text, buttons: blessingButtons(t, blessing, blessingPrice(context, context.view, blessing)) }
}

/** None for someone who has every rank that they can have. */
export function blessingButtons(t: Translate, blessing: Blessing, price: number | undefined): Button[] {
  return price === undefined ? [] : [button(t('depths.button.bless', { price }), 'claim', blessingKey(blessing, price))]
}

export function wareButton(t: Translate, { content }: Pick<DepthsContext, 'content'>, offer: Offer): Button {
  const label = t('depths.button.ware', { thing: thingName(t, content, offer.thing), price: offer.price })
  return button(label, 'claim', wareKey(offer))
}
