// Coming and going. Everything of a player's is kept while they are away.
import type { RuleContext } from '../context.js'
import { guardedLevelsAbove } from '../monsters/guardians.js'
import { catchUp, pause } from '../pause.js'
import { HUB, isInHub, spotOf, type MazeSpot } from '../places.js'
import type { DepthsPlayer } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { playerOf, playersInside, setPresence } from '../world.js'
import { detect } from './detection.js'
import { ungraded, stackOf, stow } from './pack.js'
import { breakChannel } from './statuses.js'
import { setDown } from './teleport.js'

export function enter(context: RuleContext, playerId: string, name: string, at: MazeSpot | undefined): Verdict {
  const { world, events } = context
  const known = playerOf(world, playerId)
  if (known?.presence === 'inside') return refused({ code: 'stillInside' })
  const exists = !at || (world.core.floors[at.level - 1] && Number.isInteger(at.x) && Number.isInteger(at.y))
  if (!exists) return refused({ code: 'noSuchPlace' })

  const player = known ?? (world.core.players[playerId] = newcomer(context, playerId))
  // The dead wait at their altar.
  const spot = spotOf(at && player.health > 0 ? at : player)
  const firstVisit = isNewcomer(player)
  player.name = name
  player.passed ??= guardedLevelsAbove(player.record.deepestLevel)
  player.lastHubLevel ??= known ? known.level : spot.level
  setPresence(world, player, 'inside')
  player.seq = 0
  player.errand = undefined
  events.push({ type: 'entered', playerId, at: spot, firstVisit })
  setDown(context, player, spot)
  if (world.core.paused) catchUp(context)
  detect(context, player)
  return ACCEPTED
}

/** A rescue leaves a record, but no last hub. An older save has none either, and is told apart by its lack of `passed`. */
function isNewcomer({ lastHubLevel, passed, beforeRescue }: DepthsPlayer): boolean {
  return lastHubLevel === undefined && passed !== undefined && !beforeRescue
}

export function leave(context: RuleContext, player: DepthsPlayer): Verdict {
  if (!isInHub(player)) return refused({ code: 'notInHub' })
  depart(context, player, 'leave')
  return ACCEPTED
}

export function depart(context: RuleContext, player: DepthsPlayer, how: 'leave' | 'sendHome' | 'disconnect'): void {
  const { world, events } = context
  breakChannel(context, player)
  setPresence(world, player, how === 'disconnect' ? 'disconnected' : 'home')
  events.push({ type: 'left', playerId: player.id, how })
  if (!world.core.paused && playersInside(world).length === 0) pause(context)
}

export function newcomer(context: RuleContext, id: string): DepthsPlayer {
  const { players, skills } = context.rules
  const player: DepthsPlayer = {
    level: 1,
    x: HUB.x,
    y: HUB.y,
    id,
    name: id,
    presence: 'home',
    facing: 'up',
    health: players.health,
    statuses: {},
    pack: [],
    equipped: {},
    skills: { lockpicking: skills.start, detection: skills.start },
    banked: 0,
    blessings: undefined,
    passed: [],
    lastHubLevel: undefined,
    lastDeath: undefined,
    hazardDueMs: undefined,
    claims: [],
    errand: undefined,
    emptiedDoors: [],
    owed: [],
    partyId: undefined,
    invitations: [],
    corpse: undefined,
    channelEndMs: undefined,
    seq: 0,
    busyUntilMs: 0,
    nextMoveMs: 0,
    nextTurnMs: 0,
    nextBlowMs: 0,
    nextPoisonMs: 0,
    nextHealingMs: 0,
    combatUntilMs: 0,
    shakenUntilMs: 0,
    record: { deepestLevel: 1, kills: 0, chestsOpened: 0, deaths: 0 },
    beforeRescue: undefined,
  }
  for (const item of context.content.loot.firstPack) stow(context, player, [stackOf(ungraded(item), 1)])
  return player
}
