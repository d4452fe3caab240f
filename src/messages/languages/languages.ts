import type { Language } from '../../ports/notices.js'
import { following, type Translate } from '../translate.js'
import type { LanguageLibrary } from './library.js'

/** Each is asked at every use, so that a reload or a player's choice holds from the next sentence on. */
export interface LanguageSources {
  readonly library: () => LanguageLibrary
  readonly serverCode: () => string
  readonly chosenBy: (uuid: string) => string | undefined
}

/** Gives the translator for all that one player reads. */
export type TranslatorFor = (uuid: string) => Translate

/** Who reads which language. */
export class Languages {
  /** For what several players see at once, such as a name tag in the Depths. */
  readonly shared = following(() => this.sources.library().translatorOf(this.sources.serverCode()))

  constructor(private readonly sources: LanguageSources) {}

  readonly translatorFor: TranslatorFor = (uuid) =>
    following(() => this.sources.library().translatorOf(this.choiceOf(uuid) ?? this.sources.serverCode()))

  offered(): readonly Language[] {
    return this.sources.library().offered
  }

  serverLanguage(): Language {
    const code = this.sources.serverCode()
    return this.offered().find((each) => each.code === code) ?? { code, name: code }
  }

  /** A choice that is not on offer here counts as none. It is kept, since the language may come back. */
  choiceOf(uuid: string): string | undefined {
    const code = this.sources.chosenBy(uuid)
    return code !== undefined && this.sources.library().has(code) ? code : undefined
  }
}
