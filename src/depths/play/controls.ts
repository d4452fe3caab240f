// What a click asks of the rules.
import { directionTo } from '../../grid/grid.js'
import { SLOTS } from '../../grid/items.js'
import {
  blessingPrice,
  BLESSINGS,
  offersOn,
  shortcutsOf,
  upgradesIn,
  type DepthsAction,
  type ContainerView,
  type DepthsContext,
  type PlayerView,
  type Refusal,
} from '../rules/index.js'
import { handleOf } from '../../travel/click-log.js'
import {
  BEST_GEAR,
  blessingKey,
  idKey,
  QUANTITIES,
  rewardKey,
  shortcutKey,
  SPARE_GEAR,
  thingKey,
  timesKey,
  wareKey,
  type Verb,
} from './buttons.js'
import type { Target } from './showing/maze-objects.js'

export type Panel = Extract<Verb, 'menu' | 'pack' | 'party' | 'altar' | 'help'>

/** The actions that a click stands for, to be taken in order until one is refused, or why there are none. */
export type ClickPlan = readonly DepthsAction[] | Refusal

/** What one player's panels and buttons are worked out from. */
export interface PanelContext extends DepthsContext {
  readonly view: PlayerView
  /** Everyone else inside. */
  readonly others: readonly { readonly id: string; readonly name: string; readonly isInParty: boolean }[]
}

export function planForTarget(
  { kind, id }: Target & { readonly kind: Exclude<Target['kind'], 'altar'> },
  view: PlayerView,
): ClickPlan {
  switch (kind) {
    case 'monster': {
      const monster = view.monsters.find((each) => each.id === id)
      const direction = monster && directionTo(view, monster)
      const blow = { type: 'attack', monsterId: id } as const
      return direction && direction !== view.facing ? [{ type: 'turn', direction }, blow] : [blow]
    }
    case 'lock':
      return [{ type: 'pick', lockId: id }]
    case 'ladder':
      return [{ type: 'climb' }]
    case 'chute':
      return [{ type: 'jump' }]
    case 'vaultDoor':
      return [{ type: 'openVaultDoor' }]
    case 'container': {
      const container = view.containers.find((each) => each.id === id)
      // One that they may not see is asked for all the same, so that the rules say whose it is.
      return container ? looting(container) : [{ type: 'open', containerId: id }]
    }
  }
}

export function planForButton(
  verb: Exclude<Verb, Panel | 'guide' | 'numbered'>,
  argument: number,
  context: PanelContext,
): ClickPlan {
  const { view, others } = context
  const meant = <Each>(list: readonly Each[], keyOf: KeyOf<Each>): Each | undefined => findMeant(argument, list, keyOf)
  if (verb === 'drop' && argument === handleOf(SPARE_GEAR)) return [{ type: 'dropSpareGear' }]
  if (verb === 'sell' && argument === handleOf(SPARE_GEAR)) return [{ type: 'bankAll' }]
  if (verb === 'equip' && argument === handleOf(BEST_GEAR)) {
    const upgrades = upgradesIn(context, view)
    return upgrades.length > 0 ? upgrades.map((thing) => ({ type: 'equip', thing })) : { code: 'noBetterGear' }
  }
  switch (verb) {
    case 'climb': {
      // With an argument it is one of the altar's shortcuts.
      if (argument === 0) return [{ type: 'climb' }]
      const level = meant(shortcutsOf(view), shortcutKey)
      return level ? [{ type: 'takeShortcut', level }] : { code: 'noShortcut' }
    }
    case 'jump':
    case 'leaveParty':
    case 'bank':
      return [{ type: verb }]
    case 'egg':
      return [{ type: 'useEgg' }]
    case 'vault':
      return [{ type: 'openVaultDoor' }]
    case 'home':
      return [{ type: 'leave' }]
    case 'revive':
    case 'pay':
      return [{ type: 'revive', paid: verb === 'pay' }]
    case 'open': {
      const container = meant(view.containers, idKey)
      return container ? looting(container) : { code: 'outOfReach' }
    }
    case 'take': {
      const container = view.containers.find(({ inReach, items = [] }) => inReach && meant(items, thingKey))
      const thing = meant(container?.items ?? [], thingKey)
      return container && thing ? [{ type: 'take', containerId: container.id, thing }] : { code: 'outOfReach' }
    }
    case 'pick': {
      const lock = meant(
        view.doors.flatMap((door) => door.lock ?? []),
        idKey,
      )
      return lock ? [{ type: 'pick', lockId: lock.id }] : { code: 'outOfReach' }
    }
    case 'use': {
      const wanted = findMeantTimes(argument, view.pack, thingKey)
      if (!wanted) return { code: 'notCarried' }
      return Array.from({ length: wanted.times }, () => ({ type: 'use', thing: wanted.each }))
    }
    case 'equip':
    case 'drop':
    case 'sell': {
      const stack = meant(view.pack, thingKey)
      if (!stack) return { code: 'notCarried' }
      return [{ type: verb === 'sell' ? 'bank' : verb, thing: { item: stack.item, grade: stack.grade } }]
    }
    case 'unequip': {
      const slot = meant(SLOTS, String)
      return slot ? [{ type: 'unequip', slot }] : { code: 'slotEmpty' }
    }
    case 'invite': {
      const guest = meant(others, idKey)
      return guest ? [{ type: 'invite', toId: guest.id }] : { code: 'noSuchPlayer' }
    }
    case 'accept': {
      const invitation = meant(view.invitations, ({ fromId }) => fromId)
      return invitation ? [{ type: 'accept', fromId: invitation.fromId }] : { code: 'notInvited' }
    }
    case 'claim':
      return planForPurchase(argument, context)
  }
}

/** Wares, blessings and the admin's rewards share one verb, and are told apart by their keys. */
function planForPurchase(argument: number, context: PanelContext): ClickPlan {
  const { view, content } = context
  const offer = findMeant(argument, offersOn(context, view.level), wareKey)
  if (offer) return [{ type: 'buy', item: offer.thing.item }]
  const blessing = findMeant(argument, BLESSINGS, (each) => blessingKey(each, blessingPrice(context, view, each) ?? 0))
  if (blessing) return [{ type: 'bless', blessing }]
  const wanted = findMeantTimes(argument, content.loot.rewards, rewardKey)
  if (!wanted) return { code: 'noSuchReward' }
  return [{ type: 'claim', reward: content.loot.rewards.indexOf(wanted.each), times: wanted.times }]
}

type KeyOf<Each> = (each: Each) => string

/** A button's argument is the hash of its subject's key, so the subject is found by hashing each that it could be. */
function findMeant<Each>(argument: number, list: readonly Each[], keyOf: KeyOf<Each>): Each | undefined {
  return list.find((each) => handleOf(keyOf(each)) === argument)
}

/** For a button whose key also says how many times. */
function findMeantTimes<Each>(
  argument: number,
  list: readonly Each[],
  keyOf: KeyOf<Each>,
): { each: Each; times: number } | undefined {
  const choices = list.flatMap((each) => QUANTITIES.map((times) => ({ each, times })))
  return findMeant(argument, choices, ({ each, times }) => timesKey(keyOf(each), times))
}

/** One click picks the lock, lifts the lid and takes all that can be carried. */
function looting({ id: containerId, lock, items }: ContainerView): DepthsAction[] {
  return [
    ...(lock ? [{ type: 'pick', lockId: lock.id } as const] : []),
    ...(items ? [] : [{ type: 'open', containerId } as const]),
    { type: 'take', containerId },
  ]
}
