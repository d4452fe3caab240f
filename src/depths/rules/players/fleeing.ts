// The price of leaving the Depths in the middle of a fight.
import { leaveCorpse } from '../loot/corpses.js'
import type { RuleContext } from '../context.js'
import { isInHub } from '../places.js'
import type { DepthsPlayer, World } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { lastHubOf } from './setbacks.js'
import { setDown } from './teleport.js'

/** A blow has just been struck either way, or a monster is after them. Nobody is in a fight in a hub. */
export function isInFight({ core }: World, player: DepthsPlayer, nowMs: number): boolean {
  if (isInHub(player)) return false
  if (nowMs < player.combatUntilMs) return true
  // One that is after them may still be at the other end of a ladder.
  return core.floors.some(({ monsters }) =>
    monsters.some(({ quarry }) => quarry?.playerId === player.id && nowMs < quarry.untilMs),
  )
}

/**
 * As on a death, the pack stays in a corpse chest and they start again from their last hub: on their own tile they could
 * just pick it up. It is no death, so neither the Ring nor the Egg is spent, and they are not healed.
 */
export function payForFleeing(context: RuleContext, player: DepthsPlayer): Verdict {
  if (player.presence === 'inside') return refused({ code: 'stillInside' })
  if (isInHub(player)) return refused({ code: 'inHub' })
  leaveCorpse(context, player)
  setDown(context, player, lastHubOf(player))
  return ACCEPTED
}
