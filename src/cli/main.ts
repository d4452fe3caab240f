#!/usr/bin/env node
import { createRequire } from 'node:module'
import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings'
import { codeOf, InputError } from '../core/errors.js'
import { keepHeapSmall } from './heap.js'
import { printError } from './output.js'

const EXIT_REFUSED = 1
const EXIT_WRONG_CALL = 2

const COMMANDS = new Map<string, () => Promise<CommandUnknownOpts>>([
  ['demo', async () => (await import('./demo/command.js')).demoCommand()],
  ['init', async () => (await import('./init.js')).initCommand()],
  ['install', async () => (await import('./install.js')).installCommand()],
  ['doctor', async () => (await import('./doctor.js')).doctorCommand()],
  ['run', async () => (await import('./run.js')).runCommand()],
  ['uninstall', async () => (await import('./uninstall.js')).uninstallCommand()],
  ['config', async () => (await import('./config.js')).configCommand()],
  ['odds', async () => (await import('./odds.js')).oddsCommand()],
  ['simulate', async () => (await import('./simulate.js')).simulateCommand()],
  ['state', async () => (await import('./state.js')).stateCommand()],
  ['depths', async () => (await import('./depths.js')).depthsCommand()],
  ['vault', async () => (await import('./vault/command.js')).vaultCommand()],
  ['commands', async () => (await import('./commands.js')).commandsCommand()],
  ['sandbox', async () => (await import('./sandbox.js')).sandboxCommand()],
])

const program = new Command('dread')
  .description('A horror plugin for unmodified Minecraft Java servers.')
  .version((createRequire(import.meta.url)('../../package.json') as { version: string }).version)

// Only the command that is called is loaded, so that `run` does not hold the others for weeks. Help needs them all.
const called = COMMANDS.get(process.argv[2] ?? '')
if (process.argv[2] === 'run') keepHeapSmall()
for (const load of called ? [called] : COMMANDS.values()) program.addCommand(await load())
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
