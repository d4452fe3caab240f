import type { Command, CommandUnknownOpts } from '@commander-js/extra-typings'
import { vi } from 'vitest'

/** Runs a command from a folder, without a child process, and returns what it printed. */
export async function outputOf(command: Command, folder: string, line = ''): Promise<string> {
  const keepRunning = (each: CommandUnknownOpts): void => {
    each.exitOverride().configureOutput({ writeErr: () => undefined })
    each.commands.forEach(keepRunning)
  }
  keepRunning(command)
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  const home = process.cwd()
  process.chdir(folder)
  try {
    await command.parseAsync(line.split(' ').filter(Boolean), { from: 'user' })
    return write.mock.calls.map(([text]) => String(text)).join('')
  } finally {
    process.chdir(home)
    write.mockRestore()
  }
}
