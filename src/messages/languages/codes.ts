// Languages go by the game's own codes, such as `pt_br`.
import { ENGLISH_LOCALE } from '../translate.js'

export const ENGLISH_CODE = 'en_us'

/** The translations that come with Dread, each with the name that it has for itself. */
export const SHIPPED_NAMES: Readonly<Record<string, string>> = {
  de_de: 'Deutsch',
  es_es: 'Español',
  fr_fr: 'Français',
  pt_br: 'Português (Brasil)',
  ru_ru: 'Русский',
  zh_cn: '简体中文',
}

/** The locale whose plurals, lists and numbers a language follows. */
export function localeOf(code: string): string {
  if (code === ENGLISH_CODE) return ENGLISH_LOCALE
  const [language = '', region = ''] = code.split('_')
  // A few of the game's codes are no locale, such as `enws` and `zlm_arab`.
  if (language.length > 3) return ENGLISH_LOCALE
  return region.length === 2 ? `${language}-${region.toUpperCase()}` : language
}
