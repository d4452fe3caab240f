import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readContent } from '../../../src/app/content/content-files.js'
import { shippedFile } from '../../../src/config/files/shipped.js'
import { openVaultLibrary } from '../../../src/vaults/save/library.js'
import { readVaultMap } from '../../../src/vaults/maps/map-file.js'
import { readVaultSteps } from '../../../src/vaults/maps/script-file.js'
import { DataFolder } from '../../app/data-folder/data-folder.js'

export const content = await readContent(shippedFile('world-data'))

export function solutionFile(id: string) {
  return fileURLToPath(new URL(`../maps/solutions/${id}.json`, import.meta.url))
}

/** The steps are the way that its hint means, where that is recorded apart from the map's own shortest win. */
export async function shippedVault(id: string) {
  const read = await readVaultMap(shippedFile(`world-data/vaults/${id}.json`))
  const steps = existsSync(solutionFile(id)) ? await readVaultSteps(solutionFile(id)) : [...read.map.solution!]
  return { id, ...read, steps }
}

/** A library on a scratch folder, and the problems that it warns of. */
export function scratchLibrary() {
  const folder = new DataFolder()
  const problems: string[] = []
  const quiet = () => {}
  const warn = (fields: object) => void problems.push((fields as { problem: string }).problem)
  const log = { debug: quiet, info: quiet, warn, error: warn, isLevelEnabled: () => false }
  return { folder, problems, library: openVaultLibrary(folder.root, content, log) }
}
