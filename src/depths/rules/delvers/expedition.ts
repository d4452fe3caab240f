// Runs scripted delvers in a world of their own, a tick at a time. Deciding and playing are separate calls, so that
// each can be timed.
import { act } from '../act.js'
import type { DepthsEvent } from '../events.js'
import type { Input } from '../inputs.js'
import type { DepthsContext } from '../context.js'
import { guardedLevelsAbove } from '../monsters/guardians.js'
import { HUB, spotOn } from '../places.js'
import type { World } from '../state.js'
import { tick } from '../tick.js'
import { viewFor } from '../view.js'
import { createWorld, playerOf } from '../world.js'
import { decide, newDelver, wantsToDie, type ScriptedDelver, type Habits } from './delver.js'

export interface Expedition {
  readonly world: World
  readonly delvers: readonly ScriptedDelver[]
  nowMs: number
  readonly counts: Partial<Record<DepthsEvent['type'], number>>
}

export interface ExpeditionTally {
  readonly monstersSpawned: number
  readonly monstersKilled: number
  readonly chestsOpened: number
  /** Those that neither the Ring nor the Egg prevented. */
  readonly deaths: number
  readonly saves: number
  readonly locksOpened: number
  readonly trapsSprung: number
  readonly treasureBanked: number
  readonly deepestLevel: number
}

/** One delver for each set of habits, at the hub of its level. */
export function setOut(seed: number | string, party: readonly Habits[], context: DepthsContext): Expedition {
  const world = createWorld(seed, context.rules)
  const delvers = party.map((habits, index) => newDelver(`delver-${index + 1}`, seed, habits))
  for (const { id, level = 1 } of delvers) {
    const outcome = act(world, { type: 'enter', playerId: id, name: id, at: spotOn(level, HUB) }, 0, context)
    if (!outcome.ok) throw new RangeError(`A delver cannot enter level ${level}: ${outcome.refusal.code}.`)
    const player = playerOf(world, id)
    if (player) player.passed = guardedLevelsAbove(level)
  }
  return { world, delvers, nowMs: 0, counts: {} }
}

/** Moves the clock on by a tick, and returns what the delvers then want to do. */
export function nextInputs(expedition: Expedition, context: DepthsContext): Input[] {
  const { world, delvers } = expedition
  const nowMs = (expedition.nowMs += 1000 / context.rules.pace.tickRateHz)
  return delvers.flatMap((delver): Input | Input[] => {
    const view = viewFor(world, delver.id, nowMs, context)
    if (view && wantsToDie(context, delver, view)) return { type: 'slay', cause: 'outside', playerId: delver.id }
    const action = view && decide(world, context, delver, view, nowMs)
    return action ? { ...action, playerId: delver.id, seq: view.seq + 1 } : []
  })
}

export function playTick(
  { world, nowMs, counts }: Expedition,
  inputs: readonly Input[],
  context: DepthsContext,
): DepthsEvent[] {
  const events: DepthsEvent[] = []
  for (const input of inputs) {
    const outcome = act(world, input, nowMs, context)
    if (outcome.ok) events.push(...outcome.events)
  }
  events.push(...tick(world, nowMs, context))
  for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1
  return events
}

export function tallyOf({ world, counts }: Expedition): ExpeditionTally {
  const players = Object.values(world.core.players)
  return {
    monstersSpawned: counts.monsterSpawned ?? 0,
    monstersKilled: counts.monsterKilled ?? 0,
    chestsOpened: players.reduce((total, { record }) => total + record.chestsOpened, 0),
    deaths: counts.died ?? 0,
    saves: counts.saved ?? 0,
    locksOpened: counts.unlocked ?? 0,
    trapsSprung: counts.trapSprung ?? 0,
    treasureBanked: players.reduce((total, { banked }) => total + banked, 0),
    deepestLevel: Math.max(0, ...players.map(({ record }) => record.deepestLevel)),
  }
}
