// Whom a monster goes for, and when it gives up.
import type { Creature } from '../../../grid/creatures.js'
import type { RuleContext } from '../context.js'
import { canReach, canSee } from '../line-of-sight.js'
import { isInCircle, isInHub, isWithin, tilesApart } from '../places.js'
import { hasStatus } from '../players/statuses.js'
import type { Crowd } from '../crowds.js'
import type { Monster, DepthsPlayer } from '../state.js'
import { floorOf, playerOf } from '../world.js'
import { isHeldAt } from './guardians.js'

export type MonsterTraits = NonNullable<Creature['depths']>

/** A pack hears one of its own this far off. */
const PACK_RADIUS = 4

export function traitsOf({ content }: RuleContext, { creature }: Monster): MonsterTraits | undefined {
  return content.creatures[creature]?.depths
}

/** The dead need no check of their own, since they are always in a hub. */
function isFairGame({ nowMs }: RuleContext, player: DepthsPlayer): boolean {
  return player.presence === 'inside' && !isInHub(player) && !hasStatus(player, 'invisible', nowMs)
}

/** It takes up the hunt, and brings its pack, or all whom it calls. */
export function provoke(context: RuleContext, monster: Monster, player: DepthsPlayer): void {
  const { creature, quarry } = monster
  const { calls, packSize = 1 } = traitsOf(context, monster) ?? {}
  const wasWaiting = monster.ambush === 'waiting'
  hunt(context, monster, player)
  if (quarry) return
  if (wasWaiting) {
    monster.ambush = 'sprung'
    context.events.push({ type: 'ambushed', playerId: player.id, creature })
  }
  if (calls) {
    rouse(context, player, (other) => isWithin(other, monster, context.rules.monsters.callRadius))
    context.events.push({ type: 'called', playerId: player.id, creature })
  } else if (packSize > 1)
    rouse(context, player, (other) => other.creature === creature && isWithin(other, monster, PACK_RADIUS))
}

/** Sets the idle monsters that hear it on the player. They rouse no more in turn, or one call would bring the level. */
export function rouse(context: RuleContext, player: DepthsPlayer, hears: (monster: Monster) => boolean): void {
  if (!isFairGame(context, player)) return
  for (const monster of floorOf(context.world, player.level).monsters) {
    if (monster.quarry || monster.ambush === 'waiting' || !hears(monster)) continue
    const traits = traitsOf(context, monster)
    if (traits?.temper === 'aggressive' && traits.guardsLevel === undefined) hunt(context, monster, player)
  }
}

function hunt({ rules, nowMs, events }: RuleContext, monster: Monster, player: DepthsPlayer): void {
  const { pursuitMs, windUpMs } = rules.monsters
  if (!monster.quarry) {
    monster.nextStepMs = Math.min(monster.nextStepMs, nowMs + windUpMs)
    monster.nextBlowMs = Math.max(monster.nextBlowMs, nowMs + windUpMs)
    events.push({ type: 'noticed', playerId: player.id, monsterId: monster.id, creature: monster.creature })
  }
  monster.quarry = { playerId: player.id, untilMs: nowMs + pursuitMs, trail: undefined }
}

/** A neutral monster is provoked by a blow, and by the sight of a chest being opened. */
export function provokeGuards(context: RuleContext, player: DepthsPlayer): void {
  if (!isFairGame(context, player)) return
  for (const monster of floorOf(context.world, player.level).monsters) {
    if (monster.quarry || traitsOf(context, monster)?.temper !== 'neutral') continue
    if (canSee(context, monster, player, context.rules.monsters.noticeRadius)) provoke(context, monster, player)
  }
}

/** Keeps, drops or finds the player that it is after. */
export function chooseQuarry(
  context: RuleContext,
  { index }: Crowd,
  monster: Monster,
  traits: MonsterTraits,
): DepthsPlayer | undefined {
  const { world, rules, nowMs } = context
  const { noticeRadius, pursuitMs } = rules.monsters
  const { quarry } = monster
  const hunted = quarry && playerOf(world, quarry.playerId)
  if (hunted && isFairGame(context, hunted)) {
    if (traits.temper !== 'passive' && canSee(context, monster, hunted, noticeRadius))
      quarry.untilMs = nowMs + pursuitMs
    if (nowMs < quarry.untilMs) return hunted
  }
  monster.quarry = undefined
  if (traits.temper !== 'aggressive') return undefined

  let nearest: DepthsPlayer | undefined
  for (const player of index.within(monster.x, monster.y, noticeRadius)) {
    if (!isInCircle(monster.x - player.x, monster.y - player.y, noticeRadius) || !isFairGame(context, player)) continue
    if (nearest && tilesApart(monster, nearest) <= tilesApart(monster, player)) continue
    if (traits.guardsLevel !== undefined && !isHeldAt(context, player, traits.guardsLevel)) continue
    const isWaiting = monster.ambush === 'waiting'
    if (isWaiting ? canReach(context, monster, player) : canSee(context, monster, player, noticeRadius))
      nearest = player
  }
  if (nearest) provoke(context, monster, nearest)
  return nearest
}
