import type { TeleportKind } from '../events.js'
import type { RuleContext } from '../context.js'
import { isInHub, spotOf, type MazeSpot } from '../places.js'
import type { DepthsPlayer } from '../state.js'
import { floorOf } from '../world.js'
import { detect } from './detection.js'

export function setDown(context: RuleContext, player: DepthsPlayer, { level, x, y }: MazeSpot): void {
  player.level = level
  player.x = x
  player.y = y
  player.hazardDueMs = undefined
  if (isInHub(player)) player.lastHubLevel = level
  if (level > player.record.deepestLevel) {
    player.record.deepestLevel = level
    context.events.push({ type: 'newDepth', playerId: player.id, level })
  }
}

/** Any change of place but a step. Whatever was hunting the player knows where they went from. */
export function teleport(context: RuleContext, player: DepthsPlayer, to: MazeSpot, by: TeleportKind): void {
  const from = spotOf(player)
  for (const { quarry } of floorOf(context.world, from.level).monsters) {
    if (quarry?.playerId === player.id) quarry.trail = { x: from.x, y: from.y }
  }
  context.events.push({ type: 'transported', playerId: player.id, from, to, by })
  setDown(context, player, to)
  if (player.health > 0) detect(context, player)
}
