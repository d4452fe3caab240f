// A chance per check says little to a person. These turn it into time.
import { seededDice } from '../../core/dice.js'
import { ticks } from '../../core/time.js'
import type { Pace } from './pace.js'
import { simulate, type PlayStyle, type Tally } from './simulation.js'
import { chancePerCheck, type OddsRules } from './spawn-probability.js'

export interface MeanWaits {
  /** Between scares of either kind. Infinite when there is no chance of one. */
  readonly scareTicks: number
  readonly spawnTicks: number
}

/** Enough for some hundreds of scares at the rarest preset's odds, and over in a moment. */
const SAMPLED_CHECKS = 3_000_000

/** The chance of at least one hit in a minute of checks. */
export function chancePerMinute(rules: OddsRules, chance: number): number {
  return 1 - (1 - chance) ** (ticks(60) / rules.checkIntervalTicks)
}

/** The mean time to a hit, for a player who is not cooling down and mines no more. Infinite at no chance. */
export function expectedWaitTicks(rules: OddsRules, chance: number): number {
  return rules.checkIntervalTicks / chance
}

/** Over a long time, cooldowns and the quiet included. Mining makes each wait depend on the last, so this is sampled. */
export function meanWaits(rules: Pace, style: PlayStyle): MeanWaits {
  const spanTicks = SAMPLED_CHECKS * rules.checkIntervalTicks
  const { spawns, fakeOuts } = simulate(rules, style, spanTicks, seededDice('waits'))
  const scares = spawns + fakeOuts
  // With no scare in the sample, nothing was reset, and the chance at its end is the best guide.
  const lastChance = chancePerCheck(rules, style.day, (style.blocksPerMinute * spanTicks) / ticks(60))
  const scareTicks = scares > 0 ? spanTicks / scares : expectedWaitTicks(rules, lastChance * (rules.playedShare ?? 1))
  // The share is known exactly, and a count of spawns would only add noise.
  return { scareTicks, spawnTicks: scareTicks / rules.realSpawnShare }
}

/** The shortest length that at least `share` of the tally does not exceed. Nothing for an empty tally. */
export function percentile(tally: Tally, share: number): number | undefined {
  let rest = share * [...tally.values()].reduce((total, count) => total + count, 0)
  return [...tally].sort(([a], [b]) => a - b).find(([, count]) => (rest -= count) <= 0)?.[0]
}
