import { Command } from '@commander-js/extra-typings'
import { checkCommand } from './check.js'
import { listCommand } from './list.js'
import { playCommand } from './play.js'

export function vaultCommand(): Command {
  return new Command('vault')
    .description('check and play vaults, the turn-based puzzle dungeons')
    .addCommand(listCommand())
    .addCommand(checkCommand())
    .addCommand(playCommand())
}
