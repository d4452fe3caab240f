// Going through a vault door, and its prize. The prize and the note that it was paid are in the one record, so no
// save can hold one without the other.
import { isSameTile } from '../../../grid/grid.js'
import { EGG } from '../content.js'
import { rollLoot } from '../loot/tables.js'
import type { RuleContext } from '../context.js'
import { canReach } from '../line-of-sight.js'
import { spotOf, type MazeSpot } from '../places.js'
import type { DepthsPlayer, Stack } from '../state.js'
import { ACCEPTED, refused, type Verdict } from '../verdict.js'
import { addTo, copied, ungraded, roomFor, stackOf, stow } from './pack.js'
import { statusRefusal } from './statuses.js'

export function hasEmptied({ emptiedDoors }: DepthsPlayer, door: MazeSpot): boolean {
  return emptiedDoors.some((each) => each.level === door.level && isSameTile(each, door))
}

/** They stay in the Depths, and in harm's way, until whoever runs the vault takes them out. */
export function openVaultDoor(context: RuleContext, player: DepthsPlayer): Verdict {
  const { maze, nowMs, events } = context
  const door = maze.vaultDoorAt(player) ?? maze.vaultDoorsWithin(player, 1).find((it) => canReach(context, player, it))
  if (!door) return refused({ code: 'noVaultDoor' })
  if (nowMs < player.combatUntilMs) return refused({ code: 'fighting' })
  if (player.errand) return refused({ code: 'doorOpening' })
  const held = statusRefusal(player, 'immobilised', nowMs)
  if (held) return refused(held)

  player.errand = { door: spotOf(door), isSolved: false }
  events.push({ type: 'vaultDoorOpened', playerId: player.id, door: spotOf(door) })
  return ACCEPTED
}

export function solveVault(context: RuleContext, player: DepthsPlayer): Verdict {
  const { errand } = player
  if (!errand) return refused({ code: 'noVaultDoor' })
  errand.isSolved = true
  if (hasEmptied(player, errand.door)) return ACCEPTED

  const prize = prizeFor(context, player, errand.door.level)
  const waiting = copied(prize)
  if (player.health > 0) stow(context, player, waiting)
  for (const stack of waiting) addTo(player.owed, stack, stack.count)
  player.emptiedDoors.push(spotOf(errand.door))
  context.events.push({ type: 'prizeWon', playerId: player.id, items: prize, waiting })
  return ACCEPTED
}

/** What a prize had no room for comes as soon as there is some. */
export function collectOwed(context: RuleContext, player: DepthsPlayer): void {
  if (player.owed.length === 0 || player.health === 0) return
  const items = stow(context, player, player.owed)
  if (items.length > 0) context.events.push({ type: 'prizeCollected', playerId: player.id, items })
}

/** The prize is an Egg only if it fits now. One that was owed would arrive as the last was spent: a second life. */
function prizeFor(context: RuleContext, player: DepthsPlayer, level: number): Stack[] {
  if (player.health > 0 && roomFor(context, player.pack, ungraded(EGG)) > 0) return [stackOf(ungraded(EGG), 1)]
  return rollLoot(context, level, context.rules.chests.lootRolls.max, EGG)
}
