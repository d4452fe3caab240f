#!/usr/bin/env node
import { createRequire } from 'node:module'
import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings'
import { codeOf, InputError } from '../core/errors.js'
import { commandsCommand } from './commands.js'
import { configCommand } from './config.js'
import { demoCommand } from './demo/command.js'
import { depthsCommand } from './depths.js'
import { doctorCommand } from './doctor.js'
import { initCommand } from './init.js'
import { installCommand } from './install.js'
import { oddsCommand } from './odds.js'
import { printError } from './output.js'
import { runCommand } from './run.js'
import { sandboxCommand } from './sandbox.js'
import { simulateCommand } from './simulate.js'
import { stateCommand } from './state.js'
import { uninstallCommand } from './uninstall.js'
import { vaultCommand } from './vault/command.js'

const EXIT_REFUSED = 1
const EXIT_WRONG_CALL = 2

const program = new Command('dread')
  .description('A horror plugin for unmodified Minecraft Java servers.')
  .version((createRequire(import.meta.url)('../../package.json') as { version: string }).version)

const commands = [
  demoCommand(),
  initCommand(),
  installCommand(),
  doctorCommand(),
  runCommand(),
  uninstallCommand(),
  configCommand(),
  oddsCommand(),
  simulateCommand(),
  stateCommand(),
  depthsCommand(),
  vaultCommand(),
  commandsCommand(),
  sandboxCommand(),
]
for (const command of commands) program.addCommand(command)
throwOnWrongCall(program)

function throwOnWrongCall(command: CommandUnknownOpts): void {
  command.showHelpAfterError('Add --help to see how it is called.').exitOverride()
  command.commands.forEach(throwOnWrongCall)
}

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error
})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_CALL
  } else if (error instanceof InputError) {
    printError(error.message)
    process.exitCode = EXIT_REFUSED
  } else {
    throw error
  }
}

// Standard input, or a sign-in that is still waiting, would keep a finished command alive.
const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write('', resolve))
await Promise.all([flushed(process.stdout), flushed(process.stderr)])
process.exit()
