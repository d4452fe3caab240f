// Stacks of things, and what a player has room for.
import type { Item } from '../../../grid/items.js'
import { EGG } from '../content.js'
import type { Refusal } from '../inputs.js'
import type { DepthsContext } from '../context.js'
import type { DepthsPlayer, Stack, Thing } from '../state.js'
import { removeFrom } from '../world.js'

export function ungraded(item: string): Thing {
  return { item, grade: 0 }
}

export function stackOf({ item, grade }: Thing, count: number): Stack {
  return { item, grade, count }
}

export function copied(stacks: readonly Stack[]): Stack[] {
  return stacks.map((stack) => ({ ...stack }))
}

export function findStack(stacks: readonly Stack[], { item, grade }: Thing): Stack | undefined {
  return stacks.find((stack) => stack.item === item && stack.grade === grade)
}

export function addTo(stacks: Stack[], thing: Thing, count: number): void {
  const stack = findStack(stacks, thing)
  if (stack) stack.count += count
  else stacks.push(stackOf(thing, count))
}

/** False, with nothing taken, if there are not that many. */
export function takeFrom(stacks: Stack[], thing: Thing, count: number): boolean {
  const stack = findStack(stacks, thing)
  if (!stack || stack.count < count) return false
  stack.count -= count
  if (stack.count === 0) removeFrom(stacks, stack)
  return true
}

/** Undefined for an item that an admin has since taken out of the content. It can still be carried and dropped. */
export function itemOf({ content }: DepthsContext, thing: Thing): Item | undefined {
  return content.items[thing.item]
}

/** What the bank gives for them. */
export function worthOf(context: DepthsContext, stacks: readonly Stack[]): number {
  return stacks.reduce((total, stack) => total + (itemOf(context, stack)?.depths?.worth ?? 0) * stack.count, 0)
}

function carryLimit(context: DepthsContext, thing: Thing): number {
  return thing.item === EGG ? 1 : (itemOf(context, thing)?.depths?.carryLimit ?? Infinity)
}

export function roomFor(context: DepthsContext, pack: readonly Stack[], thing: Thing): number {
  if (pack.length >= context.rules.players.packSize && !findStack(pack, thing)) return 0
  const carried = pack.reduce((total, { item, count }) => total + (item === thing.item ? count : 0), 0)
  return Math.max(0, carryLimit(context, thing) - carried)
}

/** Why there is no room for it. */
export function noRoomRefusal(context: DepthsContext, pack: readonly Stack[], thing: Thing): Refusal {
  if (pack.length >= context.rules.players.packSize && !findStack(pack, thing)) return { code: 'packFull' }
  return { code: 'carryLimit', item: thing.item, limit: carryLimit(context, thing) }
}

/** Moves all that fits of the wanted stacks out of the source, and returns what was moved. */
export function stow(
  context: DepthsContext,
  { pack }: DepthsPlayer,
  source: Stack[],
  wanted: readonly Stack[] = source,
): Stack[] {
  return copied(wanted).flatMap((stack) => {
    const count = Math.min(stack.count, roomFor(context, pack, stack))
    if (count === 0 || !takeFrom(source, stack, count)) return []
    addTo(pack, stack, count)
    return stackOf(stack, count)
  })
}
