#!/usr/bin/env node
import { Command, CommanderError } from '@commander-js/extra-typings'
import { codeOf, InputError } from '../core/errors.js'
import { printError } from './output.js'

const EXIT_REFUSED = 1
const EXIT_WRONG_CALL = 2

const program = new Command('dread')
  .description('A horror plugin for unmodified Minecraft Java servers.')
  .showHelpAfterError('Add --help to see how it is called.')
  .exitOverride()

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
