// A fight in the lair, as plain data. It is never saved: a fight that is cut short starts again.
import type { Point } from '../../../core/space.js'
import { ENTRANCE, FIRES, MIDDLE } from './hall.js'

export const ROUNDS = ['stalker', 'listener', 'snuffer', 'hunt'] as const
export type Round = (typeof ROUNDS)[number]
export type Phase = 'gathering' | Round | 'won'

/** The catch that takes the last one is a death. */
const CHANCES = 3
/** How long someone who has just come in, or been let go, is left alone. */
export const SPARED_SECONDS = 3

/** What is known of a fighter at one turn. */
export interface Reading {
  readonly at: Point
  readonly isWatching: boolean
  readonly isSneaking: boolean
  readonly isGentle: boolean
}

export interface Fighter {
  readonly id: string
  /** One who has fallen or left stays on the list, and cannot come in again. */
  standing: 'fighting' | 'fallen' | 'left'
  now: Reading
  /** As they were at the turn before. */
  before: Reading
  chances: number
  sparedSeconds: number
  held: { readonly at: Point; secondsLeft: number; freedSeconds: number; rescuerId: string | undefined } | undefined
  /** In this round. */
  watchedSeconds: number
  /** The rounds, by their numbers, in which they gave an answer. */
  readonly answered: Set<number>
  /** They have lit a fire or freed a friend, which nobody does by standing idle. */
  hasActed: boolean
}

export interface Fire {
  readonly at: Point
  isLit: boolean
  /** How long someone has stood at it: to light it, or in the hunt to shelter by it. */
  seconds: number
}

export interface Fight {
  phase: Phase
  /** From 0, and -1 while they gather. */
  round: number
  seconds: number
  /** Of this round, from 0 to 1. */
  progress: number
  readonly dread: {
    at: Point
    quarryId: string | undefined
    /** It does nothing until this has run out. */
    restSeconds: number
    /** It stands over its catch, and draws back when its rest is over. */
    isGloating: boolean
  }
  /** The last thing that the listener heard. */
  noise:
    | { readonly at: Point; readonly byId: string | undefined; readonly atSeconds: number; readonly isRush: boolean }
    | undefined
  readonly fires: readonly Fire[]
  readonly fighters: Fighter[]
}

export type FightEvent =
  | { readonly type: 'began'; readonly phase: Exclude<Phase, 'won'> }
  | { readonly type: 'reappeared'; readonly from: Point }
  | { readonly type: 'lit' | 'snuffed'; readonly fire: Fire }
  | { readonly type: 'heard' | 'caught' | 'let-go' | 'fell'; readonly id: string }
  | { readonly type: 'freed'; readonly id: string; readonly rescuerId: string }
  | { readonly type: 'won'; readonly victorIds: readonly string[] }

/** One turn of a fight, as each rule is given it. */
export interface FightTurn {
  readonly fight: Fight
  readonly seconds: number
  readonly events: FightEvent[]
}

export function newFight(): Fight {
  return {
    phase: 'gathering',
    round: -1,
    seconds: 0,
    progress: 0,
    dread: { at: MIDDLE, quarryId: undefined, restSeconds: 0, isGloating: false },
    noise: undefined,
    fires: FIRES.map((at) => ({ at, isLit: false, seconds: 0 })),
    fighters: [],
  }
}

export function addFighter(fight: Fight, id: string): void {
  const now = { at: ENTRANCE, isWatching: false, isSneaking: false, isGentle: false }
  fight.fighters.push({
    id,
    standing: 'fighting',
    now,
    before: now,
    chances: CHANCES,
    sparedSeconds: SPARED_SECONDS,
    held: undefined,
    watchedSeconds: 0,
    answered: new Set(),
    hasActed: false,
  })
}

export function presentIn({ fighters }: Fight): Fighter[] {
  return fighters.filter(({ standing }) => standing === 'fighting')
}

/** Those who are there and on their feet. */
export function uprightIn(fight: Fight): Fighter[] {
  return presentIn(fight).filter(({ held }) => !held)
}
