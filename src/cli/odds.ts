import { Command } from '@commander-js/extra-typings'
import { counted, percent, rounded } from '../core/numbers.js'
import { paceOf } from '../haunting/rules/pace.js'
import { chanceParts, chancePerCheck, type OddsRules } from '../haunting/rules/spawn-probability.js'
import { chancePerMinute, expectedWaitTicks } from '../haunting/rules/waits.js'
import { columns } from '../core/columns.js'
import { ODDS_ALONE, roughly } from './wait-table.js'
import { loadSettings } from '../app/setup.js'
import { configOption, wholeNumberArgument } from './options.js'
import { print, printJson } from './output.js'

/** The most that the state file can hold. */
const count = wholeNumberArgument(0, 2 ** 31 - 1)

export function oddsCommand(): Command {
  return new Command('odds')
    .description("show one player's chance of a scare, and what it is made of")
    .option('--day <day>', 'the day, from 0', count, 0)
    .option('--mined <blocks>', 'blocks mined since the last real spawn', count, 0)
    .option('--level <level>', 'the level of the Depths that they are on, or 0', count, 0)
    .option('--json', 'print JSON')
    .addOption(configOption())
    .action(async ({ day, mined, level, json, ...folders }) => {
      const { settings } = await loadSettings(folders)
      if (json) printJson({ chancePerCheck: chancePerCheck(settings.dread, day, mined, level) })
      else print(`Day ${day}, ${counted(mined, 'block')} mined:`, ...explain(paceOf(settings.dread), day, mined, level))
      if (settings.dread.director.enabled && !json) print('', ODDS_ALONE)
    })
}

function explain(rules: OddsRules, day: number, mined: number, level: number): string[] {
  const { base, days, mining, depth } = chanceParts(rules, day, mined, level)
  const chance = chancePerCheck(rules, day, mined, level)
  const dayCount = counted(Math.min(day, rules.dayCap), 'day') + (day > rules.dayCap ? ' (dayCap)' : '')
  const interval = `a check every ${counted(rules.checkIntervalTicks, 'tick')}`
  return columns([
    ['Base', percent(base)],
    ['Days', percent(days), `${dayCount} x ${rounded(rules.dayStep, 6)} x the base`],
    ['Mining', percent(mining), `${counted(mined, 'block')} x ${percent(rules.miningBonus)}`],
    ...(level > 0 ? [['Depth', percent(depth), `level ${level} x ${rounded(rules.depthStep, 6)} x the rest`]] : []),
    ['Chance per check', percent(chance), base + days + mining + depth > 1 ? `capped; ${interval}` : interval],
    ['Chance per minute', percent(chancePerMinute(rules, chance))],
    [
      'Expected wait',
      roughly(expectedWaitTicks(rules, chance)),
      'once any cooldown or quiet is over, with no more mining',
    ],
    ['Real spawns', percent(rules.realSpawnShare), 'of scares; the rest are fake-outs'],
  ])
}
