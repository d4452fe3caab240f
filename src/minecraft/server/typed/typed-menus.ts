import type { Translate } from '../../../messages/translate.js'
import { isTyping } from '../../../ports/typed-mode.js'
import type { Line } from '../../../ports/chat.js'
import { encodeChoice, SET_COMMAND, type Choice } from '../../../ports/choices.js'
import type { SavedState } from '../../../ports/saved-state.js'
import { ShortNumbers } from './short-numbers.js'

/** Closed chat shows ten lines. */
const LINES_IN_SIGHT = 8

interface Typist {
  readonly numbers: ShortNumbers
  linesSinceHow: number
}

/** Puts a number on each button for the players who type, and reads back what they have typed. */
export class TypedMenus {
  private readonly typists = new Map<string, Typist>()

  constructor(
    private readonly memory: Pick<SavedState, 'profiles'>,
    private readonly translatorFor: (uuid: string) => Translate,
  ) {}

  /** A dungeon offers buttons with most of what it says, so there the line on how to type is only kept in sight. */
  numbered(uuid: string, lines: readonly Line<Choice>[], how: 'always' | 'in-sight'): readonly Line<Choice>[] {
    const profile = this.memory.profiles.get(uuid)
    if (!profile || !isTyping(uuid, profile)) return lines
    const typist = this.typists.get(uuid) ?? {
      numbers: new ShortNumbers(profile.lastShortNumber),
      linesSinceHow: Infinity,
    }
    this.typists.set(uuid, typist)
    typist.linesSinceHow += lines.length
    if (!lines.some(({ buttons = [] }) => buttons.length > 0)) return lines

    const t = this.translatorFor(uuid)
    const shown = lines.map(({ buttons = [], ...line }) => ({
      ...line,
      buttons: buttons.map(({ label, ...choice }) => {
        const number = typist.numbers.numberFor(encodeChoice(choice))
        return { ...choice, label: t('menu.typed.choice', { digits: String(number), label }) }
      }),
    }))
    if (typist.numbers.lastGiven > 0) profile.lastShortNumber = typist.numbers.lastGiven
    if (how === 'in-sight' && typist.linesSinceHow <= LINES_IN_SIGHT) return shown
    typist.linesSinceHow = 0
    return [...shown, { text: t('menu.typed.how', { command: SET_COMMAND }) }]
  }

  standsFor(uuid: string, number: number): number | undefined {
    return this.typists.get(uuid)?.numbers.standsFor(number)
  }

  /** Their chat goes with their connection. */
  forget(uuid: string): void {
    this.typists.delete(uuid)
  }
}
