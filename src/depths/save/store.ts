import { InputError, messageOf } from '../../core/errors.js'
import { depthsRules, worldFrom, type World } from '../rules/index.js'
import type { DepthsStore } from '../play/store.js'
import type { Log } from '../../core/log.js'
import { addBackup, backupNames, backupToRepair, pruneBackups } from '../../storage/backups.js'
import { DamagedFileError, returning } from '../../storage/bad-data.js'
import { setAside } from '../../storage/disk/set-aside.js'
import { pack } from '../../storage/nbt/gzip.js'
import { yieldToEventLoop } from '../../storage/event-loop.js'
import { unfitToSave } from '../../storage/state-file.js'
import { SerialJob } from '../../storage/serial-job.js'
import { depthsFolder, savedWorldFolder, type SavedWorldFolder } from './folder.js'
import { CURE_FOR_A_CHUNK, LoadedChunks } from './loaded-chunks.js'
import { bundleFile, encodeBundle, MAX_RECORD_BYTES, type ChunkBytes, type CoreRecord } from './records.js'
import { areSamePieces, Snapshots } from './snapshots.js'

export interface DepthsStoreOptions {
  /** For when nothing has been saved yet. */
  readonly createWorld: () => World
  /** How long bones that were saved with no deadline last, from the time of that save. */
  readonly bonesMs?: number
  readonly backupsKept: number
  readonly log: Log
  /** Throws once the data folder is no longer this process's. */
  readonly assertLocked: () => void
}

export interface DepthsFileStore extends DepthsStore {
  /** Saves, then backs the world up unless the newest backup already holds it. */
  backUp(): Promise<void>
  /** Waits for a backup that is under way, and saves. */
  close(): Promise<void>
}

/**
 * An item can move between a player, who is in the core, and a chest, which is in a chunk. So a save has one moment
 * of commitment: the rename of the core file, which carries the chunks that changed. Their own files are written
 * afterwards, and a crash before that leaves them to be read from the core.
 */
export async function openDepthsStore(dataFolder: string, options: DepthsStoreOptions): Promise<DepthsFileStore> {
  const home = depthsFolder(dataFolder)
  const folder = savedWorldFolder(dataFolder)
  const found = await readOrRecover(home, folder, options.log)
  const world = found ? worldFrom(found.core, []) : options.createWorld()
  // Bones with no deadline are taken to have fallen as the world was last saved.
  const bonesMs = options.bonesMs ?? depthsRules().corpses.bonesMs
  const oldBonesUntilMs = found?.oldBonesUntilMs ?? world.core.clockMs + bonesMs
  const loaded = new LoadedChunks(world, { folder, log: options.log, oldBonesUntilMs })
  if (found) loaded.adopt(found)
  const snapshots = new Snapshots(world)
  // A world that nobody has entered is not worth a file.
  let savedCore = snapshots.take({ chunks: [], standIns: found?.standIns ?? [], oldBonesUntilMs }).core
  let isOnDisk = found !== undefined
  let isBackingUp = false

  const write = async (): Promise<void> => {
    await yieldToEventLoop()
    options.assertLocked()
    const { chunks, standIns } = loaded.takeUnsaved()
    try {
      const snapshot = snapshots.take({ chunks, standIns, oldBonesUntilMs })
      if (chunks.length === 0 && areSamePieces(snapshot.core, savedCore)) return
      await snapshot.check()
      const files: ChunkBytes[] = []
      for (const [key, pieces] of snapshot.chunks) files.push([key, await pack(pieces, MAX_RECORD_BYTES)])
      // After a failure from here on, the disk may hold either core.
      savedCore = []
      await folder.writeCore(await pack(snapshot.core, MAX_RECORD_BYTES))
      // A backup is reading the chunks' files, so the core alone carries what has changed until that is over.
      if (isBackingUp) loaded.markUnsaved(chunks)
      else await folder.writeChunks(files)
      savedCore = snapshot.core
      isOnDisk = true
    } catch (error) {
      loaded.markUnsaved(chunks)
      throw error instanceof InputError ? error : unfitToSave(folder.corePath, error)
    }
  }

  let wantsBackup = false
  /** The core that goes with the chunks' files, for as long as `isBackingUp` keeps them as they are. */
  let coreToBackUp = savedCore
  const saves = new SerialJob(async () => {
    const shouldBackUp = wantsBackup
    wantsBackup = false
    await write()
    loaded.releaseFarChunks()
    if (!shouldBackUp) return
    isBackingUp = true
    coreToBackUp = savedCore
  })
  // A backup reads every chunk, which takes too long for saves to wait behind it.
  const backups = new SerialJob(async () => {
    wantsBackup = true
    try {
      await saves.run()
      if (isOnDisk) await writeBackup(home, folder, coreToBackUp)
    } finally {
      isBackingUp = false
    }
    await pruneBackups(home, options.backupsKept)
  })

  // An interrupted save can leave any number of chunks to write, which must not hold up play.
  if (Object.keys(world.changed).length > 0) {
    await saves
      .run()
      .catch((error: unknown) => options.log.warn({ cause: messageOf(error) }, 'Could not save the Depths'))
  }

  return {
    world,
    save: () => saves.run(),
    backUp: () => backups.run(),
    close: () => backups.whenIdle().then(() => saves.run()),
  }
}

async function writeBackup(home: string, folder: SavedWorldFolder, core: readonly Buffer[]): Promise<void> {
  const bundle = encodeBundle(await pack(core, MAX_RECORD_BYTES), folder.chunkFiles())
  const damage = await addBackup(home, new Map([[bundleFile.name, bundle]])).catch(returning(DamagedFileError))
  if (!(damage instanceof DamagedFileError)) return
  const cure = `The Depths get no new backup while it is there. ${CURE_FOR_A_CHUNK}`
  throw new DamagedFileError(damage.path, damage.fault, cure)
}

/** An old core among new chunks could hold an item twice, so damage to it takes the whole world back. */
async function readOrRecover(home: string, folder: SavedWorldFolder, log: Log): Promise<CoreRecord | undefined> {
  const found = await folder.readCore().catch(returning(DamagedFileError))
  const isLost = found === undefined && (await backupNames(home)).length > 0
  const damage = isLost ? new DamagedFileError(folder.corePath, 'is missing') : found
  if (!(damage instanceof DamagedFileError)) return damage

  const cure = `There is no good backup. Put a good copy in its place, or move ${home} away to start new Depths.`
  const copy = await backupToRepair(damage, home, bundleFile, cure)
  const keptAs = await setAside(folder.path, 'damaged', await folder.prepareCopy(copy.value))
  log.error(
    { file: damage.path, fault: damage.fault, keptAs, backup: copy.backup },
    `The saved Depths were damaged, and were set aside. The backup of ${copy.backup} is in use, and all play there since then is undone.`,
  )
  return folder.readCore()
}
