import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { InputError } from '../core/errors.js'
import { DamagedFileError, returning } from './bad-data.js'
import { diskFailure, failsTo, ifMissing } from './disk/failure.js'
import { timeLabel, timeOfLabel } from './disk/set-aside.js'
import { commitInOrder, renameDurably, prepareWrite, TEMP_SUFFIX, type FileContent } from './disk/atomic-write.js'
import { readStateFile, type DecodedFile, type StateFile } from './state-file.js'

const BACKUP_NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z$/

export function backupsFolder(folder: string): string {
  return join(folder, 'backups')
}

/** Where a backup is put together, so that one with a proper name is always whole. */
export function unfinishedBackup(folder: string): string {
  return join(backupsFolder(folder), `next${TEMP_SUFFIX}`)
}

/** Newest first. Anything else that an admin keeps in the folder is not ours to list or remove. */
export async function backupNames(folder: string): Promise<string[]> {
  const names = (await readdir(backupsFolder(folder)).catch(ifMissing('list', backupsFolder(folder)))) ?? []
  return names
    .filter((name) => BACKUP_NAME.test(name) && !Number.isNaN(timeOfLabel(name)))
    .sort()
    .reverse()
}

/** Takes the files' bytes by name. Returns the new backup's name, or undefined if the newest one already has them. */
export async function addBackup(folder: string, files: ReadonlyMap<string, FileContent>): Promise<string | undefined> {
  const [newest] = await backupNames(folder)
  // A clock that was set back must not make the newest backup the first to go.
  const name = timeLabel(Math.max(Date.now(), newest ? timeOfLabel(newest) + 1 : 0))
  const path = join(backupsFolder(folder), name)
  const unfinished = unfinishedBackup(folder)
  try {
    await commitInOrder(Array.from(files, ([file, bytes]) => prepareWrite(join(unfinished, file), bytes)))
    if (newest && (await haveSameFiles(unfinished, join(backupsFolder(folder), newest), files.keys()))) return undefined
    await renameDurably(unfinished, path)
    return name
  } catch (error) {
    throw diskFailure('write', path, error)
  } finally {
    await rm(unfinished, { recursive: true, force: true }).catch(() => undefined)
  }
}

export async function pruneBackups(folder: string, kept: number): Promise<void> {
  for (const name of (await backupNames(folder)).slice(kept)) {
    const path = join(backupsFolder(folder), name)
    await rm(path, { recursive: true, force: true }).catch(failsTo('remove', path))
  }
}

export async function readCopy<T>(folder: string, backup: string, file: StateFile<T>): Promise<DecodedFile<T>> {
  const path = join(backupsFolder(folder), backup, file.name)
  const decoded = await readStateFile(file, path)
  if (!decoded) throw new InputError(`${path} is missing. Choose another backup.`)
  return decoded
}

/** The newest good copy of a damaged file. If there is none, it throws the damage with `cure` as its advice. */
export async function backupToRepair<T>(
  damage: DamagedFileError,
  folder: string,
  file: StateFile<T>,
  cure: string,
): Promise<DecodedFile<T> & { readonly backup: string }> {
  const copy = await firstGood(await backupNames(folder), (backup) => readCopy(folder, backup, file))
  if (!copy) throw new DamagedFileError(damage.path, damage.fault, cure)
  return copy
}

/** What `read` gives for the first of the backups that it does not refuse, with that backup's name. */
export async function firstGood<T extends object>(
  backups: readonly string[],
  read: (backup: string) => Promise<T>,
): Promise<(T & { readonly backup: string }) | undefined> {
  for (const backup of backups) {
    const found = await read(backup).catch(returning(InputError))
    if (!(found instanceof InputError)) return { ...found, backup }
  }
  return undefined
}

async function haveSameFiles(made: string, older: string, files: Iterable<string>): Promise<boolean> {
  for (const file of files) {
    const olderDigest = await digestOf(join(older, file)).catch(() => undefined)
    if (olderDigest !== (await digestOf(join(made, file)))) return false
  }
  return true
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(path), hash)
  return hash.digest('hex')
}
