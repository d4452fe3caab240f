// `meanWaits` samples millions of checks for one figure. A chart needs hundreds of figures with no noise between them,
// from a process that is also running a game, so these are worked out instead.
import type { Range } from '../core/dice.js'
import { rounded } from '../core/numbers.js'
import { ticks, TICKS_PER_SECOND } from '../core/time.js'
import { paceNotes, paceOf, type BehaviourSwitches, type Pace } from '../haunting/rules/pace.js'
import type { PlayStyle } from '../haunting/rules/simulation.js'
import { chancePerCheck, type OddsRules } from '../haunting/rules/spawn-probability.js'
import type { Settings } from '../config/settings/index.js'
import type { Tuning } from './wire.js'

const NUMBERS = [
  'baseChance',
  'dayStep',
  'dayCap',
  'miningBonus',
  'realSpawnShare',
  'checkIntervalTicks',
  'quietSeconds',
  'maxDreads',
] as const
const RANGES = ['spawnCooldownSeconds', 'fakeOutCooldownSeconds'] as const
const CALMS = ['openingMinutes', 'buildUpMinutes', 'restMinutes'] as const
const BLOCKS_PER_MINUTE = [0, 1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 40, 50, 60]
const MAX_DAYS = 26
/** Each step of the sum covers this share of the rolls before it, so the rarest odds take few more steps. */
const STRIDE = 0.02
const MAX_ROLLS = 1e15
/** With no real spawns nothing resets the blocks mined, and the mean is that of a very long cycle. */
const LEAST_SHARE = 1e-9

export function tuningOf({ preset, dread: rules }: Settings, behaviours: BehaviourSwitches): Tuning {
  const pace = paceOf(rules, behaviours)
  const { dayCap, realSpawnShare } = pace
  // A little past the cap, to show where the curves level off.
  const lastDay = Math.max(5, Math.ceil(dayCap * 1.25))
  const steps = Array.from({ length: MAX_DAYS }, (_, index) => Math.round((index * lastDay) / (MAX_DAYS - 1)))
  const days = [...new Set([...steps, dayCap])].sort((a, b) => a - b)
  return {
    preset,
    isDirected: rules.director.enabled,
    notes: paceNotes(rules, pace),
    realSpawnShare,
    days,
    blocksPerMinute: BLOCKS_PER_MINUTE,
    settings: [
      ...NUMBERS.map((key) => [key, rounded(rules[key], 15)] as const),
      ...RANGES.map((key) => [key, `${rules[key].min} to ${rules[key].max}`] as const),
      ['days', rules.days],
      ...directorRows(rules.director),
    ],
    seconds: days.map((day) => BLOCKS_PER_MINUTE.map((rate) => scareSeconds(pace, { day, blocksPerMinute: rate }))),
  }
}

function directorRows({ enabled, rhythm }: Settings['dread']['director']): Tuning['settings'] {
  if (!enabled) return []
  return [
    ...CALMS.map((key) => [`director.rhythm.${key}`, `${rhythm[key].min} to ${rhythm[key].max}`] as const),
    ['director.rhythm.maxPerHour', String(rhythm.maxPerHour)],
  ]
}

/**
 * The mean time between scares, or null for never. It sums the time from one real spawn to the next, roll by roll,
 * weighted by the chance of having got that far. The cooldowns on the way are taken at their mean.
 */
export function scareSeconds(rules: Pace, { day, blocksPerMinute }: PlayStyle): number | null {
  const share = Math.max(LEAST_SHARE, rules.realSpawnShare)
  const blocksPerCheck = (blocksPerMinute * rules.checkIntervalTicks) / ticks(60)
  const afterFakeOut = checksSkipped(rules, rules.fakeOutCooldownSeconds)
  let clock = checksSkipped(rules, rules.spawnCooldownSeconds, rules.quietSeconds)
  let cycle = clock
  let unspawned = 1

  for (let rolls = 0; unspawned > 1e-5;) {
    const count = Math.max(1, Math.floor(rolls * STRIDE))
    const chance = chancePerCheck(rules, day, (clock + (count + 1) / 2) * blocksPerCheck) * (rules.playedShare ?? 1)
    if (chance === 0 || rolls > MAX_ROLLS) return null
    const spawnChance = chance * share
    const spawned = -Math.expm1(count * Math.log1p(-spawnChance))
    const lostToFakeOuts = (chance - spawnChance) * afterFakeOut
    cycle += unspawned * (spawned / spawnChance) * (1 + lostToFakeOuts)
    if (spawnChance < 1) clock += count * (1 + lostToFakeOuts / (1 - spawnChance))
    unspawned *= 1 - spawned
    rolls += count
  }
  return (cycle * share * rules.checkIntervalTicks) / TICKS_PER_SECOND
}

/** The mean number of checks that fall inside a cooldown, or inside the quiet where that is the longer. */
function checksSkipped({ checkIntervalTicks: interval }: OddsRules, { min, max }: Range, quietSeconds = 0): number {
  /** The sum of the checks skipped, over every cooldown from no ticks up to this many. */
  const sumUpTo = (length: number): number => {
    const whole = Math.floor(Math.max(0, length) / interval)
    return whole * (length - ((whole + 1) * interval) / 2)
  }
  const quiet = ticks(quietSeconds)
  const lengths = ticks(max) - ticks(min) + 1
  const outlasted = Math.min(lengths, Math.max(0, quiet - ticks(min)))
  const inQuiet = outlasted * (sumUpTo(quiet) - sumUpTo(quiet - 1))
  return (inQuiet + sumUpTo(ticks(max)) - sumUpTo(ticks(min) + outlasted - 1)) / lengths
}
