// What a scripted delver does with what it finds.
import type { DepthsAction } from '../inputs.js'
import type { DepthsContext } from '../context.js'
import { blessingPrice, rankOf } from '../players/blessings.js'
import type { Equipped } from '../players/gear.js'
import { itemOf, worthOf } from '../players/pack.js'
import { strengthOf } from '../players/spare-gear.js'
import { offersOn } from '../players/wares.js'
import { BLESSINGS, type Thing } from '../state.js'
import type { PlayerView } from '../view.js'

/** A share of its health. It leaves room for the blows that land while it finds the potion's button. */
const DRINK_BELOW = 0.5
const WORTH_BANKING = 60
const POTIONS_WANTED = 4
/** It buys gear that makes it this many times stronger. */
const WORTH_BUYING = 1.25

export function drink(context: DepthsContext, view: PlayerView): DepthsAction | undefined {
  if (view.inHub || view.health >= view.maxHealth * DRINK_BELOW) return undefined
  const thing = view.pack.find((stack) => itemOf(context, stack)?.potion?.effect === 'healing')
  return thing && { type: 'use', thing }
}

/** Wears what is better, learns what teaches, and at a hub banks whatever else has a worth. */
export function sortPack(context: DepthsContext, view: PlayerView, wearsGear: boolean): DepthsAction | undefined {
  for (const thing of view.pack) {
    const depths = itemOf(context, thing)?.depths
    if (depths?.teaches) return { type: 'use', thing }
    if (depths?.cures && view.statuses.some(({ status }) => status === 'cursed')) return { type: 'use', thing }
    if (wearsGear && isBetter(context, view.equipped, thing)) return { type: 'equip', thing }
    if (view.inHub && depths?.worth) return { type: 'bank', thing }
  }
  return undefined
}

/** At an altar: potions first, then much better gear, then the blessing that it has less of. */
export function shop(context: DepthsContext, view: PlayerView, wearsGear: boolean): DepthsAction | undefined {
  const { pack, equipped, banked } = view
  if (!view.inHub) return undefined
  const isWanted = (thing: Thing): boolean =>
    itemOf(context, thing)?.potion?.effect === 'healing'
      ? (pack.find(({ item }) => item === thing.item)?.count ?? 0) < POTIONS_WANTED
      : wearsGear && isBetter(context, equipped, thing, WORTH_BUYING)
  const hasRoom = pack.length < context.rules.players.packSize
  const offer = offersOn(context, view.level).find(({ thing, price }) => hasRoom && price <= banked && isWanted(thing))
  if (offer) return { type: 'buy', item: offer.thing.item }
  const blessing = rankOf(view, 'might') <= rankOf(view, 'ward') ? 'might' : 'ward'
  return (blessingPrice(context, view, blessing) ?? Infinity) <= banked ? { type: 'bless', blessing } : undefined
}

/** Whether it carries what a blessing costs, or a good deal when it needs none, so that the altar is worth the walk. */
export function isRich(context: DepthsContext, view: PlayerView): boolean {
  const price = Math.min(...BLESSINGS.map((blessing) => blessingPrice(context, view, blessing) ?? Infinity))
  const carried = worthOf(context, view.pack)
  return price === Infinity ? carried >= WORTH_BANKING : carried > 0 && view.banked + carried >= price
}

function isBetter(context: DepthsContext, equipped: Equipped, thing: Thing, factor = 1): boolean {
  const slot = itemOf(context, thing)?.depths?.slot
  return (
    slot !== undefined && strengthOf(context, { ...equipped, [slot]: thing }) > factor * strengthOf(context, equipped)
  )
}
