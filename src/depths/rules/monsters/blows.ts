// A monster's blow is shown before it falls. It marks tiles and stands still, and then hurts whoever is on them.
import type { Attack } from '../../../grid/creatures.js'
import { isSameTile, type Tile } from '../../../grid/grid.js'
import { anyOf, happens, type RuleContext } from '../context.js'
import type { Crowd } from '../crowds.js'
import { isInHub, spotOf, spotOn } from '../places.js'
import { harmTaken } from '../players/blessings.js'
import { hurt } from '../players/harm.js'
import { afflict } from '../players/statuses.js'
import type { DepthsPlayer, Monster } from '../state.js'
import { aim } from './aim.js'
import { isEnraged } from './guardian-fights.js'
import type { MonsterTraits } from './tempers.js'

const PLAIN: readonly Attack[] = ['blow']
/** A blow that is this overdue was begun before a pause or a frozen server, and nobody has been shown it since. */
const STALE_MS = 1000

/** One of its attacks that fits, or else a plain blow. False if none reaches. */
export function beginBlow(
  context: RuleContext,
  crowd: Crowd,
  monster: Monster,
  traits: MonsterTraits,
  quarry: DepthsPlayer,
): boolean {
  const { rules, nowMs, events } = context
  const aimed = (choices: readonly Attack[]) =>
    choices.flatMap((attack) => {
      const tiles = aim(context, attack, monster, quarry)
      return tiles ? { attack, tiles } : []
    })
  const fitting = aimed(traits.attacks ?? PLAIN)
  const chosen =
    fitting.length > 1 ? anyOf(context, fitting, 'attack') : (fitting[0] ?? (traits.attacks && aimed(PLAIN)[0]))
  if (!chosen) return false

  monster.blow = { ...chosen, playerId: quarry.id, landsAtMs: nowMs + rules.monsters.telegraphMs }
  monster.nextBlowMs = nowMs + rules.monsters.blowMs
  const { id: monsterId, creature } = monster
  for (const player of playersOn(crowd, chosen.tiles)) {
    noteAttack(context, player)
    events.push({ type: 'threatened', playerId: player.id, monsterId, creature, attack: chosen.attack })
  }
  return true
}

export function landBlowIfDue(context: RuleContext, crowd: Crowd, monster: Monster, traits: MonsterTraits): void {
  const { rules, nowMs, events } = context
  const { blow } = monster
  if (!blow || nowMs < blow.landsAtMs) return
  const damage = damageOf(context, monster)
  monster.blow = monster.ambush = undefined
  monster.nextBlowMs = Math.max(monster.nextBlowMs, nowMs + rules.monsters.windUpMs)
  // A passive monster returns a blow, and no more.
  if (traits.temper === 'passive') monster.quarry = undefined
  if (nowMs - blow.landsAtMs > STALE_MS) return

  const victims = playersOn(crowd, blow.tiles)
  const {
    playerId,
    tiles: [aimedAt],
  } = blow
  if (aimedAt && blow.attack === 'shot')
    events.push({ type: 'shotAt', playerId, from: spotOf(monster), to: spotOn(monster.level, aimedAt) })
  if (!victims.some(({ id }) => id === playerId)) events.push({ type: 'dodged', playerId })
  const cause = { kind: 'monster', monsterId: monster.id, creature: monster.creature } as const
  for (const player of victims) {
    noteAttack(context, player)
    if (hurt(context, player, damage * harmTaken(context, player), cause) === 'fatal') continue
    for (const { status, chance } of traits.inflicts)
      if (happens(context, chance, 'inflict')) afflict(context, player, status)
  }
}

function damageOf({ rules }: RuleContext, monster: Monster): number {
  const ambush = monster.ambush ? rules.monsters.ambushFactor : 1
  return monster.attack * ambush * (isEnraged(monster) ? rules.guardians.furyFactor : 1)
}

/** Someone who has died in this tick is still in the crowd, though they may have woken on another level. */
function playersOn({ floor, players }: Crowd, tiles: readonly Tile[]): DepthsPlayer[] {
  return players.filter(
    (player) => tiles.some((tile) => isSameTile(tile, player)) && player.level === floor.level && !isInHub(player),
  )
}

function noteAttack({ rules, nowMs }: RuleContext, player: DepthsPlayer): void {
  player.combatUntilMs = nowMs + rules.players.combatMs
  player.shakenUntilMs = nowMs + rules.egg.calmMs
}
