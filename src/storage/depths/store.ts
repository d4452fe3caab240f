import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { changeChunk, takeChangedChunks, type World } from '../../dungeon/depths/index.js'
import type { DepthsStore } from '../../plugin/dungeons/depths/store.js'
import type { Log } from '../../plugin/log.js'
import { addBackup, backupNames, newestGoodCopy, pruneBackups } from '../backups.js'
import { DamagedFileError } from '../damage.js'
import { setAside } from '../disk/set-aside.js'
import { pack } from '../nbt/gzip.js'
import { unfitToSave } from '../state-file.js'
import { Turns } from '../turns.js'
import { depthsFolder, worldFolder, type WorldFolder } from './folder.js'
import { bundleFile, chunkFile, coreFile, encodeBundle, snapshotOf } from './records.js'

export interface DepthsStoreOptions {
  /** For when nothing has been saved yet. */
  readonly createWorld: () => World
  readonly backupsKept: number
  readonly log: Log
  /** Throws once the data folder is no longer this process's. */
  readonly assertLocked: () => void
}

export interface DepthsFileStore extends DepthsStore {
  /** Saves, then backs the world up unless the newest backup already holds it. */
  backUp(): Promise<void>
}

/**
 * An item can move between a player, who is in the core, and a chest, which is in a chunk. So a save has one moment
 * of commitment: the rename of the core file, which carries the chunks that changed. Their own files are written
 * afterwards, and a crash before that leaves them to be read from the core.
 */
export async function openDepthsStore(dataFolder: string, options: DepthsStoreOptions): Promise<DepthsFileStore> {
  const home = depthsFolder(dataFolder)
  const folder = worldFolder(dataFolder)
  const world = (await readOrRecover(home, folder, options.log)) ?? options.createWorld()
  // A world that nobody has entered is not worth a file.
  let savedCore = snapshotOf(coreFile, { core: world.core, chunks: [] })
  let wantsBackup = false

  const snapshot: typeof snapshotOf = (file, value) => {
    try {
      return snapshotOf(file, value)
    } catch (error) {
      throw unfitToSave(join(folder.path, file.name), error)
    }
  }
  const write = async (): Promise<void> => {
    options.assertLocked()
    const chunks = takeChangedChunks(world)
    try {
      const core = snapshot(coreFile, { core: world.core, chunks })
      if (core.equals(savedCore)) return
      const parts = chunks.map((chunk) => [chunk, snapshot(chunkFile, { chunk })] as const)
      await folder.writeCore(await pack([core]))
      await folder.writeChunks(parts.map(([chunk, part]) => [chunk, gzipSync(part)]))
      savedCore = core
    } catch (error) {
      for (const chunk of chunks) changeChunk(world, chunk)
      throw error
    }
  }
  const backUp = async (): Promise<void> => {
    const bundle = await folder.bundle()
    if (bundle) await addBackup(home, new Map([[bundleFile.name, encodeBundle(bundle)]]))
    await pruneBackups(home, options.backupsKept)
  }
  // A backup takes a save's turn, since it must not read the folder while another save writes it.
  const turns = new Turns(async () => {
    const shouldBackUp = wantsBackup
    wantsBackup = false
    await write()
    if (shouldBackUp) await backUp()
  })

  return {
    world,
    save: () => turns.take(),
    backUp() {
      wantsBackup = true
      return turns.take()
    },
  }
}

/** One old chunk among new ones could hold an item twice, so damage anywhere takes the whole world back. */
async function readOrRecover(home: string, folder: WorldFolder, log: Log): Promise<World | undefined> {
  const found = await folder.read().catch((error: unknown) => {
    if (error instanceof DamagedFileError) return error
    throw error
  })
  const isLost = found === undefined && (await backupNames(home)).length > 0
  const damage = isLost ? new DamagedFileError(folder.corePath, 'is missing') : found
  if (!(damage instanceof DamagedFileError)) return damage

  const copy = await newestGoodCopy(home, bundleFile)
  if (!copy) {
    const cure = `There is no good backup. Put a good copy in its place, or move ${home} away to start new Depths.`
    throw new DamagedFileError(damage.path, damage.fault, cure)
  }
  const keptAs = await setAside(folder.path, 'damaged', await folder.stageCopy(copy.value))
  log.error(
    { file: damage.path, fault: damage.fault, keptAs, backup: copy.backup },
    `The saved Depths were damaged, and were set aside. The backup of ${copy.backup} is in use, and all play there since then is undone.`,
  )
  return folder.read()
}
