import { Command } from '@commander-js/extra-typings'
import { readContent } from '../../app/content/content-files.js'
import { dataFolderOf } from '../../app/setup.js'
import { quoted } from '../../config/quoting.js'
import { InputError } from '../../core/errors.js'
import { counted } from '../../core/numbers.js'
import type { Content } from '../../grid/content.js'
import { english } from '../../messages/translate.js'
import { DEFAULT_SEED, proveHopeless, searchForWin, startGame, turnsOfSolution } from '../../vaults/rules/index.js'
import type { SearchResult, VaultGame, Work } from '../../vaults/rules/index.js'
import { openVaultLibrary } from '../../vaults/save/library.js'
import { findFileOrVault } from '../../vaults/terminal/finding.js'
import { finishWithin } from '../../vaults/terminal/time-limit.js'
import { dataOption, numberArgument, wholeNumberArgument } from '../options.js'
import { print, printJson, printWarning } from '../output.js'
import { modeOption } from './mode-option.js'
import { problemLog } from './problems.js'

const DEFAULT_STATES = 500_000
/** A state can take over a kilobyte, and Node's heap is a few gigabytes. */
const MOST_STATES = 2_000_000
const DEFAULT_SECONDS = 30
const HOPELESS_STATES = 10_000

export function solveCommand(): Command<[string]> {
  return new Command('solve')
    .description('find a shortest win, by playing every step through the real rules')
    .argument('<vault>', 'a map file, an id from `dread vault list`, or "daily"')
    .addOption(modeOption())
    .option('--seed <seed>', 'any number or word', String(DEFAULT_SEED))
    .option('--max-states <count>', 'give up after this many', wholeNumberArgument(1, MOST_STATES), DEFAULT_STATES)
    .option('--max-seconds <seconds>', 'give up after this long', numberArgument(0.1, 86_400), DEFAULT_SECONDS)
    .option('--json', 'print { turns, steps, isShortest, states }, which `vault play --script` takes')
    .addOption(dataOption())
    .action(async (word, { mode, seed, maxStates, maxSeconds, json, ...folders }) => {
      const dataFolder = dataFolderOf(folders)
      const content = await readContent(dataFolder)
      const library = openVaultLibrary(dataFolder, content, problemLog(printWarning))
      const { vault, warnings } = await findFileOrVault(word, { t: english, library, content })
      warnings.forEach(printWarning)
      const { map } = vault
      const name = quoted(word)
      if (!map.goal)
        throw new InputError(`${name} has no goal, so there is no win to find. Give it a "goal-condition".`)

      const result = finishWithin(maxSeconds, solve(startGame(map, mode, seed, content), content, maxStates))
      if (result === 'hopeless') throw new InputError(`${name} cannot be won, in ${mode} mode with any seed.`)
      if (result?.outcome !== 'won') {
        const known = turnsOfSolution(map, content)
        const own = known === undefined ? '' : ` Its own "solution" takes ${counted(known, 'turn')}.`
        throw new InputError(
          `${name} ${failure(result, `${mode} mode with seed ${quoted(seed)}`, maxStates, maxSeconds)}${own}`,
        )
      }
      const { turns, steps, isShortest, states } = result
      if (json) printJson({ turns, steps, isShortest, states })
      else
        print(
          `Won in ${counted(turns, 'turn')}, after ${counted(states, 'state')}. ${isShortest ? SHORTEST : UNPROVED}`,
          JSON.stringify(steps),
        )
    })
}

const SHORTEST = 'No win is shorter.'
const UNPROVED = 'With time travel, not every past can be tried, so a shorter win may exist.'

function* solve(game: VaultGame, content: Content, maxStates: number): Work<SearchResult | 'hopeless'> {
  if (yield* proveHopeless(game, content, Math.min(maxStates, HOPELESS_STATES))) return 'hopeless'
  return yield* searchForWin(game, content, { maxStates })
}

function failure(result: SearchResult | undefined, game: string, maxStates: number, maxSeconds: number): string {
  const stopped = (limit: string, flag: string): string =>
    `was not solved within the limit of ${limit}, but may still be winnable. Raise ${flag} to search further.`
  if (!result) return stopped(counted(maxSeconds, 'second'), '--max-seconds')
  if (result.outcome === 'too-many-states') return stopped(counted(maxStates, 'state'), '--max-states')
  if (result.outcome === 'unwinnable')
    return `cannot be won in ${game}: none of its ${counted(result.states, 'state')} is a win.`
  return `was not solved in ${game}. With time travel, not every past can be tried, so it may still be winnable.`
}
