import { Command, InvalidArgumentError } from '@commander-js/extra-typings'
import { modeNamed, MODES, startGame, type Mode } from '../../dungeon/vaults/index.js'
import { readContent } from '../../storage/content-files.js'
import { readVaultMap } from '../../storage/vault-maps.js'
import { readVaultSteps } from '../../storage/vault-steps.js'
import { dataFolderOf, dataOption } from '../options.js'
import { printError } from '../output.js'
import { checkCommand } from './check.js'
import { runScript } from './script.js'

export function vaultCommand(): Command {
  return new Command('vault')
    .description('check and play vaults, the turn-based puzzle dungeons')
    .addCommand(checkCommand())
    .addCommand(playCommand())
}

function playCommand(): Command<[string]> {
  return new Command('play')
    .description('play a vault')
    .argument('<file>', 'the map')
    .option('--mode <mode>', MODES.join(', '), modeArgument, 'standard')
    .option('--seed <seed>', 'any number or word; the same seed gives the same game', '1')
    .requiredOption('--script <file>', 'play the steps in this JSON file, and show how the game then stands')
    .option('--json', 'with --script, print the result for a program to read')
    .addOption(dataOption())
    .action(async (file, { mode, seed, script, json = false, ...folders }) => {
      const content = await readContent(dataFolderOf(folders))
      const { map, warnings } = await readVaultMap(file)
      for (const warning of warnings) printError(`warning: ${warning}`)
      const game = startGame(map, mode, seed, content)
      runScript(game, await readVaultSteps(script), content, { json })
    })
}

function modeArgument(name: string): Mode {
  const named = modeNamed(name)
  if (!named.ok) throw new InvalidArgumentError(`It must be one of: ${MODES.join(', ')}.`)
  return named.mode
}
