// What the pack says by itself in the dungeons. Each sentence is a function of its own, and so is never part of a macro
// line, where a `$(` in an admin's wording would be taken for an argument.
import type { Translate } from '../../../../messages/translate.js'
import { HOME_COMMAND } from '../../../../ports/choices.js'
import { dungeonFunction as id } from '../../../commands/names.js'
import { quotedText } from '../../../commands/text.js'

export const SAY_NOT_RUNNING = `function ${id('say/not_running')}`
export const SAY_CLEARING_LITTER = `function ${id('say/clearing_litter')}`

export function sentenceFunctions(t: Translate): Record<string, string[]> {
  const say = (text: string): string[] => [`tellraw @s ${quotedText(text)}`]
  return {
    'say/not_running': say(t('datapack.notRunning', { command: HOME_COMMAND })),
    'say/clearing_litter': say(t('datapack.clearingLitter')),
  }
}
