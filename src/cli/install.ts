import path from 'node:path'
import { Command } from '@commander-js/extra-typings'
import { InputError } from '../core/errors.js'
import { DUNGEON_DIMENSION } from '../plugin/dungeons/dimension.js'
import type { Settings } from '../plugin/settings/index.js'
import { escaped, quoted } from '../plugin/settings/quoting.js'
import type { Installed, World } from '../storage/world/index.js'
import { configOption, loadSettings } from './options.js'
import { print } from './output.js'

const NAME_THE_VERSION = "Give the server's version with --minecraft, such as --minecraft 1.21.8."

interface InstallOptions {
  minecraft?: string
  zip?: string
  dungeons?: boolean
  config?: string
}

/** The version that a world was last saved by, or why that is not known. */
type Saved = { readonly name: string; readonly release: string } | { readonly fault: string }

export function installCommand(): Command {
  const command = new Command('install')
  command
    .description('write the datapack, which counts every kind of block, into a world or a zip')
    .argument('[world-dir]', 'the folder that holds level.dat')
    .option('--minecraft <version>', "the server's version (default: from the settings, or else from level.dat)")
    .option('--zip <file>', 'write a zip to upload, and leave the world alone')
    .option('--dungeons', 'add the dimension that the dungeons stand in (default: as the pack was before)')
    .option('--no-dungeons', 'take that dimension out of the pack again')
    .addOption(configOption())
    .action(async (worldDir, options) => {
      if (worldDir === '' || options.zip === '') command.error('error: a path is empty')
      const target = options.zip ?? worldDir
      if (target === undefined) command.error("error: name the world's folder, or give --zip <file>")
      else await install(target, worldDir, options)
    })
  return command
}

async function install(target: string, worldDir: string | undefined, options: InstallOptions): Promise<void> {
  const { server } = (await loadSettings(options)).settings
  const [{ datapackFor, DIMENSION_FILE, generateDatapack }, disk] = await Promise.all([
    import('../minecraft/datapack/index.js'),
    import('../storage/world/index.js'),
  ])
  const world = worldDir === undefined ? undefined : { dir: worldDir, ...(await disk.inspectWorld(worldDir)) }
  // A version in the settings says nothing for the path, which is more likely mistyped than a world to come.
  if (world && !world.level && options.minecraft === undefined) {
    const cure = 'Check the path. For a world that is not generated yet, give its version with --minecraft.'
    throw new InputError(`${world.dir} ${world.exists ? 'has no level.dat' : 'does not exist'}. ${cure}`)
  }
  const { version, notes } = await chooseVersion(world && (await savedVersion(world)), options, server)
  if (world?.mainWorld !== undefined) {
    notes.push(
      `Warning: server.properties names another world, and only its datapacks load: ${escaped(world.mainWorld)}`,
    )
  }

  const isZip = options.zip !== undefined
  const hadDungeons =
    (isZip && (await disk.packHolds({ zip: target }, DIMENSION_FILE))) ||
    (worldDir !== undefined && (await disk.packHolds({ worldDir }, DIMENSION_FILE)))
  const dungeons = options.dungeons ?? hadDungeons
  const files = generateDatapack(version, { dungeons })
  notes.push(...dungeonNotes(hadDungeons, dungeons))
  const outcome = await (isZip ? disk.writeDatapackZip : disk.writeDatapack)(target, files)
  const twin = isZip ? undefined : await disk.ownZipIn(target)
  if (twin !== undefined) notes.push(`Warning: ${twin} is another copy, which may override this one. Delete it.`)

  const summary = `the datapack for Minecraft ${version}, which counts ${datapackFor(version).blocks} kinds of block`
  print(headline(outcome, isZip ? target : disk.packFolderOf(target), summary), ...notes)
  print(
    '',
    'Left to do, if you have not yet:',
    ...nextSteps(isZip ? target : undefined, dungeons && !hadDungeons, server),
  )
  if (options.config !== undefined) print('Give those commands the same --config as this one.')
}

async function savedVersion({ dir, level }: World & { dir: string }): Promise<Saved> {
  const { releaseOfSave } = await import('../minecraft/datapack/releases.js')
  const file = path.join(dir, 'level.dat')
  if (!level) return { fault: `${dir} has no level.dat, so it is taken for a world that is not generated yet.` }
  if ('fault' in level) return { fault: `${file} ${level.fault}.` }
  const { versionName: name, dataVersion } = level
  if (name === undefined) return { fault: `${file} is too old to name its version.` }
  const release = releaseOfSave(name, dataVersion)
  return release === undefined ? { fault: `${file} names an unknown version, ${quoted(name)}.` } : { name, release }
}

async function chooseVersion(
  saved: Saved | undefined,
  { minecraft }: InstallOptions,
  { minecraftVersion }: Settings['server'],
): Promise<{ version: string; notes: string[] }> {
  const { NEWEST_KNOWN, releaseOf } = await import('../minecraft/datapack/releases.js')
  const given = minecraft ?? (minecraftVersion === 'auto' ? undefined : minecraftVersion)
  const source = minecraft === undefined ? 'server.minecraftVersion in the settings' : '--minecraft'
  const version = given ?? (saved && 'release' in saved ? saved.release : undefined)
  if (version === undefined) {
    const fault = saved && 'fault' in saved ? saved.fault : 'There is no world to take the version from.'
    throw new InputError(`${fault} ${NAME_THE_VERSION}`)
  }

  const notes: string[] = []
  if (saved && 'fault' in saved) notes.push(`Note: ${saved.fault}`)
  else if (saved && saved.release !== version) {
    notes.push(`Warning: ${source} says ${version}, but level.dat was last saved by ${quoted(saved.name)}.`)
  } else if (saved && saved.name !== version) {
    notes.push(`Note: level.dat was last saved by ${quoted(saved.name)}, which is taken for ${version}.`)
  }

  try {
    if (releaseOf(version).isNewer) {
      notes.push(
        `Note: ${version} is newer than Dread knows. The pack has the blocks of ${NEWEST_KNOWN} and accepts any later format.`,
        '      Newer blocks are not counted, and the bot needs ViaVersion and ViaBackwards to join.',
      )
    }
  } catch (error) {
    if (!(error instanceof InputError) || minecraft !== undefined) throw error
    const origin = given === undefined ? `level.dat. ${NAME_THE_VERSION}` : `${source}.`
    throw new InputError(`${error.message} That version is from ${origin}`)
  }
  return { version, notes }
}

function headline(outcome: Installed, place: string, summary: string): string {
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
    '         If anyone is still inside, install again with --dungeons before the next reload. See docs/dungeons.md.',
  ]
}

function nextSteps(zip: string | undefined, needsRestart: boolean, { auth, username }: Settings['server']): string[] {
  // With a Microsoft login the setting only labels a token, and is often an e-mail address.
  const name = /^\w{1,16}$/.test(username) ? username : 'NAME'
  const account = auth === 'microsoft' ? " Use the Minecraft name of the bot's account." : ''
  const steps = [
    ...(zip === undefined ? [] : [`Upload ${zip} to the world's datapacks folder, as dread.zip. Do not unpack it.`]),
    needsRestart
      ? 'Restart the server. A reload cannot add a dimension.'
      : 'Run /reload on the server (/minecraft:reload on Paper), or restart it.',
    `In the server's console: op ${name}, and whitelist add ${name} if it has a whitelist.${account}`,
    'dread doctor',
    'dread run',
  ]
  return steps.map((step, index) => `  ${index + 1}. ${step}`)
}
