// Finds the languages that come with Dread, and reads the admin's.
import fs from 'node:fs'
import path from 'node:path'
import { parse } from 'jsonc-parser'
import { shippedFile } from '../../config/files/shipped.js'
import { escaped, quoted } from '../../config/quoting.js'
import { asLanguageCode, LANGUAGE_CODE } from '../../config/settings/language.js'
import { InputError } from '../../core/errors.js'
import { SHIPPED_NAMES } from '../../messages/languages/codes.js'
import { LanguageLibrary, type Translation } from '../../messages/languages/library.js'
import type { Catalogue } from '../../messages/translate.js'
import { ifMissing } from '../../storage/disk/failure.js'
import { placed } from '../behaviour-ids.js'
import type { Setup } from '../setup.js'
import { readLanguageFile } from './language-file.js'
import { readOwnTexts } from './own-texts.js'

export const LANGUAGES_FOLDER = 'languages'
/** Each is a line of the menu, and chat keeps only a hundred. */
const MAX_FILES = 50

export function shippedLanguageFile(code: string): string {
  return shippedFile(`${LANGUAGES_FOLDER}/${code}.json`)
}

/** A file is read as its first sentence is needed. The tests have checked it, so it is only parsed. */
export function shippedLanguages(): Map<string, () => Catalogue> {
  const read = (code: string) => (): Catalogue =>
    (parse(fs.readFileSync(shippedLanguageFile(code), 'utf8')) as Translation).messages
  return new Map(Object.keys(SHIPPED_NAMES).map((code) => [code, read(code)]))
}

/** Throws an `InputError` for a bad file, or if the settings name a language that there is not. */
export async function readLanguages(setup: Omit<Setup, 'scares'>): Promise<LanguageLibrary> {
  const admins = new Map<string, Translation>()
  const files = await ownLanguageFiles(setup.dataFolder)
  const own = files.size > 0 ? await readOwnTexts(setup.dataFolder) : {}
  for (const [code, file] of files) {
    const translation = await readLanguageFile(file, code, own)
    if (translation) admins.set(code, translation)
  }
  const library = new LanguageLibrary(shippedLanguages(), admins)
  const { language } = setup.settings
  if (library.has(language)) return library

  const codes = library.offered.map(({ code }) => code).join(', ')
  const wanted = path.join(setup.dataFolder, LANGUAGES_FOLDER, `${language}.json`)
  const message = `language is ${quoted(language)}, which Dread does not have. Use one of ${codes}, or write ${wanted}.`
  throw new InputError((await placed([{ path: ['language'], part: 'value', message }], setup.configFile)).join())
}

/** The path of each of the admin's files, by its code. */
export async function ownLanguageFiles(dataFolder: string): Promise<Map<string, string>> {
  const folder = path.join(dataFolder, LANGUAGES_FOLDER)
  const names = (await fs.promises.readdir(folder).catch(ifMissing('read', folder))) ?? []
  const files = new Map<string, string>()
  // Editors and macOS leave hidden files beside the real ones.
  for (const name of names.filter((each) => /^[^.].*\.json$/i.test(each)).sort()) {
    const file = path.join(folder, name)
    const code = codeOfFile(file)
    const twin = files.get(code)
    if (twin) throw new InputError(`${twin} and ${file} are for the same language. Keep one.`)
    files.set(code, file)
  }
  if (files.size > MAX_FILES) throw new InputError(`${folder} has over ${MAX_FILES} languages. Remove some.`)
  return files
}

export function codeOfFile(file: string): string {
  const code = asLanguageCode(path.basename(file).replace(/\.json$/i, ''))
  if (LANGUAGE_CODE.test(code)) return code
  throw new InputError(`${escaped(file)} is not named for a language. Use the game's code for it, as in pl_pl.json.`)
}
