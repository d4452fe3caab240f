import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings'
import { adviseOnUnknownWords } from './unknown-words.js'

const COMMANDS = new Map<string, () => Promise<CommandUnknownOpts>>([
  ['demo', async () => (await import('./demo/command.js')).demoCommand()],
  ['setup', async () => (await import('./setup/command.js')).setupCommand()],
  ['init', async () => (await import('./init.js')).initCommand()],
  ['install', async () => (await import('./install.js')).installCommand()],
  ['resource-pack', async () => (await import('./resource-pack.js')).resourcePackCommand()],
  ['doctor', async () => (await import('./doctor.js')).doctorCommand()],
  ['run', async () => (await import('./run.js')).runCommand()],
  ['console', async () => (await import('./console.js')).consoleCommand()],
  ['uninstall', async () => (await import('./uninstall.js')).uninstallCommand()],
  ['config', async () => (await import('./config.js')).configCommand()],
  ['language', async () => (await import('./language.js')).languageCommand()],
  ['odds', async () => (await import('./odds.js')).oddsCommand()],
  ['simulate', async () => (await import('./simulate.js')).simulateCommand()],
  ['story', async () => (await import('./story/command.js')).storyCommand()],
  ['behaviours', async () => (await import('./behaviours.js')).behavioursCommand()],
  ['state', async () => (await import('./state.js')).stateCommand()],
  ['depths', async () => (await import('./depths.js')).depthsCommand()],
  ['vault', async () => (await import('./vault/command.js')).vaultCommand()],
  ['commands', async () => (await import('./commands.js')).commandsCommand()],
  ['sandbox', async () => (await import('./sandbox.js')).sandboxCommand()],
])

// The Docker image leaves the sandbox out.
if (!existsSync(new URL('../sandbox', import.meta.url))) for (const name of ['demo', 'sandbox']) COMMANDS.delete(name)

/**
 * The `dread` command line. Only the command that is called is loaded, so that `run` does not hold the others in memory
 * for weeks. Any other first word loads them all, for the help.
 */
export async function loadProgram(firstWord = ''): Promise<Command> {
  const program = new Command('dread')
    .description('A horror plugin for unmodified Minecraft Java servers.')
    .version((createRequire(import.meta.url)('../../package.json') as { version: string }).version)
  const called = COMMANDS.get(firstWord)
  for (const load of called ? [called] : COMMANDS.values()) program.addCommand(await load())
  throwOnWrongCall(program)
  return program
}

function throwOnWrongCall(command: CommandUnknownOpts): void {
  command.showHelpAfterError('Add --help to see how it is called.').exitOverride()
  adviseOnUnknownWords(command)
  command.commands.forEach(throwOnWrongCall)
}
