// Every death leaves bones, so they crumble in time, and a chunk holds only the newest.
import { BONES } from '../content.js'
import type { RuleContext } from '../context.js'
import { chunkOf, spotOf } from '../places.js'
import { ungraded, stackOf } from '../players/pack.js'
import type { Chunk, DepthsPlayer } from '../state.js'
import { changeChunk, newId } from '../world.js'
import { addContainer, removeContainer } from './containers.js'

const MOST_IN_A_CHUNK = 32

export function leaveBones(context: RuleContext, player: DepthsPlayer): void {
  const { world, rules, nowMs } = context
  const items = [stackOf(ungraded(BONES), 1)]
  const expiresAtMs = nowMs + rules.corpses.bonesMs
  addContainer(context, { ...spotOf(player), id: newId(world), kind: 'bones', ownerId: player.id, items, expiresAtMs })
  const bones = changeChunk(world, chunkOf(player)).containers.filter(({ kind }) => kind === 'bones')
  for (const oldest of bones.slice(0, -MOST_IN_A_CHUNK)) removeContainer(context, oldest)
}

/** For a chunk that has just been read. The first release saved bones with no deadline. */
export function giveBonesDeadlines({ containers }: Chunk, untilMs: number): void {
  for (const container of containers) if (container.kind === 'bones') container.expiresAtMs ??= untilMs
}
