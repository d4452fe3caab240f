import { languageNumber } from '../../ports/choices.js'
import type { Translate } from '../translate.js'
import { button, heading, type NoticeLine, type NoticeOf } from './lines.js'

/** Each goes by its own name, so that someone who cannot read the present language still finds theirs. */
export function languageLines(t: Translate, { offered, server, chosen }: NoticeOf<'languages'>): NoticeLine[] {
  const aboutServer = t(chosen ? 'language.server.about' : 'language.server.inUse', { language: server.name })
  return [
    heading(t('language.heading')),
    ...offered.map(({ code, name }) =>
      button(name, { type: 'language', number: languageNumber(code) }, code === chosen ? t('language.inUse') : ''),
    ),
    button(t('language.server'), { type: 'language', number: languageNumber(undefined) }, aboutServer),
  ]
}
