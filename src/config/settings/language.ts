import { z } from 'zod'

/** As the game spells them: mostly like `de_de`, and a few like `tok` or `zlm_arab`. */
export const LANGUAGE_CODE = /^[a-z]{2,4}(_[a-z]{2,4})?$/

/** `de-DE` can only mean `de_de`. */
export function asLanguageCode(written: string): string {
  return written.trim().toLowerCase().replace('-', '_')
}

export const language = z
  .string()
  .overwrite(asLanguageCode)
  .refine((code) => LANGUAGE_CODE.test(code), { error: 'must be one of the game\'s language codes, such as "de_de"' })
  .default('en_us')
  .describe(
    'What players read until they choose for themselves: `en_us`, `de_de`, `es_es`, `fr_fr`, `pt_br`, `ru_ru`, `zh_cn`, or a language that you add.',
  )
