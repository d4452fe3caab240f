// Bribes, mind control and the breaking of spawners.
import type { Content } from '../../../grid/content.js'
import { stepsApart } from '../../../grid/grid.js'
import { HUNTER_TYPES, isHunter, tileOf, type VaultEntity } from '../entities.js'
import { isUnder, type Carried, type VaultGame, type VaultTurn } from '../game.js'
import { refused, type StepOutcome, type Refused } from '../steps.js'
import { itemStats } from './stats.js'
import { held, spend, wearDown } from './inventory.js'
import { stepsFromPlayer } from './walking.js'

const BRIBE_STEPS = 2
const CONTROL_TICKS = 10

export type Interaction =
  | { readonly ok: true; readonly action: 'control' }
  | { readonly ok: true; readonly action: 'bribe'; readonly with: 'treasure' | 'sun_stone' }
  | { readonly ok: true; readonly action: 'destroy'; readonly weapon: Carried }

/** What interacting with it would do, or why it would be refused. */
export function interactionWith(game: VaultGame, target: VaultEntity, content: Content): Interaction | Refused {
  const { player } = game
  const { type } = target
  const apart = stepsApart(player.tile, target)
  if (type === 'zombie_toast_spawner') {
    if (apart > 1) return refused({ code: 'out-of-range', type })
    const weapon = player.inventory.find((item) => itemStats(content, item.type).weapon)
    return weapon ? { ok: true, action: 'destroy', weapon } : refused({ code: 'no-weapon', type })
  }
  if (!isHunter(target)) return refused({ code: 'cannot-interact', type })
  if (target.bribed) return refused({ code: 'already-ally', type })
  if (held(player, 'sceptre')) return { ok: true, action: 'control' }
  if (apart > BRIBE_STEPS || stepsFromPlayer(game, BRIBE_STEPS)(target) === undefined) {
    return refused({ code: 'out-of-range', type })
  }
  if (held(player, 'sun_stone')) return { ok: true, action: 'bribe', with: 'sun_stone' }
  return held(player, 'treasure')
    ? { ok: true, action: 'bribe', with: 'treasure' }
    : refused({ code: 'nothing-to-pay', type })
}

export function interact({ game, content, events }: VaultTurn, id: number): StepOutcome {
  const { board, player } = game
  const target = board.get(id)
  if (!target) return refused({ code: 'unknown-entity' })
  const interaction = interactionWith(game, target, content)
  if (!interaction.ok) return interaction
  switch (interaction.action) {
    case 'control':
      board.put({ ...target, controlledUntilTick: game.tick + CONTROL_TICKS })
      events.push({ kind: 'controlled', id, type: target.type, ticks: CONTROL_TICKS })
      break
    case 'bribe':
      if (interaction.with === 'treasure') spend(player, 'treasure')
      board.put({ ...target, bribed: true, controlledUntilTick: 0 })
      events.push({ kind: 'bribed', id, type: target.type, with: interaction.with })
      break
    case 'destroy': {
      const { weapon } = interaction
      const wornOut = !isUnder(game, 'invincibility') && wearDown(content, player, weapon).length > 0
      board.remove(id)
      events.push({ kind: 'spawner-destroyed', id, at: tileOf(target), with: weapon.type, wornOut })
    }
  }
  return { ok: true, events }
}

export function endMindControl({ game: { board, tick }, events }: VaultTurn): void {
  for (const hunter of board.ofTypes(HUNTER_TYPES)) {
    if (hunter.controlledUntilTick !== tick) continue
    board.put({ ...hunter, controlledUntilTick: 0 })
    events.push({ kind: 'control-ended', id: hunter.id, type: hunter.type })
  }
}
