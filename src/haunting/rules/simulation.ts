// One player on a fixed day, with rolls, cooldowns and the quiet only: nobody is ever idle, every spawn finds a spot,
// and no scare takes any time.
import type { Range } from '../../core/dice.js'
import { ticks } from '../../core/time.js'
import type { HauntingDice } from './dice.js'
import type { Pace } from './pace.js'
import {
  addMinedBlocks,
  chancePerCheck,
  freshState,
  isCoolingDown,
  recordScare,
  rollCheck,
  type ScareKind,
} from './spawn-probability.js'

export interface PlayStyle {
  readonly day: number
  readonly blocksPerMinute: number
}

/** How often each length in ticks came up. It stays small however long a simulation runs. */
export type Tally = ReadonlyMap<number, number>

export interface Simulation {
  /** Rolls made. A check that falls in a cooldown or the quiet makes none. */
  readonly checks: number
  readonly spawns: number
  readonly fakeOuts: number
  /** The shortest and longest that were drawn. Nothing when there was no such scare. */
  readonly spawnCooldownTicks: Range | undefined
  readonly fakeOutCooldownTicks: Range | undefined
  /** From each scare to the next, and from the start to the first. */
  readonly waitTicks: Tally
}

const TICKS_PER_MINUTE = ticks(60)

export function simulate(rules: Pace, style: PlayStyle, spanTicks: number, dice: HauntingDice): Simulation {
  const { playedShare = 1 } = rules
  const state = freshState()
  const counts: Record<ScareKind, number> = { spawn: 0, fakeOut: 0 }
  const cooldowns: Partial<Record<ScareKind, Range>> = {}
  const waitTicks = new Map<number, number>()
  let checks = 0
  let minedSoFar = 0
  let quietEndTick = 0

  for (let now = rules.checkIntervalTicks; now <= spanTicks; now += rules.checkIntervalTicks) {
    // From the running total, so that a slow miner's fractions of a block add up.
    const mined = Math.floor((now * style.blocksPerMinute) / TICKS_PER_MINUTE)
    addMinedBlocks(state, mined - minedSoFar)
    minedSoFar = mined
    if (isCoolingDown(state, now) || now < quietEndTick) continue

    checks++
    const kind = rollCheck(rules, chancePerCheck(rules, style.day, state.blocksMined) * playedShare, dice)
    if (kind === 'miss') continue

    const wait = now - state.lastSpawnTick
    waitTicks.set(wait, (waitTicks.get(wait) ?? 0) + 1)
    recordScare(state, kind, now, rules, dice)
    if (kind === 'spawn') quietEndTick = now + ticks(rules.quietSeconds)
    counts[kind]++
    cooldowns[kind] = widened(cooldowns[kind], state.cooldownEndTick - now)
  }

  return {
    checks,
    spawns: counts.spawn,
    fakeOuts: counts.fakeOut,
    spawnCooldownTicks: cooldowns.spawn,
    fakeOutCooldownTicks: cooldowns.fakeOut,
    waitTicks,
  }
}

function widened(range: Range | undefined, value: number): Range {
  return { min: Math.min(range?.min ?? value, value), max: Math.max(range?.max ?? value, value) }
}
