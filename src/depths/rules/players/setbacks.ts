// Where a player starts again after dying or fleeing. It is never further down than they have walked to a hub.
import type { RuleContext } from '../context.js'
import { HUB, spotOn, type MazeSpot } from '../places.js'
import type { DepthsPlayer } from '../state.js'

export function lastHubOf({ level, lastHubLevel = level }: DepthsPlayer): MazeSpot {
  return spotOn(Math.min(level, lastHubLevel), HUB)
}

/** Each death in a quick row wakes them further up than the last, so that they soon reach a level that they can live on. */
export function wakingHubAfterDeath({ rules, nowMs }: RuleContext, player: DepthsPlayer): MazeSpot {
  const { lastDeath } = player
  const relapses = lastDeath && nowMs - lastDeath.atMs < rules.corpses.relapseMs ? lastDeath.relapses + 1 : 0
  player.lastDeath = { atMs: nowMs, relapses }
  return spotOn(Math.max(1, lastHubOf(player).level - relapses), HUB)
}
