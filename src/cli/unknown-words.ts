import type { CommandUnknownOpts } from '@commander-js/extra-typings'
import { guessOrChoices } from '../config/suggestions.js'

/** Commander's own guesses reach as far as from "status" to "state", so Dread's are given in their place. */
export function adviseOnUnknownWords(command: CommandUnknownOpts): void {
  command.showSuggestionAfterError(false).configureOutput({
    outputError(text, write) {
      const [, kind, word = ''] = /^error: unknown (command|option) '([^=']*)/.exec(text) ?? []
      const names =
        kind === 'command'
          ? command.commands.map((each) => each.name())
          : [...command.options.flatMap(({ long }) => long ?? []), '--help']
      write(kind ? `${text}${guessOrChoices(word, names)}\n` : text)
    },
  })
}
