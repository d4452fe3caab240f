import type { DepthsContext, RuleContext } from '../context.js'
import { isInHub } from '../places.js'
import type { DepthsPlayer, Thing } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { addTo, itemOf, noRoomRefusal, roomFor, ungraded } from './pack.js'

export interface Offer {
  readonly thing: Thing
  readonly price: number
}

/** What the altar of a level sells. Nothing costs less than the bank gives for it, or it could be sold back for ever. */
export function offersOn(context: DepthsContext, level: number): Offer[] {
  return (context.content.wares ?? []).map(({ item, price }) => {
    const { slot, worth = 0 } = itemOf(context, ungraded(item))?.depths ?? {}
    return { thing: { item, grade: slot ? level - 1 : 0 }, price: Math.max(price, worth) }
  })
}

export function buy(context: RuleContext, player: DepthsPlayer, item: string): Verdict {
  if (!isInHub(player)) return refused({ code: 'notInHub' })
  const offer = offersOn(context, player.level).find(({ thing }) => thing.item === item)
  if (!offer) return refused({ code: 'noSuchWare' })
  const { thing, price } = offer
  if (player.banked < price) return refused({ code: 'tooPoor', price, banked: player.banked })
  if (roomFor(context, player.pack, thing) === 0) return refused(noRoomRefusal(context, player.pack, thing))

  player.banked -= price
  addTo(player.pack, thing, 1)
  context.events.push({ type: 'wareBought', playerId: player.id, thing, price })
  return ACCEPTED
}
