// Chests, corpse chests, bones and piles come and go here, so that their chunk is always marked as changed.
import type { RuleContext } from '../context.js'
import { chunkOf, spotOf, type MazeSpot } from '../places.js'
import { addTo } from '../players/pack.js'
import type { Container, Stack } from '../state.js'
import { changeChunk, containersWithin, newId, playerOf, removeFrom } from '../world.js'

export function addContainer({ world, events }: RuleContext, container: Container): void {
  changeChunk(world, chunkOf(container)).containers.push(container)
  events.push({ type: 'containerAdded', containerId: container.id, kind: container.kind, at: spotOf(container) })
}

export function removeContainer({ world, events }: RuleContext, container: Container): void {
  removeFrom(changeChunk(world, chunkOf(container)).containers, container)
  const owner = container.kind === 'corpse' ? playerOf(world, container.ownerId) : undefined
  if (owner?.corpse?.id === container.id) owner.corpse = undefined
  events.push({ type: 'containerGone', containerId: container.id, kind: container.kind, at: spotOf(container) })
}

/** A tile has one pile, whose time starts again with each thing put on it. */
export function pileUp(context: RuleContext, at: MazeSpot, stacks: readonly Stack[]): void {
  if (stacks.length === 0) return
  const { world, rules, nowMs } = context
  const expiresAtMs = nowMs + rules.chests.expiryMs
  let pile = containersWithin(world, at, 0, nowMs).find((container) => container.kind === 'pile')
  if (!pile) addContainer(context, (pile = { ...spotOf(at), id: newId(world), kind: 'pile', items: [], expiresAtMs }))
  changeChunk(world, chunkOf(at))
  pile.expiresAtMs = expiresAtMs
  for (const stack of stacks) addTo(pile.items, stack, stack.count)
}
