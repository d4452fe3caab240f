import { Command } from '@commander-js/extra-typings'
import { checkCommand } from './check.js'
import { listCommand } from './list.js'
import { playCommand } from './play.js'
import { solveCommand } from './solve.js'

export function vaultCommand(): Command {
  return new Command('vault')
    .description('check, solve and play vaults, the turn-based puzzle dungeons')
    .addCommand(listCommand())
    .addCommand(checkCommand())
    .addCommand(solveCommand())
    .addCommand(playCommand())
}
