// A trip down after a dragged friend. The rescuer's own life in the Depths is set aside for it and given back whole, so
// the trip gains them no depth, no loot and no way to the bank, and costs them nothing either.
import type { RuleContext } from '../context.js'
import type { DepthsAction } from '../inputs.js'
import { lifeSchema, type DepthsPlayer } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { playerOf } from '../world.js'
import { newcomer } from './entering.js'

const RESCUERS_ACTIONS = new Set<DepthsAction['type']>(['move', 'turn', 'attack', 'leave'])
const LIFE_KEYS = lifeSchema.keyof().options

export function isBarredByRescue({ beforeRescue }: DepthsPlayer, { type }: DepthsAction): boolean {
  return beforeRescue !== undefined && !RESCUERS_ACTIONS.has(type)
}

/** Their `enter` follows. They go in full health, with what they have equipped and an empty pack. */
export function beginRescue(context: RuleContext, playerId: string): Verdict {
  const { world, rules } = context
  const known = playerOf(world, playerId)
  if (known?.presence === 'inside') return refused({ code: 'stillInside' })
  const player = known ?? (world.core.players[playerId] = newcomer(context, playerId))
  player.beforeRescue ??= lifeSchema.parse(lifeOf(player))
  player.health = rules.players.health
  player.statuses = {}
  player.pack = []
  player.owed = []
  // So that no level is announced to them as a new depth.
  player.record.deepestLevel = world.core.plan.levels
  return ACCEPTED
}

export function endRescue(player: DepthsPlayer): Verdict {
  const { beforeRescue, corpse, presence } = player
  if (presence === 'inside') return refused({ code: 'stillInside' })
  if (!beforeRescue) return ACCEPTED
  Object.assign(player, lifeOf(beforeRescue))
  // Someone may have emptied their corpse chest meanwhile.
  if (!corpse) player.corpse = undefined
  player.beforeRescue = undefined
  return ACCEPTED
}

/** What is unset is listed too, so that giving a life back clears whatever the trip has set. */
function lifeOf(source: NonNullable<DepthsPlayer['beforeRescue']>): object {
  return Object.fromEntries(LIFE_KEYS.map((key) => [key, source[key]]))
}
