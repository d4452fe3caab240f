import { Command } from '@commander-js/extra-typings'
import { InputError } from '../core/errors.js'
import type { Settings } from '../config/settings/index.js'
import { inspectWorld } from '../minecraft/maintenance/world-folder/index.js'
import { FIRST_VERSION_WITHOUT_BOT, isAtLeast } from '../minecraft/versions.js'
import { dataFolderOf, loadSettings } from '../app/setup.js'
import { dragNotes, turnDragOn } from './install-drag.js'
import { planPack, uploadStep, writePack, type PackOptions, type PackPlan } from './install-pack.js'
import { configOption, dataOption } from './options.js'
import { numbered, print } from './output.js'

interface InstallOptions extends PackOptions {
  config?: string
  data?: string
}

/** Hints in the game cannot know the world's folder, so admins arrive here with a bare `dread install --dungeons`. */
const NO_TARGET = `error: name the world's folder, as in "dread install /srv/minecraft/world", or give --zip <file>`

export function installCommand(): Command {
  const command = new Command('install')
  command
    .description('write the datapack, which counts every kind of block, into a world or a zip')
    .argument('[world-dir]', 'the folder that holds level.dat')
    .option('--minecraft <version>', "the server's version (default: from the settings, or else from level.dat)")
    .option('--zip <file>', 'write a zip to upload, and leave the world alone')
    .option('--dungeons', 'add the dimension that the dungeons stand in (default: as the pack was before)')
    .option('--no-dungeons', 'take that dimension out of the pack again')
    .option('--drag', 'also change the settings, so that a catch that nobody frees wakes in the Depths')
    .addOption(configOption())
    .addOption(dataOption())
    .action(async (worldDir, options) => {
      if (worldDir === '' || options.zip === '') command.error('error: a path is empty')
      const target = options.zip ?? worldDir
      if (target === undefined) command.error(NO_TARGET)
      else await install(target, worldDir, options)
    })
  return command
}

async function install(target: string, worldDir: string | undefined, options: InstallOptions): Promise<void> {
  const { settings, configFile } = await loadSettings(options)
  const { server, dread } = settings
  if (options.drag && configFile === undefined)
    throw new InputError('--drag changes plugin.json, and there is none here. Run "dread init" first.')
  const world = worldDir === undefined ? undefined : { dir: worldDir, ...(await inspectWorld(worldDir)) }
  // Only --minecraft allows a folder that is not yet a world. Otherwise the path is more likely to be mistyped.
  if (world && !world.level && options.minecraft === undefined) {
    const cure = 'Check the path. For a world that is not generated yet, give its version with --minecraft.'
    throw new InputError(`${world.dir} ${world.exists ? 'has no level.dat' : 'does not exist'}. ${cure}`)
  }

  const pack = await planPack(target, world, options, { settings, configFile, dataFolder: dataFolderOf(options) })
  const written = await writePack(pack)
  const drag = options.drag && configFile ? [await turnDragOn(configFile, dread)] : dragNotes(dread, pack.dungeons)
  print(
    ...written,
    ...drag,
    ...botNotes(pack, server),
    '',
    'Left to do, if you have not yet:',
    ...nextSteps(pack, server),
  )
  if (options.config !== undefined) print('Give those commands the same --config as this one.')
}

function botNotes({ version }: PackPlan, { transport }: Settings['server']): string[] {
  if (transport !== 'bot' || !isAtLeast(version, FIRST_VERSION_WITHOUT_BOT)) return []
  return [
    `Warning: the bot cannot join Minecraft ${version} without ViaVersion and ViaBackwards.`,
    '         To use RCON instead, run "dread setup SERVER_DIR --enable-rcon".',
  ]
}

function nextSteps(pack: PackPlan, { transport, auth, username }: Settings['server']): string[] {
  // With a Microsoft login the setting only labels a token, and is often an e-mail address.
  const name = /^\w{1,16}$/.test(username) ? username : 'NAME'
  const account = auth === 'microsoft' ? " Use the Minecraft name of the bot's account." : ''
  const op = `In the server's console: op ${name}, and whitelist add ${name} if it has a whitelist.${account}`
  return numbered([
    ...uploadStep(pack),
    pack.dungeons && !pack.hadDungeons
      ? 'Restart the server. A reload cannot add a dimension.'
      : 'Run /reload on the server (/minecraft:reload on Paper), or restart it.',
    ...(transport === 'bot' ? [op] : []),
    'dread doctor',
    'dread run',
  ])
}
