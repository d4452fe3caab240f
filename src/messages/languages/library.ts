import type { Language } from '../../ports/notices.js'
import { ENGLISH } from '../english/index.js'
import { translator, type Catalogue, type Translate } from '../translate.js'
import { ENGLISH_CODE, localeOf, SHIPPED_NAMES } from './codes.js'

/** What a language file holds. */
export interface Translation {
  readonly name?: string | undefined
  readonly messages: Catalogue
}

/** Every language on offer: English, those that come with Dread, and the admin's. */
export class LanguageLibrary {
  /** English first, and the rest by their codes. */
  readonly offered: readonly Language[]
  private readonly translators = new Map<string, Translate>()

  constructor(
    /** For each code, what reads its messages. None is read until somebody needs it. */
    private readonly shipped: ReadonlyMap<string, () => Catalogue> = new Map(),
    private readonly admins: ReadonlyMap<string, Translation> = new Map(),
  ) {
    const codes = new Set([ENGLISH_CODE, ...[...shipped.keys(), ...admins.keys()].sort()])
    this.offered = [...codes].map((code) => ({
      code,
      name: admins.get(code)?.name ?? SHIPPED_NAMES[code] ?? 'English',
    }))
  }

  has(code: string): boolean {
    return code === ENGLISH_CODE || this.shipped.has(code) || this.admins.has(code)
  }

  /** The admin's words come first, then the shipped ones, and then English as the admin has reworded it. */
  translatorOf(code: string): Translate {
    const known = this.translators.get(code)
    if (known) return known
    const isEnglish = code === ENGLISH_CODE
    const t = translator(localeOf(code), isEnglish ? ENGLISH : (this.shipped.get(code)?.() ?? {}), {
      admins: this.admins.get(code)?.messages,
      fallback: isEnglish ? undefined : this.translatorOf(ENGLISH_CODE),
    })
    this.translators.set(code, t)
    return t
  }
}
