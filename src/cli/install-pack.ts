// Puts the datapack in place, for `install` and `setup` alike.
import { readLanguages } from '../app/content/language-folders.js'
import type { Setup } from '../app/setup.js'
import { escaped } from '../config/quoting.js'
import { InputError } from '../core/errors.js'
import type { Translate } from '../messages/translate.js'
import * as disk from '../minecraft/maintenance/world-folder/index.js'
import { DIALOG_FILE } from '../minecraft/packs/datapack/dialog.js'
import { datapackFor, DIMENSION_FILE, generateDatapack } from '../minecraft/packs/datapack/index.js'
import { DUNGEON_DIMENSION } from '../ports/dimension.js'
import { chooseVersion, savedVersion } from './install-version.js'

export interface PackOptions {
  minecraft?: string
  zip?: string
  dungeons?: boolean
  drag?: boolean
}

export interface PackPlan {
  /** The zip, or else the world's folder. */
  readonly target: string
  readonly isZip: boolean
  readonly version: string
  readonly dungeons: boolean
  readonly hadDungeons: boolean
  /** Writes in the server's language. */
  readonly t: Translate
  readonly notes: readonly string[]
}

export type World = disk.WorldFolder & { readonly dir: string }

const DIALOG_NOTE =
  "Its menu on the pause screen comes, or changes, at the server's next restart. A reload leaves it as it is."

/** Writes nothing, so that the caller can still refuse. */
export async function planPack(
  target: string,
  world: World | undefined,
  options: PackOptions,
  setup: Omit<Setup, 'scares'>,
): Promise<PackPlan> {
  const { server, language } = setup.settings
  const t = (await readLanguages(setup)).translatorOf(language)
  const { version, notes } = chooseVersion(world && savedVersion(world), options.minecraft, server)
  if (world?.mainWorld !== undefined) {
    notes.push(
      `Warning: server.properties names another world, and only its datapacks load: ${escaped(world.mainWorld)}`,
    )
  }
  const isZip = options.zip !== undefined
  const hadDungeons =
    (isZip && (await disk.packHolds({ zip: target }, DIMENSION_FILE))) ||
    (world !== undefined && (await disk.packHolds({ worldDir: world.dir }, DIMENSION_FILE)))
  const dungeons = options.dungeons ?? hadDungeons
  if (options.drag && !dungeons) throw new InputError('--drag needs the Depths to drag players to. Add --dungeons.')
  return { target, isZip, version, dungeons, hadDungeons, t, notes: [...notes, ...dungeonNotes(hadDungeons, dungeons)] }
}

/** Returns the lines that say what was done. */
export async function writePack({ target, isZip, version, dungeons, t, notes }: PackPlan): Promise<string[]> {
  const files = generateDatapack(version, { dungeons, t })
  const outcome = await (isZip ? disk.writeDatapackZip : disk.writeDatapack)(target, files)
  const twin = isZip ? undefined : await disk.ownZipIn(target)
  const summary = `the datapack for Minecraft ${version}, which counts ${datapackFor(version).blocks} kinds of block`
  return [
    headline(outcome, escaped(isZip ? target : disk.packFolderOf(target)), summary),
    ...notes,
    ...(files.has(DIALOG_FILE) && outcome !== 'up-to-date' ? [DIALOG_NOTE] : []),
    ...(twin === undefined ? [] : [`Warning: ${twin} is another copy, which may override this one. Delete it.`]),
  ]
}

export function uploadStep({ target, isZip }: PackPlan): string[] {
  return isZip ? [`Upload ${target} to the world's datapacks folder, as dread.zip. Do not unpack it.`] : []
}

function headline(outcome: disk.Installed, place: string, summary: string): string {
  switch (outcome) {
    case 'created':
      return `Wrote ${place}: ${summary}.`
    case 'replaced':
      return `Replaced ${place} with ${summary}.`
    case 'up-to-date':
      return `${place} is up to date: ${summary}.`
  }
}

function dungeonNotes(had: boolean, has: boolean): string[] {
  if (has) {
    return [
      had
        ? `It still has the dungeons' dimension, ${DUNGEON_DIMENSION}.`
        : `It adds the dungeons' dimension, ${DUNGEON_DIMENSION}, which needs a restart.`,
    ]
  }
  if (!had) return []
  return [
    `Warning: the pack no longer has ${DUNGEON_DIMENSION}, nor the way home from it and the items dropped there.`,
    '         If anyone is still inside, install again with --dungeons before the next reload. See docs/admin/dungeons.md.',
  ]
}
