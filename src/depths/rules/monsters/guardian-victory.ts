// Who has beaten a guardian that has fallen, and what they get. It comes again for each player, so only a victory counts
// as a kill: otherwise a helper could be paid for it every few seconds.
import { EGG } from '../content.js'
import type { RuleContext } from '../context.js'
import type { Shortfall } from '../events.js'
import { spotOf } from '../places.js'
import { addTo, stow } from '../players/pack.js'
import { partyOf } from '../players/parties.js'
import { REGIONS } from '../region-table.js'
import type { DepthsPlayer, Monster } from '../state.js'
import { playerOf } from '../world.js'
import { fighterOf, isChallenger } from './guardian-fights.js'
import { countKill, spoilsOf } from './kills.js'
import { healthOf } from './spawning.js'

/** The share of a lone guardian's health that a party must have dealt, so that nobody wins by a stranger's strength. */
const LEAST_SHARE = 0.25

export function settleGuardianFight(context: RuleContext, guardian: Monster): void {
  const { creature } = guardian
  for (const player of partiesIn(context, guardian)) {
    const couldWin = isChallenger(context, player, guardian)
    const shortfall = couldWin ? shortfallOf(context, player, guardian) : undefined
    if (couldWin && !shortfall) letPass(context, player, guardian)
    else if (couldWin || fighterOf(guardian, player))
      context.events.push({ type: 'guardianFell', playerId: player.id, creature, at: spotOf(guardian), shortfall })
  }
}

/** Everyone inside who struck it, or is in a party with someone who did. */
function partiesIn({ world }: RuleContext, { fight }: Monster): DepthsPlayer[] {
  const fighters = (fight?.fighters ?? []).flatMap(({ playerId }) => playerOf(world, playerId) ?? [])
  const ids = new Set(fighters.flatMap((fighter) => partyOf(world, fighter)))
  return [...ids].flatMap((id) => playerOf(world, id) ?? []).filter(({ presence }) => presence === 'inside')
}

/** A player's part is counted in blows, whatever they deal, so that a weak friend can do theirs. */
function shortfallOf(context: RuleContext, player: DepthsPlayer, guardian: Monster): Shortfall | undefined {
  // A rescue can bring anyone to its hall, so only those who have come this far by themselves can win.
  if (player.beforeRescue || player.record.deepestLevel < guardian.level) return { kind: 'rescue' }
  const fighters = guardian.fight?.fighters ?? []
  const blows = fighterOf(guardian, player)?.blows ?? 0
  const needed = context.rules.guardians.blowsToWin
  // Content can make a guardian so frail that it falls sooner, even to a lone player.
  const foughtAlone = blows > 0 && fighters.length === 1
  if (blows < needed && !foughtAlone) return { kind: 'blows', blows, needed }

  const party = partyOf(context.world, player)
  const dealt = fighters.reduce((total, { playerId, damage }) => total + (party.includes(playerId) ? damage : 0), 0)
  return dealt < healthOf(context, guardian.creature, guardian.level) * LEAST_SHARE ? { kind: 'damage' } : undefined
}

/** Each victor has spoils of their own. What the dead or the laden cannot take is owed, like a vault's prize. */
function letPass(context: RuleContext, victor: DepthsPlayer, guardian: Monster): void {
  const { creature, level } = guardian
  countKill(context, victor, guardian)
  victor.passed = [...(victor.passed ?? []), level]
  const shortcutTo = REGIONS.find(({ fromLevel }) => fromLevel === level + 1)?.fromLevel
  context.events.push({ type: 'guardianBeaten', playerId: victor.id, creature, shortcutTo })
  const spoils = spoilsOf(context, guardian, context.rules.guardians.lootRolls, EGG)
  const items = victor.health > 0 ? stow(context, victor, spoils) : []
  for (const stack of spoils) addTo(victor.owed, stack, stack.count)
  context.events.push({ type: 'spoils', playerId: victor.id, items, leftBehind: [] })
}
