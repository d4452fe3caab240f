// The settings' schema takes any id for a creature or a vault, since the data folder brings ids of its own.
import path from 'node:path'
import type { Problem } from '../config/problems.js'
import { keyName } from '../config/quoting.js'
import { guessOrChoices } from '../config/suggestions.js'
import { InputError } from '../core/errors.js'
import { ownMapFiles } from '../vaults/maps/map-folders.js'
import { SHIPPED_VAULTS } from '../vaults/play/library.js'
import { placed } from './behaviour-ids.js'
import { readDepthsContent } from './content/content-files.js'
import type { Setup } from './setup.js'

const KNOWN_IDS = {
  creature: async (dataFolder: string) => Object.keys((await readDepthsContent(dataFolder)).creatures),
  async vault(dataFolder: string) {
    const own = (await ownMapFiles(dataFolder)).map((file) => path.parse(file).name)
    return [...new Set([...SHIPPED_VAULTS, ...own, 'daily', 'maze'])]
  },
}

/** Throws an `InputError` if a webhook or an event command waits for a creature or a vault that there is not. */
export async function checkFilterIds({ settings, dataFolder, configFile }: Setup): Promise<void> {
  const problems: Problem[] = []
  for (const fact of ['creature', 'vault'] as const) {
    const written = (['webhooks', 'eventCommands'] as const).flatMap((list) =>
      settings[list].flatMap(({ only }, entry) =>
        (only[fact] ?? []).map((id, at) => ({ id, place: [list, entry, 'only', fact, at] })),
      ),
    )
    const known = written.length > 0 ? await KNOWN_IDS[fact](dataFolder) : []
    for (const { id, place } of written.filter((each) => !known.includes(each.id))) {
      const cure = guessOrChoices(id, known, 'Remove it, or use one of')
      problems.push({ path: place, part: 'value', message: `${keyName(place)} is not a ${fact}. ${cure}` })
    }
  }
  if (problems.length > 0) throw new InputError((await placed(problems, configFile)).join('\n  '))
}
