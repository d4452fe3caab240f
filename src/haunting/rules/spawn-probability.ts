import { wholeNumberIn, type Range } from '../../core/dice.js'
import { ticks } from '../../core/time.js'
import type { HauntingDice } from './dice.js'

/** One player's progress towards their next scare. Ticks are game time. */
export interface SpawnProbabilityState {
  blocksMined: number
  lastSpawnTick: number
  cooldownEndTick: number
  fakeoutCount: number
}

export interface OddsRules {
  readonly baseChance: number
  readonly dayStep: number
  readonly dayCap: number
  readonly miningBonus: number
  readonly depthStep: number
  readonly realSpawnShare: number
  readonly checkIntervalTicks: number
  readonly spawnCooldownSeconds: Range
  readonly fakeOutCooldownSeconds: Range
}

export type ScareKind = 'spawn' | 'fakeOut'

/** The terms that add up to a chance. */
export interface ChanceParts {
  readonly base: number
  readonly days: number
  readonly mining: number
  readonly depth: number
}

/** The counters are saved as NBT Ints. */
export const MAX_COUNT = 2 ** 31 - 1

/** The plugin's clock is an estimate, and may stand a little behind its own last reading after a reconnect. */
const CLOCK_SLACK_TICKS = 100

export function freshState(): SpawnProbabilityState {
  return { blocksMined: 0, lastSpawnTick: 0, cooldownEndTick: 0, fakeoutCount: 0 }
}

/** `depth` is the level of the Depths, and 0 anywhere else. */
export function chancePerCheck(rules: OddsRules, day: number, blocksMined: number, depth = 0): number {
  const byDay = rules.baseChance * (1 + rules.dayStep * Math.min(day, rules.dayCap))
  return Math.min(1, (byDay + rules.miningBonus * blocksMined) * (1 + rules.depthStep * depth))
}

export function chanceParts(rules: OddsRules, day: number, blocksMined: number, depth = 0): ChanceParts {
  const base = rules.baseChance
  const days = base * rules.dayStep * Math.min(day, rules.dayCap)
  const mining = rules.miningBonus * blocksMined
  return { base, days, mining, depth: (base + days + mining) * rules.depthStep * depth }
}

export function addMinedBlocks(state: SpawnProbabilityState, count: number): void {
  state.blocksMined = Math.min(MAX_COUNT, state.blocksMined + count)
}

export function isCoolingDown(state: SpawnProbabilityState, now: number): boolean {
  return now < state.cooldownEndTick
}

/** Rolls one check. A hit changes no state, because a spawn may yet have to play as a fake-out. */
export function rollCheck(rules: OddsRules, chance: number, dice: HauntingDice): ScareKind | 'miss' {
  if (dice.roll('chance') >= chance) return 'miss'
  return dice.roll('outcome') < rules.realSpawnShare ? 'spawn' : 'fakeOut'
}

export function recordScare(
  state: SpawnProbabilityState,
  kind: ScareKind,
  now: number,
  rules: OddsRules,
  dice: HauntingDice,
): void {
  const { min, max } = kind === 'spawn' ? rules.spawnCooldownSeconds : rules.fakeOutCooldownSeconds
  state.lastSpawnTick = now
  state.cooldownEndTick = now + wholeNumberIn({ min: ticks(min), max: ticks(max) }, dice.roll('cooldown'))
  if (kind === 'spawn') {
    state.blocksMined = 0
    state.fakeoutCount = 0
  } else {
    state.fakeoutCount = Math.min(MAX_COUNT, state.fakeoutCount + 1)
  }
}

/**
 * A last scare in the future means that the state comes from an older world, whose cooldown would last for months
 * here. It starts again from now, at its own length. Returns whether that was needed.
 */
export function moveToYoungerWorld(state: SpawnProbabilityState, now: number): boolean {
  if (state.lastSpawnTick <= now + CLOCK_SLACK_TICKS) return false
  state.cooldownEndTick = now + Math.max(0, state.cooldownEndTick - state.lastSpawnTick)
  state.lastSpawnTick = now
  return true
}
