import { mkdir, open, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { finishAll } from '../serial-job.js'
import { diskFailure, failsTo, unlessMissing } from './failure.js'

/** One name is enough, because the folder is locked and writes to one file never overlap. */
export const TEMP_SUFFIX = '.dread-tmp'

// Node turns a write past the limit on file sizes into an error. proper-lockfile's exit hook takes that signal over,
// and ends the process unless it finds another listener.
process.on('SIGXFSZ', () => undefined)

/** A file's bytes. A large one comes a part at a time, so that it is never all in memory. */
export type FileContent = Uint8Array | AsyncIterable<Uint8Array>

/** A change that has all the disk space it needs, and that no reader can see yet. */
export interface PendingWrite {
  commit(): Promise<void>
  /** Does nothing after a commit. */
  discard(): Promise<void>
}

/**
 * The first half of an atomic write. write-file-atomic will not do here: it takes a short write, which is what a
 * nearly full disk gives, for a whole one, and it cannot hold one file back until another is ready.
 */
export async function prepareWrite(path: string, bytes: FileContent): Promise<PendingWrite> {
  const temp = path + TEMP_SUFFIX
  // A temp file that cannot be removed now is removed at the next start.
  const discard = (): Promise<void> => rm(temp, { force: true }).catch(() => undefined)
  const fail = async (error: unknown): Promise<never> => {
    await discard()
    throw diskFailure('write', path, error)
  }
  await writeSynced(temp, bytes, path).catch(fail)
  return {
    commit: () => renameDurably(temp, path).catch(fail),
    discard,
  }
}

/** Both halves at once, for a file that waits for no other. */
export async function writeAtomically(path: string, bytes: Uint8Array): Promise<void> {
  await (await prepareWrite(path, bytes)).commit()
}

export function prepareRemoval(path: string): PendingWrite {
  return {
    discard: () => Promise.resolve(),
    async commit() {
      await rm(path, { force: true }).catch(failsTo('remove', path))
      await syncFolder(dirname(path))
    },
  }
}

/** Commits the writes in their order, and none unless all could be prepared. The first failure stops the rest. */
export async function commitInOrder(writes: readonly Promise<PendingWrite | undefined>[]): Promise<void> {
  try {
    for (const write of await finishAll(writes)) await write?.commit()
  } catch (error) {
    await Promise.allSettled(writes.map(async (write) => (await write)?.discard()))
    throw error
  }
}

export async function renameDurably(from: string, to: string): Promise<void> {
  await rename(from, to)
  await syncFolder(dirname(to))
}

/** Makes a rename or removal outlast a power cut, where the system can: Windows and some network disks cannot. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined)
  await handle?.sync().catch(() => undefined)
  await handle?.close()
}

async function writeSynced(path: string, bytes: FileContent, successorTo: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  const old = await stat(successorTo).catch(unlessMissing)
  const handle = await open(path, 'w')
  try {
    if (old) {
      // An import run as root must not lock the plugin's own user out. Not every user or disk may set these.
      await handle.chown(old.uid, old.gid).catch(() => undefined)
      await handle.chmod(old.mode & 0o777).catch(() => undefined)
    }
    await writeFile(handle, bytes)
    await handle.sync()
  } finally {
    await handle.close()
  }
}
