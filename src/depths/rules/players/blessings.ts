// Might and Grit: ranks bought at an altar, which last for good and multiply what gear does.
import type { DepthsContext, RuleContext } from '../context.js'
import { isInHub } from '../places.js'
import type { Blessing, DepthsPlayer } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { blowOf, shareTaken } from './gear.js'

export function rankOf({ blessings }: Pick<DepthsPlayer, 'blessings'>, blessing: Blessing): number {
  return blessings?.[blessing] ?? 0
}

export function blowDealt(context: DepthsContext, player: DepthsPlayer, againstBoss = false): number {
  const might = context.rules.blessings.growth ** rankOf(player, 'might')
  return Math.round(blowOf(context, player.equipped, againstBoss) * might)
}

/** The share of a monster's blow that gets through. */
export function harmTaken(context: DepthsContext, player: DepthsPlayer): number {
  return shareTaken(context, player.equipped) / context.rules.blessings.growth ** rankOf(player, 'ward')
}

/** Of the next rank. Undefined once they have as many as their deepest level, so the top cannot be farmed for ever. */
export function blessingPrice(
  { rules }: DepthsContext,
  player: Pick<DepthsPlayer, 'blessings' | 'record'>,
  blessing: Blessing,
): number | undefined {
  const rank = rankOf(player, blessing)
  return rank < player.record.deepestLevel ? rules.blessings.price + rules.blessings.pricePerRank * rank : undefined
}

export function bless(context: RuleContext, player: DepthsPlayer, blessing: Blessing): Verdict {
  if (!isInHub(player)) return refused({ code: 'notInHub' })
  const price = blessingPrice(context, player, blessing)
  if (price === undefined) return refused({ code: 'blessedEnough' })
  if (player.banked < price) return refused({ code: 'tooPoor', price, banked: player.banked })

  const rank = rankOf(player, blessing) + 1
  player.banked -= price
  player.blessings = { ...player.blessings, [blessing]: rank }
  context.events.push({
    type: 'blessed',
    playerId: player.id,
    blessing,
    rank,
    nextPrice: blessingPrice(context, player, blessing),
  })
  return ACCEPTED
}
