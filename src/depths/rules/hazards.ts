// What each region's hazard does. All but loose bones spare someone who keeps walking.
import type { RuleContext } from './context.js'
import { rouse } from './monsters/tempers.js'
import { isWithin } from './places.js'
import { hazardDamage, hurt } from './players/harm.js'
import { afflict } from './players/statuses.js'
import { hazardAt } from './region-table.js'
import type { DepthsPlayer } from './state.js'

export function treadOnHazard(context: RuleContext, player: DepthsPlayer): void {
  const { maze, rules, nowMs, events } = context
  const hazard = hazardAt(maze, player)
  if (!hazard) return
  events.push({ type: 'steppedOnHazard', playerId: player.id, hazard })
  if (hazard === 'looseBones') rouse(context, player, (monster) => isWithin(monster, player, rules.monsters.callRadius))
  else player.hazardDueMs = nowMs + rules.hazards.lingerMs
}

export function lingerOnHazard(context: RuleContext, player: DepthsPlayer): void {
  const { maze, rules, nowMs } = context
  if (player.hazardDueMs === undefined || nowMs < player.hazardDueMs) return
  const hazard = hazardAt(maze, player)
  // Only embers go on. The others take hold once for each step onto them, so that nobody is held or poisoned for good.
  player.hazardDueMs = hazard === 'embers' ? nowMs + rules.hazards.lingerMs : undefined
  if (hazard === 'mould') afflict(context, player, 'poisoned')
  else if (hazard === 'rime') afflict(context, player, 'immobilised')
  else if (hazard === 'rift') afflict(context, player, 'cursed')
  else if (hazard === 'embers')
    hurt(context, player, hazardDamage(context, player.level, rules.hazards.emberDamage), { kind: 'trap' })
}
