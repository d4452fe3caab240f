// Revival, the bank and the admin's rewards. What the altar sells for use below is in wares.ts and blessings.ts.
import { removeContainer } from '../loot/containers.js'
import { lastCorpseOf } from '../loot/corpses.js'
import type { RuleContext } from '../context.js'
import { isInHub } from '../places.js'
import type { DepthsPlayer, Stack, Thing } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { newId, removeFrom } from '../world.js'
import { addTo, copied, findStack, itemOf, takeFrom, worthOf } from './pack.js'
import { spareGearIn } from './spare-gear.js'

/** It takes a share of the treasure, or dying would be the quickest way to bring that to the bank. */
export function revivalPrice({ rules }: RuleContext, player: DepthsPlayer): number {
  const { pricePerLevel, treasureShare } = rules.corpses
  return pricePerLevel * (player.corpse ?? player).level + Math.ceil((player.corpse?.worth ?? 0) * treasureShare)
}

/** Paying returns what is in the corpse chest at this instant, and removes it in the same step. */
export function revive(context: RuleContext, player: DepthsPlayer, paid: boolean): Verdict {
  if (player.health > 0) return refused({ code: 'notDead' })
  const corpse = paid ? lastCorpseOf(context, player) : undefined
  if (paid && !corpse) return refused({ code: 'nothingToRestore' })
  const price = paid ? revivalPrice(context, player) : 0
  if (player.banked < price) return refused({ code: 'tooPoor', price, banked: player.banked })

  const restored = copied(corpse?.items ?? [])
  for (const stack of restored) addTo(player.pack, stack, stack.count)
  if (corpse) removeContainer(context, corpse)
  player.banked -= price
  player.health = context.rules.players.health
  context.events.push({ type: 'revived', playerId: player.id, price, restored })
  return ACCEPTED
}

export function bank(context: RuleContext, player: DepthsPlayer, thing: Thing | undefined): Verdict {
  if (!isInHub(player)) return refused({ code: 'notInHub' })
  const named = thing && findStack(player.pack, thing)
  if (thing && !named) return refused({ code: 'notCarried' })
  return deposit(context, player, named ? [named] : allButGear(context, player))
}

export function bankAll(context: RuleContext, player: DepthsPlayer): Verdict {
  if (!isInHub(player)) return refused({ code: 'notInHub' })
  return deposit(context, player, [...allButGear(context, player), ...spareGearIn(context, player)])
}

function allButGear(context: RuleContext, { pack }: DepthsPlayer): Stack[] {
  return pack.filter((stack) => !itemOf(context, stack)?.depths?.slot)
}

function deposit(context: RuleContext, player: DepthsPlayer, offered: readonly Stack[]): Verdict {
  const items = copied(offered.filter((stack) => worthOf(context, [stack]) > 0))
  if (items.length === 0) return refused({ code: 'nothingToBank' })

  const worth = worthOf(context, items)
  for (const stack of items) takeFrom(player.pack, stack, stack.count)
  player.banked += worth
  context.events.push({ type: 'banked', playerId: player.id, items, worth, banked: player.banked })
  return ACCEPTED
}

/**
 * The claim stays with the player until it is reported delivered. Its id is above that of every earlier one, so a
 * server that keeps the last id given can be sent the same claim twice and give it once.
 */
export function claim(
  { world, content, events }: RuleContext,
  player: DepthsPlayer,
  index: number,
  times = 1,
): Verdict {
  if (!isInHub(player)) return refused({ code: 'notInHub' })
  const reward = content.loot.rewards[index]
  if (!reward || !Number.isInteger(times) || times < 1) return refused({ code: 'noSuchReward' })
  const { item, count, price } = reward
  if (player.banked < price * times) return refused({ code: 'tooPoor', price: price * times, banked: player.banked })

  // Each is a claim of its own, so that none is larger than the reward table allows.
  for (let bought = 0; bought < times; bought++) {
    const made = { id: newId(world), item, count, price }
    player.banked -= price
    player.claims.push(made)
    events.push({ type: 'claimed', playerId: player.id, claim: made, price })
  }
  events.push({ type: 'bought', playerId: player.id, reward, times })
  return ACCEPTED
}

export function settleClaim(player: DepthsPlayer, claimId: number, refund = 0): Verdict {
  const settled = player.claims.find(({ id }) => id === claimId)
  if (!settled) return refused({ code: 'noSuchReward' })
  removeFrom(player.claims, settled)
  player.banked += refund
  return ACCEPTED
}
