import path from 'node:path'
import { scaresSchema, type Scares } from '../plugin/scares.js'
import { outlineOf } from '../plugin/settings/outline.js'
import { check } from '../plugin/settings/problems.js'
import { readJsonText } from './text/json-text.js'
import { missingFromPackage, shippedFile } from './text/shipped.js'
import { readTextFile } from './text/text-file.js'

export const SCARES_FILE = 'scares.json'
export const SHIPPED_SCARES = shippedFile(`world-data/${SCARES_FILE}`)

/** The data folder's own scares, or the shipped ones when its file is absent or empty. */
export async function readScares(dataFolder: string): Promise<Scares> {
  // In a checkout the shipped file is also the admin's own, so it is read as leniently as theirs and not imported.
  const scares = (await readFrom(path.join(dataFolder, SCARES_FILE))) ?? (await readFrom(SHIPPED_SCARES))
  return scares ?? missingFromPackage(SHIPPED_SCARES)
}

async function readFrom(file: string): Promise<Scares | undefined> {
  const text = await readTextFile(file)
  if (text === undefined) return undefined
  return readJsonText(file, text, { outline: outlineOf(scaresSchema), check: (value) => check(scaresSchema, value) })
}
