import path from 'node:path'
import { Command } from '@commander-js/extra-typings'
import { LANGUAGE_FORMAT_VERSION, readLanguageFile } from '../app/content/language-file.js'
import { codeOfFile, LANGUAGES_FOLDER, ownLanguageFiles, shippedLanguages } from '../app/content/language-folders.js'
import { readOwnTexts, type OwnTexts } from '../app/content/own-texts.js'
import { dataFolderOf } from '../app/setup.js'
import { escaped, quoted } from '../config/quoting.js'
import { asLanguageCode, LANGUAGE_CODE } from '../config/settings/language.js'
import { InputError } from '../core/errors.js'
import { counted } from '../core/numbers.js'
import { ENGLISH_CODE, localeOf, SHIPPED_NAMES } from '../messages/languages/codes.js'
import { maxCharactersOf, SOURCE } from '../messages/languages/keys.js'
import { neededForms, pluralFormsOf } from '../messages/languages/message-faults.js'
import type { Catalogue, Message } from '../messages/translate.js'
import { dataOption } from './options.js'
import { print } from './output.js'

export function languageCommand(): Command {
  const language = new Command('language').description('reword what players read, or add a language')
  language
    .command('template')
    .description('print a language file with every message in English, to start from')
    .argument('[code]', "the game's code for the language, such as pl_pl", ENGLISH_CODE)
    .addOption(dataOption())
    .action(async (written, folders) => {
      const code = asLanguageCode(written)
      if (!LANGUAGE_CODE.test(code)) throw new InputError(`${quoted(written)} is not a language code such as pl_pl.`)
      print(...template(code, await readOwnTexts(dataFolderOf(folders))))
    })
  language
    .command('check')
    .description('check language files, and list the messages that each leaves in English')
    .argument('[files...]', `the files (default: all in the data folder's ${LANGUAGES_FOLDER}/)`)
    .addOption(dataOption())
    .action(async (named, folders) => {
      const dataFolder = dataFolderOf(folders)
      const files = named.length > 0 ? named : [...(await ownLanguageFiles(dataFolder)).values()]
      if (files.length === 0) print(`There is no language file in ${path.join(dataFolder, LANGUAGES_FOLDER)}.`)
      const own = await readOwnTexts(dataFolder)
      for (const file of files) print(...(await report(file, own)))
    })
  return language
}

function template(code: string, own: OwnTexts): string[] {
  const name = code === ENGLISH_CODE ? 'English' : (SHIPPED_NAMES[code] ?? nativeName(code))
  return [
    '{',
    `  "formatVersion": ${LANGUAGE_FORMAT_VERSION},`,
    `  "name": ${JSON.stringify(name)},`,
    '  // Remove any message that you do not change. The number after each is the most characters that it may have,',
    '  // not counting its {arguments}.',
    '  "messages": {',
    ...entries({ ...SOURCE, ...written(own) }, code),
    '  }',
    '}',
  ]
}

function nativeName(code: string): string {
  const locale = localeOf(code)
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(code.slice(0, 3).replace('_', '')) ?? code
  return name.charAt(0).toUpperCase() + name.slice(1, 32)
}

async function report(file: string, own: OwnTexts): Promise<string[]> {
  const code = codeOfFile(file)
  const translation = await readLanguageFile(file, code, own)
  if (!translation) throw new InputError(`${file} is missing or empty. \`dread language template\` prints one.`)
  const valid = `${escaped(file)} is valid, with ${counted(Object.keys(translation.messages).length, 'message')}.`
  if (code === ENGLISH_CODE) return [valid]
  const shipped = shippedLanguages().get(code)?.() ?? {}
  const untranslated = Object.entries(SOURCE).filter(([key]) => !(key in shipped))
  const all = [...untranslated, ...Object.entries(written(own))]
  const lacking = Object.fromEntries(all.filter(([key]) => !(key in translation.messages)))
  const count = Object.keys(lacking).length
  if (count === 0) return [`${valid} It lacks nothing.`]
  return [`${valid} It lacks ${counted(count, 'message')}, which players read as below:`, ...entries(lacking, code)]
}

function written(own: OwnTexts): OwnTexts {
  return Object.fromEntries(Object.entries(own).filter(([, text]) => text !== ''))
}

/** Lines to paste into `messages`, with the plural forms that the language needs. */
function entries(messages: Catalogue, code: string): string[] {
  const forms = neededForms(pluralFormsOf(localeOf(code))) as Intl.LDMLPluralRule[]
  const shown = (message: Message): string => {
    if (typeof message === 'string') return JSON.stringify(message)
    return `{ ${forms.map((form) => `"${form}": ${JSON.stringify(message[form] ?? message.other)}`).join(', ')} }`
  }
  return Object.entries(messages).map(([key, message], index, all) => {
    const comma = index < all.length - 1 ? ',' : ''
    return `    ${JSON.stringify(key)}: ${shown(message)}${comma} // ${maxCharactersOf(key)}`
  })
}
