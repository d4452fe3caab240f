import { stepFrom, type Direction } from '../../../grid/grid.js'
import type { Refusal } from '../inputs.js'
import type { Connector } from '../maze/connectors.js'
import type { RuleContext } from '../context.js'
import { lockOnDoor } from '../line-of-sight.js'
import { treadOnHazard } from '../hazards.js'
import { guardedRefusal, levelReached } from '../monsters/guardians.js'
import { spotOn } from '../places.js'
import type { DepthsPlayer } from '../state.js'
import { treadOnTrap } from '../traps.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { detect, knowsChute, learnChute } from './detection.js'
import { hazardDamage, hurt } from './harm.js'
import { statusRefusal } from './statuses.js'
import { setDown, teleport } from './teleport.js'

export function turn({ rules, events, nowMs }: RuleContext, player: DepthsPlayer, facing: Direction): Verdict {
  if (nowMs < player.nextTurnMs) return refused({ code: 'cooldown', untilMs: player.nextTurnMs })

  player.facing = facing
  player.nextTurnMs = nowMs + rules.pace.turnCooldownMs
  events.push({ type: 'turned', playerId: player.id, facing })
  return ACCEPTED
}

/** Monsters and other players are never in the way, so one who walks in Minecraft is not pulled back for them. */
export function move(context: RuleContext, player: DepthsPlayer, direction: Direction): Verdict {
  const { world, maze, rules, events, nowMs } = context
  const refusal = moveRefusal(player, nowMs)
  if (refusal) return refused(refusal)
  const edge = maze.edge(player.level, player, direction)
  if (edge === 'wall') return refused({ code: 'wall' })
  const lock = edge === 'door' && lockOnDoor(world, player.level, player, direction)
  if (lock) return refused({ code: 'locked', lockId: lock.id })

  const to = spotOn(player.level, stepFrom(player, direction))
  player.nextMoveMs = nowMs + rules.pace.moveCooldownMs
  setDown(context, player, to)
  events.push({ type: 'moved', playerId: player.id, to })
  const end = maze.connectorAt(to)
  const isPitfall = end?.kind === 'chute' && !knowsChute(world, player, end)
  if (isPitfall) learnChute(world, player, end)
  if (isPitfall && !guardedRefusal(context, player, end.toLevel)) descend(context, player, end, 'fall')
  else {
    treadOnHazard(context, player)
    treadOnTrap(context, player)
    detect(context, player)
  }
  return ACCEPTED
}

export function climb(context: RuleContext, player: DepthsPlayer): Verdict {
  const end = context.maze.connectorAt(player)
  if (end?.kind !== 'ladder') return refused({ code: 'noLadder' })
  const refusal = guardedRefusal(context, player, end.toLevel) ?? moveRefusal(player, context.nowMs)
  if (refusal) return refused(refusal)

  player.nextMoveMs = context.nowMs + context.rules.pace.moveCooldownMs
  teleport(context, player, spotOn(end.toLevel, end), 'ladder')
  return ACCEPTED
}

export function jump(context: RuleContext, player: DepthsPlayer): Verdict {
  const end = context.maze.connectorAt(player)
  if (end?.kind !== 'chute' || !knowsChute(context.world, player, end)) return refused({ code: 'noChute' })
  const refusal = guardedRefusal(context, player, end.toLevel) ?? moveRefusal(player, context.nowMs)
  if (refusal) return refused(refusal)

  player.nextMoveMs = context.nowMs + context.rules.pace.moveCooldownMs
  descend(context, player, end, 'jump')
  return ACCEPTED
}

function moveRefusal(player: DepthsPlayer, nowMs: number): Refusal | undefined {
  const cooling = nowMs < player.nextMoveMs ? ({ code: 'cooldown', untilMs: player.nextMoveMs } as const) : undefined
  return statusRefusal(player, 'immobilised', nowMs) ?? cooling
}

function descend(context: RuleContext, player: DepthsPlayer, chute: Connector, by: 'jump' | 'fall'): void {
  const { safeJumpLevels, fallDamage } = context.rules.hazards
  const toLevel = levelReached(context, player, chute.toLevel)
  const levels = toLevel - chute.level - (by === 'jump' ? safeJumpLevels : 0)
  teleport(context, player, spotOn(toLevel, chute), by)
  if (levels > 0) hurt(context, player, hazardDamage(context, chute.level, fallDamage * levels), { kind: 'fall' })
}
