// The records that a world is made of. Each is plain data, and its schema checks one that was saved.
import { z } from 'zod'
import { AFFLICTIONS, ATTACKS } from '../../grid/creatures.js'
import { DIRECTIONS } from '../../grid/grid.js'
import { SLOTS } from '../../grid/items.js'
import { mazeRulesSchema } from './rules.js'

export const STATUSES = [...AFFLICTIONS, 'invincible', 'invisible'] as const
/** Players know `ward` as Grit. The id stays, since it is in saves and in message keys. */
export const BLESSINGS = ['might', 'ward'] as const
export const TRAP_KINDS = ['spikes', 'snare', 'gas', 'hex'] as const
export const CHEST_TRAP_KINDS = ['explosion', 'gas'] as const

const whole = z.number().int()
const count = whole.min(0)
const id = whole.min(1)
const playerId = z.string().min(1)
const timeMs = z.number()
const tile = z.strictObject({ x: whole, y: whole })
const spot = tile.extend({ level: whole.min(1) })

/** Only gear has a grade above 0. */
const thing = z.strictObject({ item: z.string(), grade: count })
const stack = thing.extend({ count: whole.min(1) })
const hidden = z.strictObject({ difficulty: count, knownTo: z.array(playerId) })

const playerSchema = spot.extend({
  id: playerId,
  name: z.string(),
  presence: z.enum(['inside', 'disconnected', 'home']),
  facing: z.enum(DIRECTIONS),
  /** At 0 they are dead, and wait at the altar. */
  health: count,
  statuses: z.partialRecord(z.enum(STATUSES), z.strictObject({ sinceMs: timeMs, untilMs: timeMs })),
  pack: z.array(stack),
  equipped: z.partialRecord(z.enum(SLOTS), thing),
  skills: z.strictObject({ lockpicking: count, detection: count }),
  banked: count,
  /** The ranks that they have bought. */
  blessings: z.partialRecord(z.enum(BLESSINGS), count).optional(),
  /** The levels whose guardian lets them by. An older save lacks it, and it is filled in when they next enter. */
  passed: z.array(whole).optional(),
  /** The level of the last hub that they stood in. */
  lastHubLevel: whole.min(1).optional(),
  /** Their last death, and how many came each soon after the other before it. */
  lastDeath: z.strictObject({ atMs: timeMs, relapses: count }).optional(),
  /** When the hazard that they stand on takes hold. */
  hazardDueMs: timeMs.optional(),
  /** Rewards that are paid for and not yet known to have reached the player. Format 1 kept no price. */
  claims: z.array(z.strictObject({ id, item: z.string(), count, price: count.optional() })),
  /** The vault door that they have gone through, until they are out of its vault. */
  errand: z.strictObject({ door: spot, isSolved: z.boolean() }).optional(),
  /** The vault doors whose prize they have had. */
  emptiedDoors: z.array(spot).default(() => []),
  /** The part of their prizes that their pack has had no room for. */
  owed: z.array(stack).default(() => []),
  partyId: id.optional(),
  invitations: z.array(z.strictObject({ fromId: playerId, untilMs: timeMs })),
  /** The last corpse chest that they left, while it lasts, and the worth of the treasure that they left in it. */
  corpse: spot.extend({ id, worth: count.optional() }).optional(),
  /** When the Egg that they are using will carry them to the hub. */
  channelEndMs: timeMs.optional(),
  /** The sequence number of their last accepted action. */
  seq: count,
  /** For the rate limit: when their actions so far would have ended, had they come at the steady rate. */
  busyUntilMs: timeMs,
  nextMoveMs: timeMs,
  nextTurnMs: timeMs,
  nextBlowMs: timeMs,
  nextPoisonMs: timeMs,
  nextHealingMs: timeMs,
  combatUntilMs: timeMs,
  /** They were hit lately, and cannot use the Egg until then. */
  shakenUntilMs: timeMs,
  record: z.strictObject({ deepestLevel: count, kills: count, chestsOpened: count, deaths: count }),
})

/** What a rescue sets aside: all of a player but what the rest of the world can change while they are on it. */
export const lifeSchema = playerSchema.omit({
  id: true,
  name: true,
  presence: true,
  partyId: true,
  invitations: true,
  banked: true,
  claims: true,
})
const playerRecord = playerSchema.extend({ beforeRescue: lifeSchema.optional() })

/** Format 3 did not count blows. */
const fighter = z.strictObject({ playerId, damage: count, blows: count.default(1) })

const monster = spot.extend({
  id,
  creature: z.string(),
  facing: z.enum(DIRECTIONS),
  health: count,
  maxHealth: count,
  attack: z.number().min(0),
  /** Where it spawned. The leash is measured from this level. */
  home: spot,
  lockId: id.optional(),
  /** The player that it is after. The trail is the ladder or chute by which they left its level. */
  quarry: z.strictObject({ playerId, untilMs: timeMs, trail: tile.optional() }).optional(),
  /** The blow that it has begun. It was aimed at that player, and falls on whoever is on these tiles by then. */
  blow: z.strictObject({ playerId, attack: z.enum(ATTACKS), tiles: z.array(tile), landsAtMs: timeMs }).optional(),
  /** It is unseen while it is `waiting`, and its first blow after it has `sprung` is the harder. */
  ambush: z.enum(['waiting', 'sprung']).optional(),
  /** A guardian's fight: who has struck it, and when one of them was last in its hall. */
  fight: z.strictObject({ fighters: z.array(fighter), attendedMs: timeMs }).optional(),
  nextStepMs: timeMs,
  nextBlowMs: timeMs,
  despawnAtMs: timeMs.optional(),
})

const lock = spot.extend({
  id,
  monsterId: id,
  difficulty: count,
  target: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('door'), side: z.enum(['right', 'down']) }),
    z.strictObject({ kind: z.literal('chest'), chestId: id }),
  ]),
})

const trap = spot.extend({ id, kind: z.enum(TRAP_KINDS), ...hidden.shape })

/** What lives on a level. All of it goes soon after the players do, so it does not grow with exploring. */
const floor = z.strictObject({
  level: whole.min(1),
  monsters: z.array(monster),
  locks: z.array(lock),
  traps: z.array(trap),
})

const plan = mazeRulesSchema.extend({ seed: z.string() })

export const coreSchema = z
  .strictObject({
    plan,
    random: z.array(whole).length(4),
    /** The latest time that the world has been told. It never goes back. */
    clockMs: timeMs,
    lastTickMs: timeMs,
    paused: z.boolean(),
    nextId: id,
    players: z.record(playerId, playerRecord),
    parties: z.record(z.string(), z.array(playerId)),
    floors: z.array(floor),
  })
  .refine(({ plan, floors }) => floors.length === plan.levels && floors.every(({ level }, at) => level === at + 1), {
    path: ['floors'],
    error: 'must hold each level once, in order',
  })

const holder = spot.extend({ id, items: z.array(stack) })
const chest = holder.extend({
  kind: z.literal('chest'),
  /** Set when the chest is opened. */
  expiresAtMs: timeMs.optional(),
  trap: hidden.extend({ kind: z.enum(CHEST_TRAP_KINDS) }).optional(),
})
const corpse = holder.extend({
  kind: z.literal('corpse'),
  ownerId: playerId,
  diedAtMs: timeMs,
  /** The others in the owner's party at the time. */
  mateIds: z.array(playerId),
})
const bones = holder.extend({
  kind: z.literal('bones'),
  ownerId: playerId,
  /** Missing in a save of format 1, and filled in when that is loaded. */
  expiresAtMs: timeMs.optional(),
})
const pile = holder.extend({ kind: z.literal('pile'), expiresAtMs: timeMs })

/** A chunk's own x and y count chunks, but those of what it holds count tiles. */
export const chunkSchema = spot.extend({
  /** When it is next checked for chests. Set when a player first comes near. */
  nextCheckMs: timeMs.optional(),
  containers: z.array(z.discriminatedUnion('kind', [chest, corpse, bones, pile])),
  knownChutes: z.array(tile.extend({ knownTo: z.array(playerId) })),
})

export type Status = (typeof STATUSES)[number]
export type Blessing = (typeof BLESSINGS)[number]
export type Thing = z.output<typeof thing>
export type Stack = z.output<typeof stack>
export type DepthsPlayer = z.output<typeof playerRecord>
export type Claim = DepthsPlayer['claims'][number]
export type Skill = keyof DepthsPlayer['skills']
export type Monster = z.output<typeof monster>
export type Fighter = z.output<typeof fighter>
export type Lock = z.output<typeof lock>
export type Trap = z.output<typeof trap>
export type Floor = z.output<typeof floor>
export type Plan = z.output<typeof plan>
export type Core = z.output<typeof coreSchema>
export type Chest = z.output<typeof chest>
export type Chunk = z.output<typeof chunkSchema>
export type Container = Chunk['containers'][number]
export type TrapKind = Trap['kind'] | NonNullable<Chest['trap']>['kind']

export interface World {
  readonly core: Core
  /** Those in memory, by `chunkKey`. A store may leave out any that it has saved, so look one up with `chunkAt`. */
  readonly chunks: Record<string, Chunk>
  /** The keys of the chunks that the next save must write. It is not saved itself. */
  changed: Record<string, true>
}
