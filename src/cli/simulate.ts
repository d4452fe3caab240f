import { Command } from '@commander-js/extra-typings'
import { seededDice, type Range } from '../core/dice.js'
import { counted, rounded } from '../core/numbers.js'
import { ticks, TICKS_PER_SECOND } from '../core/time.js'
import { paceOf } from '../haunting/rules/pace.js'
import { simulate, type Simulation } from '../haunting/rules/simulation.js'
import { percentile } from '../haunting/rules/waits.js'
import { columns } from '../core/columns.js'
import { ODDS_ALONE, roughly } from './wait-table.js'
import { histogram } from './histogram.js'
import { loadSettings } from '../app/setup.js'
import { configOption, numberArgument, wholeNumberArgument } from './options.js'
import { print, printError, printJson } from './output.js'

/** More than a year of play, which takes a few seconds to simulate. */
const MAX_HOURS = 10_000
/** Far above the 1,200 of a player who breaks a block every tick. */
const MAX_BLOCKS_PER_MINUTE = 100_000

/** Every key is always there, so that scripts need not test for it. */
const NO_COOLDOWN = { min: null, max: null }

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('roll for one player on a fixed day, with no server, and show the waits between scares')
    .option('--day <day>', 'the day, from 0', wholeNumberArgument(0, 2 ** 31 - 1), 0)
    .option('--blocks-per-minute <blocks>', 'how fast they mine', numberArgument(0, MAX_BLOCKS_PER_MINUTE), 0)
    .option('--hours <hours>', 'how long they play', numberArgument(0, MAX_HOURS), 100)
    .option('--seed <seed>', 'any number or word; the same seed gives the same result', '1')
    .option('--json', "print JSON; a cooldown's min and max are null when there was no such scare")
    .addOption(configOption())
    .action(async ({ day, blocksPerMinute, hours, seed, json, ...folders }) => {
      const { settings } = await loadSettings(folders)
      const result = simulate(paceOf(settings.dread), { day, blocksPerMinute }, ticks(hours * 3600), seededDice(seed))
      const heading = `${counted(hours, 'hour')} on day ${day}, mining ${counted(blocksPerMinute, 'block')} a minute:`
      if (settings.dread.director.enabled) (json ? printError : print)(ODDS_ALONE)
      if (json) printJson(forScripts(result))
      else print(heading, ...totals(result), '', ...waits(result))
    })
}

function forScripts({ checks, spawns, fakeOuts, spawnCooldownTicks, fakeOutCooldownTicks }: Simulation): object {
  return {
    checks,
    spawns,
    fakeOuts,
    spawnCooldownTicks: spawnCooldownTicks ?? NO_COOLDOWN,
    fakeOutCooldownTicks: fakeOutCooldownTicks ?? NO_COOLDOWN,
  }
}

function totals(result: Simulation): string[] {
  const cooldowns = (range: Range | undefined): string =>
    range ? `cooldowns of ${range.min / TICKS_PER_SECOND} to ${range.max / TICKS_PER_SECOND} s` : ''
  return columns([
    ['Rolls', rounded(result.checks, 15)],
    ['Real spawns', rounded(result.spawns, 15), cooldowns(result.spawnCooldownTicks)],
    ['Fake-outs', rounded(result.fakeOuts, 15), cooldowns(result.fakeOutCooldownTicks)],
  ])
}

function waits({ waitTicks }: Simulation): string[] {
  const half = percentile(waitTicks, 0.5)
  const most = percentile(waitTicks, 0.9)
  if (half === undefined || most === undefined) return ['No scare came. Try more --hours, or see `dread odds`.']
  return [
    `Waits between scares (half are within ${roughly(half)}, nine in ten within ${roughly(most)}):`,
    ...histogram(waitTicks),
  ]
}
