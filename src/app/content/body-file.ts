import { readContentFile } from '../../config/files/content-file.js'
import { quoted } from '../../config/quoting.js'
import { nearestName } from '../../config/suggestions.js'
import { bodySchema } from '../../haunting/content/body.js'
import type { BodyModel } from '../../haunting/rules/body/body.js'
import { KNOWN_VERSIONS } from '../../minecraft/packs/datapack/releases.js'
import { idsIn } from '../../minecraft/registries.js'

export const BODY_FILE = 'body.json'

const VANILLA = 'minecraft:'

/**
 * The data folder's own body, or the shipped one when its file is absent or empty. An item that no version of the game
 * has is refused, since the parts that grow from that one would be missing too.
 */
export function readBody(dataFolder: string): Promise<BodyModel> {
  const checked = bodySchema.superRefine((body, faults) => {
    for (const group of ['limbs', 'head'] as const) {
      body[group].forEach(({ item }, index) => {
        const message = faultIn(item)
        if (message) faults.addIssue({ code: 'custom', path: [group, index, 'item'], message })
      })
    }
  })
  return readContentFile(dataFolder, BODY_FILE, checked)
}

function faultIn(item: string): string | undefined {
  // Any other namespace is a mod's.
  if (!item.startsWith(VANILLA)) return undefined
  const name = item.slice(VANILLA.length)
  // The search stops at the oldest version for nearly every item, so the other versions' tables are seldom read.
  if (KNOWN_VERSIONS.some((version) => idsIn('item', version).includes(name))) return undefined
  const meant = nearestName(name, [...new Set(KNOWN_VERSIONS.flatMap((version) => idsIn('item', version)))])
  const cure = meant ? `Change it to ${quoted(meant)}` : 'Use an id that the game suggests for /give'
  return `is ${quoted(name)}, which is not an item in Minecraft. ${cure}`
}
