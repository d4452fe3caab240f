// How a webhook or an event command says which events it is for.
import { z } from 'zod'
import { choice, group, whole } from '../fields.js'

/** The events that can be chosen, and the facts that each has besides its player. None says where anyone is. */
export const EVENT_FACTS = {
  spawn: ['behaviour'],
  fakeOut: ['behaviour'],
  turnRound: ['behaviour'],
  warded: ['behaviour'],
  downed: ['behaviour'],
  rescued: ['behaviour', 'rescuer'],
  encounterEnd: ['behaviour', 'reason', 'survived'],
  dragged: ['behaviour', 'level'],
  dungeonEnter: ['dungeon'],
  dungeonLeave: ['dungeon', 'reason'],
  dungeonDeath: ['dungeon'],
  depthReached: ['level'],
  monsterKilled: ['creature', 'level'],
  chestOpened: ['level'],
  rewardBought: ['item', 'count'],
  vaultSolved: ['vault', 'turns', 'ranked'],
  optOut: ['optedOut'],
} as const

export type ChosenEvent = keyof typeof EVENT_FACTS

/** Why an encounter ends, and then why a visit to a dungeon does. */
// prettier-ignore
export const REASONS = [
  'caught', 'stared-down', 'timed-out', 'escaped', 'left', 'banished', 'rescued', 'turned', 'vetoed', 'vanished',
  'interrupted', 'opted-out', 'exempt', 'exempt-tag', 'creative', 'spectator', 'in-vanish', 'dead', 'in-dungeon',
  'in-hub', 'paused', 'outside-hours', 'excluded-dimension', 'safe-zone', 'join-grace', 'idle',
  'finished', 'fetched', 'died', 'mismatch', 'found-outside', 'moved-on',
] as const

const anyOf = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodArray<Value>> =>
  z.array(value).min(1).max(100).optional()
const id = z.string().min(1).max(100)

const filters = group({
  behaviour: anyOf(id).describe('Ids from `dread behaviours`, such as `["hunt"]`.'),
  reason: anyOf(choice(...REASONS)).describe('Why the encounter or the visit ended, such as `["caught"]`.'),
  survived: z.boolean().optional().describe('Whether the encounter counts as survived in their record.'),
  dungeon: anyOf(choice('depths', 'vaults')).describe('`["depths"]` or `["vaults"]`.'),
  minLevel: whole(1, 1000).optional().describe('This level of the Depths, or a deeper one.'),
  creature: anyOf(id).describe('Ids from creatures.json or depths.json.'),
  vault: anyOf(id).describe('Ids from `dread vault list`, or `daily` or `maze`.'),
  ranked: z
    .boolean()
    .optional()
    .describe('Whether the vault was won in standard mode with no undo, hint or saved slot.'),
  optedOut: z.boolean().optional().describe('`true` for opting out, and `false` for opting back in.'),
})

export const eventChoiceFields = {
  events: z
    .array(choice(...(Object.keys(EVENT_FACTS) as ChosenEvent[])))
    .min(1)
    .max(100)
    .describe('The [events](integrations.md#choosing-events) that it is for.'),
  only: filters.prefault({}).describe('Narrows the events. An event that lacks a fact is not held back by it.'),
  includeForced: z.boolean().default(false).describe('Whether a scare that an admin forced counts too.'),
}

export type EventChoice = z.output<z.ZodObject<typeof eventChoiceFields>>

export function hasFact(event: ChosenEvent, fact: string): boolean {
  return (EVENT_FACTS[event] as readonly string[]).includes(fact)
}

/** A filter that none of the events has a fact for would let everything through. */
export function refuseIdleFilters({ events, only }: EventChoice, context: z.RefinementCtx): void {
  for (const filter of Object.keys(only)) {
    const fact = filter === 'minLevel' ? 'level' : filter
    if (events.some((event) => hasFact(event, fact))) continue
    const having = (Object.keys(EVENT_FACTS) as ChosenEvent[]).filter((event) => hasFact(event, fact))
    const message = `narrows none of these events. Remove it, or choose one of: ${having.join(', ')}`
    context.addIssue({ code: 'custom', path: ['only', filter], message })
  }
}
