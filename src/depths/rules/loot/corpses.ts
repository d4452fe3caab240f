import type { RuleContext } from '../context.js'
import { spotOf } from '../places.js'
import { itemOf, worthOf } from '../players/pack.js'
import { matesOf } from '../players/parties.js'
import type { Container, DepthsPlayer } from '../state.js'
import { containersWithin, newId } from '../world.js'
import { addContainer } from './containers.js'

/** The pack drops, and what is equipped does not. Returns the chest's id. An empty pack leaves none. */
export function leaveCorpse(context: RuleContext, player: DepthsPlayer): number | undefined {
  const { world, nowMs } = context
  const items = player.pack.splice(0)
  if (items.length === 0) return undefined
  const chest = { ...spotOf(player), id: newId(world) }
  const treasure = items.filter((stack) => !itemOf(context, stack)?.depths?.slot)
  player.corpse = { ...chest, worth: worthOf(context, treasure) }
  const mateIds = matesOf(world, player)
  addContainer(context, { ...chest, kind: 'corpse', ownerId: player.id, diedAtMs: nowMs, mateIds, items })
  return chest.id
}

export function lastCorpseOf({ world, nowMs }: RuleContext, { corpse }: DepthsPlayer): Container | undefined {
  return corpse && containersWithin(world, corpse, 0, nowMs).find(({ id }) => id === corpse.id)
}

/** From when the player may see and open it. Only the party at the time of death counts, so nobody joins to loot. */
export function accessFromMs({ rules: { corpses } }: RuleContext, player: DepthsPlayer, container: Container): number {
  if (container.kind !== 'corpse' || container.ownerId === player.id) return -Infinity
  const waitsForParty = container.mateIds.length > 0 && !container.mateIds.includes(player.id)
  return container.diedAtMs + corpses.ownerMs + (waitsForParty ? corpses.partyMs : 0)
}
