// An input is applied as soon as it comes, between ticks. Each rule makes all of its checks before its first change.
import { stepFrom } from '../../grid/grid.js'
import { strikeMonster } from './combat.js'
import type { DepthsEvent } from './events.js'
import type { DepthsAction, Input, Refusal } from './inputs.js'
import { pick } from './locks.js'
import { open, take } from './loot/looting.js'
import { ruleContextOf, type DepthsContext, type RuleContext } from './context.js'
import { isInHub } from './places.js'
import { drop, dropSpareGear, use } from './players/belongings.js'
import { bless } from './players/blessings.js'
import { beginChannel } from './players/egg.js'
import { payForFleeing } from './players/fleeing.js'
import { equip, unequip } from './players/gear.js'
import { die } from './players/harm.js'
import { accept, invite, leaveParty } from './players/parties.js'
import { beginRescue, endRescue, isBarredByRescue } from './players/rescuing.js'
import { depart, enter, leave } from './players/entering.js'
import { openVaultDoor, solveVault } from './players/prizes.js'
import { takeShortcut } from './players/shortcuts.js'
import { statusRefusal } from './players/statuses.js'
import { bank, bankAll, claim, revive, settleClaim } from './players/altar.js'
import { climb, jump, move, turn } from './players/walking.js'
import { buy } from './players/wares.js'
import type { DepthsPlayer, World } from './state.js'
import { ACCEPTED, refused, type Verdict } from './verdict.js'
import { playerOf, playersInside } from './world.js'

export type ActOutcome =
  { readonly ok: true; readonly events: DepthsEvent[] } | { readonly ok: false; readonly refusal: Refusal }

/** What the dead and the stunned can still do. The dead can walk about their hub, but not out of it. */
const ALWAYS_ALLOWED = new Set<DepthsAction['type']>(['turn', 'invite', 'accept', 'leaveParty', 'revive', 'leave'])

/** An input is judged by the world's clock if `nowMs` is before it. A refusal changes nothing at all. */
export function act(world: World, input: Input, nowMs: number, config: DepthsContext): ActOutcome {
  const context = ruleContextOf(world, nowMs, config)
  const verdict = apply(context, input)
  if (!verdict.ok) return verdict
  // While paused, the clock marks when the pause began.
  if (!world.core.paused || context.events.some(({ type }) => type === 'paused')) world.core.clockMs = context.nowMs
  return { ok: true, events: context.events }
}

/** Call it after a restart, which counts as a pause since the last save. Each player then resumes with `enter`. */
export function disconnectAll(world: World, config: DepthsContext): DepthsEvent[] {
  const context = ruleContextOf(world, world.core.clockMs, config)
  for (const player of playersInside(world)) depart(context, player, 'disconnect')
  return context.events
}

function apply(context: RuleContext, input: Input): Verdict {
  if (input.type === 'enter') return enter(context, input.playerId, input.name, input.at)
  if (input.type === 'rescueBegan') return beginRescue(context, input.playerId)
  const player = playerOf(context.world, input.playerId)
  if (!player) return refused({ code: 'notInside' })
  if (input.type === 'delivered') return settleClaim(player, input.claimId)
  if (input.type === 'refunded') return settleClaim(player, input.claimId, input.price)
  if (input.type === 'vaultSolved') return solveVault(context, player)
  if (input.type === 'fled') return payForFleeing(context, player)
  if (input.type === 'rescueEnded') return endRescue(player)
  if (input.type === 'errandEnded') {
    player.errand = undefined
    return ACCEPTED
  }
  if (player.presence === 'home' || (player.presence === 'disconnected' && input.type !== 'sendHome'))
    return refused({ code: 'notInside' })

  switch (input.type) {
    case 'disconnect':
    case 'sendHome':
      depart(context, player, input.type)
      return ACCEPTED
    case 'slay':
      if (player.health === 0) return refused({ code: 'dead' })
      die(context, player, { kind: input.cause })
      return ACCEPTED
    default:
      return performInTurn(context, player, input)
  }
}

/** Checks the action's sequence number and the rate limit first. */
function performInTurn(
  context: RuleContext,
  player: DepthsPlayer,
  action: DepthsAction & { readonly seq: number },
): Verdict {
  const { nowMs, rules } = context
  if (!Number.isSafeInteger(action.seq) || action.seq <= player.seq) return refused({ code: 'staleSequence' })
  const costMs = 1000 / rules.pace.actionsPerSecond
  const untilMs = player.busyUntilMs - costMs * (rules.pace.actionBurst - 1)
  if (nowMs < untilMs) return refused({ code: 'rateLimited', untilMs })
  const refusal = incapacityRefusal(player, action, nowMs)
  const verdict = refusal ? refused(refusal) : perform(context, player, action)
  if (!verdict.ok) return verdict

  player.seq = action.seq
  player.busyUntilMs = Math.max(player.busyUntilMs, nowMs) + costMs
  return ACCEPTED
}

function incapacityRefusal(player: DepthsPlayer, action: DepthsAction, nowMs: number): Refusal | undefined {
  if (isBarredByRescue(player, action)) return { code: 'rescuing' }
  if (ALWAYS_ALLOWED.has(action.type)) return undefined
  if (player.health > 0) return statusRefusal(player, 'stunned', nowMs)
  return action.type === 'move' && isInHub(stepFrom(player, action.direction)) ? undefined : { code: 'dead' }
}

function perform(context: RuleContext, player: DepthsPlayer, action: DepthsAction): Verdict {
  switch (action.type) {
    case 'move':
      return move(context, player, action.direction)
    case 'turn':
      return turn(context, player, action.direction)
    case 'climb':
      return climb(context, player)
    case 'jump':
      return jump(context, player)
    case 'openVaultDoor':
      return openVaultDoor(context, player)
    case 'attack':
      return strikeMonster(context, player, action.monsterId)
    case 'open':
      return open(context, player, action.containerId)
    case 'take':
      return take(context, player, action.containerId, action.thing)
    case 'pick':
      return pick(context, player, action.lockId)
    case 'use':
      return use(context, player, action.thing)
    case 'equip':
      return equip(context, player, action.thing)
    case 'unequip':
      return unequip(context, player, action.slot)
    case 'drop':
      return drop(context, player, action.thing, action.count)
    case 'dropSpareGear':
      return dropSpareGear(context, player)
    case 'useEgg':
      return beginChannel(context, player)
    case 'invite':
      return invite(context, player, action.toId)
    case 'accept':
      return accept(context, player, action.fromId)
    case 'leaveParty':
      return leaveParty(context, player)
    case 'revive':
      return revive(context, player, action.paid)
    case 'bank':
      return bank(context, player, action.thing)
    case 'bankAll':
      return bankAll(context, player)
    case 'claim':
      return claim(context, player, action.reward, action.times)
    case 'buy':
      return buy(context, player, action.item)
    case 'bless':
      return bless(context, player, action.blessing)
    case 'takeShortcut':
      return takeShortcut(context, player, action.level)
    case 'leave':
      return leave(context, player)
  }
}
