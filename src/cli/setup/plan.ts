// Everything that setup reads and decides. It writes nothing, so a refusal leaves no trace.
import { access, constants, stat } from 'node:fs/promises'
import path from 'node:path'
import { configFileOf, dataFolderOf } from '../../app/setup.js'
import { escaped } from '../../config/quoting.js'
import type { SettingChange } from '../../config/settings/edit.js'
import { resolveSettings } from '../../config/settings/index.js'
import { InputError } from '../../core/errors.js'
import * as folder from '../../minecraft/maintenance/server-folder/index.js'
import { inspectWorld } from '../../minecraft/maintenance/world-folder/index.js'
import { returning } from '../../storage/bad-data.js'
import { failsTo, ifMissing } from '../../storage/disk/failure.js'
import { STARTING_PRESET, startingFiles } from '../init-files.js'
import { planPack, type PackPlan, type World } from '../install-pack.js'
import type { SetupOptions } from './options.js'
import { mergeSettings, readOldSettings, settingsFor } from './settings.js'
import { chooseTransport, type TransportChoice } from './transport.js'

export interface SetupPlan extends TransportChoice {
  readonly options: SetupOptions
  /** As they will be. */
  readonly properties: folder.Properties
  readonly rconEdit: folder.RconEdit | undefined
  readonly pack: PackPlan
  /** The text of those that are missing, by path. */
  readonly newFiles: ReadonlyMap<string, string>
  /** To a plugin.json that is there already. */
  readonly changes: readonly SettingChange[]
  readonly operators: readonly folder.Operator[]
  readonly notes: readonly string[]
}

export async function planSetup(options: SetupOptions): Promise<SetupPlan> {
  const server = await folder.inspectServer(options.serverDir)
  const configFile = configFileOf(options)
  const old = await readOldSettings(configFile)
  const worldDir = path.resolve(options.world ?? server.worldDir)
  const world = await worldAt(worldDir, options)
  const setup = {
    settings: old?.settings ?? resolveSettings(),
    configFile: old && configFile,
    dataFolder: dataFolderOf(options),
  }
  const pack = await planPack(options.zip ?? worldDir, world, options, setup)
  const rconEdit = options.enableRcon ? await folder.planRcon(server.propertiesFile, server.properties) : undefined
  const properties = rconEdit?.values ?? server.properties.values
  const choice = chooseTransport(properties, pack.version, old?.written.transport, options)

  const wanted = settingsFor(server, choice.transport, pack.version, options)
  const { changes, notes } = old ? await mergeSettings(old, wanted, options) : { changes: [], notes: [] }
  const newFiles = await missingAmong(await startingFiles(options, STARTING_PRESET, wanted))
  const operators = await folder.readOperators(server.dir).catch(returning(InputError))
  if (operators instanceof InputError && options.admins) throw operators
  if (old && (changes.length > 0 || options.admins || options.drag)) await checkWritable(configFile)
  for (const file of newFiles.keys()) await checkWritable(file)

  return {
    ...choice,
    options,
    properties,
    rconEdit,
    pack,
    newFiles,
    changes,
    operators: operators instanceof InputError ? [] : operators,
    notes: [
      ...folder.misreadValues(properties).map((sentence) => `Warning: ${sentence}`),
      ...(operators instanceof InputError ? [`Warning: no operator is offered as an admin. ${operators.message}`] : []),
      ...notes,
    ],
  }
}

/** A zip for a given version needs no world. */
async function worldAt(dir: string, options: SetupOptions): Promise<World | undefined> {
  if (options.zip !== undefined && options.minecraft !== undefined) return undefined
  // The server's own files chose this world, or --world overrules them, so there is no other to warn of.
  const world = { ...(await inspectWorld(dir)), dir, mainWorld: undefined }
  if (world.level || options.minecraft !== undefined) return world
  throw new InputError(
    `The world, ${escaped(dir)}, has no level.dat to take the version from. ` +
      "Give the server's version, such as --minecraft 1.21.8, or name the world with --world if it is elsewhere.",
  )
}

async function missingAmong(files: ReadonlyMap<string, string>): Promise<Map<string, string>> {
  const missing = new Map(files)
  for (const file of files.keys()) if (await stat(file).catch(ifMissing('write', file))) missing.delete(file)
  return missing
}

/** The file if it is there, and the nearest folder above it that is. */
async function checkWritable(file: string): Promise<void> {
  const stats = await stat(file).catch(ifMissing('write', file))
  if (stats) await access(file, constants.W_OK).catch(failsTo('write to', file))
  if (!stats?.isDirectory()) await checkWritable(path.dirname(file))
}
