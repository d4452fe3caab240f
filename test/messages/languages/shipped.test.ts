// Holds each translation that comes with Dread to the English, key for key.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { readLanguageFile } from '../../../src/app/content/language-file.js'
import { shippedLanguageFile, shippedLanguages } from '../../../src/app/content/language-folders.js'
import { readOwnTexts } from '../../../src/app/content/own-texts.js'
import { shippedFile } from '../../../src/config/files/shipped.js'
import { CONTENT } from '../../../src/messages/english/content.js'
import { localeOf, SHIPPED_NAMES } from '../../../src/messages/languages/codes.js'
import { SOURCE } from '../../../src/messages/languages/keys.js'
import { pluralFormsOf } from '../../../src/messages/languages/message-faults.js'
import { readDepthsContent } from '../../../src/app/content/content-files.js'
import { SHIPPED_VAULTS } from '../../../src/vaults/play/library.js'
import { folderWith } from '../../config/files/scratch.js'

const CODES = [...shippedLanguages().keys()]

/** The reader refuses extra keys, wrong arguments and missing forms. An admin may leave out what this then lists. */
async function gapsIn(file: string, code: string) {
  const { messages, name, translatedBy } = await readLanguageFile(file, code)
  const hasPlurals = pluralFormsOf(localeOf(code)).size > 1
  const isFlattened = (key) => hasPlurals && typeof SOURCE[key] === 'object' && typeof messages[key] === 'string'
  const keys = Object.keys(SOURCE)
  return { name, translatedBy, missing: keys.filter((key) => !messages[key]), flattened: keys.filter(isFlattened) }
}

test.each(CODES)('%s has every message, with its arguments and plural forms, and says who wrote it', async (code) => {
  const file = shippedLanguageFile(code)
  const whole = { name: SHIPPED_NAMES[code], translatedBy: 'model', missing: [], flattened: [] }
  expect(await gapsIn(file, code)).toEqual(whole)
  expect(fs.readFileSync(file, 'utf8')).toContain('"formatVersion": 1')
  expect(shippedLanguages().get(code)()).toEqual((await readLanguageFile(file, code)).messages)
})

test('that check finds a missing key, an extra one, a wrong argument and missing plural forms', async () => {
  const check = (changes: object) => {
    const file = path.join(folderWith(), 'de_de.json')
    fs.writeFileSync(file, JSON.stringify({ messages: { ...SOURCE, ...changes } }))
    return gapsIn(file, 'de_de')
  }
  expect(await check({})).toMatchObject({ missing: [], flattened: [] })
  expect(await check({ 'menu.help': undefined, 'vaults.pack.uses': '{count}x' })).toMatchObject({
    missing: ['menu.help'],
    flattened: ['vaults.pack.uses'],
  })
  await expect(check({ 'menu.gone': 'Weg' })).rejects.toThrow('"menu.gone" is not a message')
  await expect(check({ 'depths.level': 'Ebene {ebene}' })).rejects.toThrow('has {ebene}')
  await expect(check({ 'vaults.pack.uses': { other: '{count}x' } })).rejects.toThrow('lacks the plural form one')
})

test('the English of the shipped content is what its files say, so that its translations are used', async () => {
  const { items, creatures } = await readDepthsContent(shippedFile('world-data'))
  const keys = [
    ...Object.keys(items).map((id) => `item.${id}`),
    ...Object.keys(creatures).map((id) => `creature.${id}`),
    ...SHIPPED_VAULTS.flatMap((id) => [`vault.${id}.title`, `vault.${id}.hint`]),
  ]
  expect(Object.keys(CONTENT).sort()).toEqual([...keys, 'colour.blue', 'colour.gray', 'colour.red'].sort())
  expect(await readOwnTexts(shippedFile('world-data'))).toEqual({})
})
