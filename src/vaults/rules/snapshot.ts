// A game as plain data, for saves.
import { z } from 'zod'
import { InputError } from '../../core/errors.js'
import { firstFaultOnly } from '../../core/first-fault.js'
import { Board } from './board/board.js'
import { heightOf, widthOf } from './board/box.js'
import { History } from './board/history.js'
import { ENTITY_TYPES, ITEM_TYPES, LOGICS } from './entities.js'
import type { VaultGame } from './game.js'
import { GOAL_GROUPS, GOAL_NAMES, MAP_LIMITS, type Goal } from './map.js'
import { MODE_RULES, MODES } from './modes.js'
import { POTION_EFFECTS } from './steps.js'

const MAX_PATH_SHOWN = 5

const whole = z.int32()
const count = whole.min(0)
const flag = z.boolean().optional()
const list = <Entry extends z.ZodType>(entry: Entry): z.ZodReadonly<z.ZodArray<Entry>> => z.array(entry).readonly()
const tile = z.strictObject({ x: whole, y: whole })
const logic = z.enum(LOGICS).optional()

const entity = tile.extend({
  id: count.min(1),
  type: z.enum(ENTITY_TYPES),
  key: whole.optional(),
  colour: z.string().optional(),
  movementFactor: count.min(1).max(MAP_LIMITS.movementFactor).optional(),
  logic,
  active: flag,
  activeSinceTick: count.optional(),
  unlocked: flag,
  placed: flag,
  bearing: count.max(7).optional(),
  anticlockwise: flag,
  miredTicks: count.optional(),
  bribed: flag,
  controlledUntilTick: count.optional(),
})
const changes = z.strictObject({ before: list(entity), added: list(count) })

/** Spelled out level by level, since a schema that refers to itself would follow a damaged save off the stack. */
function goalUpTo(depth: number): z.ZodType<Goal> {
  const single = z.strictObject({ goal: z.enum(GOAL_NAMES) })
  const part = depth > 1 ? goalUpTo(depth - 1) : z.never()
  return z.discriminatedUnion('goal', [single, z.strictObject({ goal: z.enum(GOAL_GROUPS), subgoals: list(part) })])
}

/** Holds only 32-bit whole numbers, booleans, text, lists of one kind and groups, and never a null. */
const snapshotSchema = z.strictObject({
  version: z.literal(1),
  mode: z.enum(MODES),
  goal: goalUpTo(MAP_LIMITS.goalDepth).optional(),
  spawns: z.boolean(),
  drops: flag,
  entry: tile,
  bounds: z.strictObject({ left: whole, top: whole, right: whole, bottom: whole }),
  tick: count,
  rewoundTicks: count.optional(),
  nextId: count.min(1),
  random: z.array(whole).length(4),
  player: z.strictObject({
    tile,
    health: count,
    inventory: list(z.strictObject({ type: z.enum(ITEM_TYPES), wear: count, key: whole.optional(), logic })),
    potion: z.strictObject({ effect: z.enum(POTION_EFFECTS), ticksLeft: count }).optional(),
  }),
  entities: list(entity),
  retrace: z.strictObject({ startTick: count, path: list(tile) }),
  /** `sinceTick` undoes what has been done since the last tick ended. */
  history: z.strictObject({ trail: list(tile), recent: list(changes), opening: changes, sinceTick: changes }),
})

export type VaultSnapshot = z.output<typeof snapshotSchema>

/** The result shares nothing that later play changes. */
export function snapshot(game: VaultGame): VaultSnapshot {
  const { mode, goal, spawns, entry, tick, rewoundTicks, nextId, board, retrace } = game
  const { potion, ...player } = game.player
  return {
    version: 1,
    mode,
    ...(goal && { goal }),
    spawns,
    ...(!game.drops && { drops: false }),
    entry,
    bounds: board.bounds,
    tick,
    ...(rewoundTicks > 0 && { rewoundTicks }),
    nextId,
    random: [...game.random],
    player: { ...player, ...(potion && { potion }) },
    entities: board.all(),
    retrace,
    history: { ...game.history.past(), sinceTick: board.changes() },
  }
}

/** Throws an `InputError` for anything but a sound snapshot. */
export function restore(data: unknown): VaultGame {
  const parsed = snapshotSchema.safeParse(data, firstFaultOnly)
  if (!parsed.success) throw damaged(parsed.error.issues[0]?.path.slice(0, MAX_PATH_SHOWN).join('.') ?? '')
  const fault = contradictionIn(parsed.data)
  if (fault !== undefined) throw damaged(fault)
  return gameOf(parsed.data)
}

/** A game that plays on by itself, and leaves the first as it is. */
export function copyOf(game: VaultGame): VaultGame {
  return gameOf(snapshot(game))
}

/** For a snapshot that never left the program. It can be used again, as play changes nothing in it. */
export function gameOf(saved: VaultSnapshot): VaultGame {
  const { mode, goal, spawns, entry, bounds, tick, nextId, random, player, entities, retrace, history } = saved
  return {
    mode,
    goal,
    spawns,
    drops: saved.drops ?? true,
    entry,
    player: { ...player, potion: player.potion },
    board: new Board(bounds, entities, history.sinceTick),
    history: new History(history),
    random: [...random],
    tick,
    rewoundTicks: saved.rewoundTicks ?? 0,
    nextId,
    retrace,
  }
}

/** The name of the first part that disagrees with the rest, if any does. */
function contradictionIn(saved: VaultSnapshot): string | undefined {
  const { bounds, tick, nextId, random, mode, player, entities, history } = saved
  const recorded = [history.opening, history.sinceTick, ...history.recent].flatMap(({ before }) => before)
  if ([widthOf(bounds), heightOf(bounds)].some((side) => side < 1 || side > MAP_LIMITS.cellsAcross)) return 'bounds'
  if (history.trail.length !== tick + 1 || history.recent.length > tick) return 'history'
  if (new Set(entities.map(({ id }) => id)).size < entities.length) return 'entities'
  if ([...entities, ...recorded].some(({ id }) => id >= nextId)) return 'nextId'
  if (player.health > MODE_RULES[mode].fullHealth) return 'player.health'
  // The random generator never leaves a state of all zeros, so every roll would be the same.
  return random.every((word) => word === 0) ? 'random' : undefined
}

function damaged(place: string): InputError {
  const where = place === '' ? '' : ` (see its ${place})`
  return new InputError(`The saved game is damaged, or from a newer Dread${where}. Load another, or start afresh.`)
}
