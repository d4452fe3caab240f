import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats } from 'node:fs'
import { open } from 'node:fs/promises'
import { codeOf, InputError, messageOf } from '../core/errors.js'
import { BadDataError, DamagedFileError, NewerFormatError, returning, tooLarge } from './bad-data.js'
import { diskFailure, failsTo, unlessMissing } from './disk/failure.js'

/** Opening a named pipe would otherwise wait for a writer for ever. */
const WITHOUT_WAITING = constants.O_RDONLY | constants.O_NONBLOCK

/** How to read one kind of file. */
export interface StateFile<T> {
  /** From the data folder, or from a backup's folder. */
  readonly name: string
  readonly maxBytes: number
  /** Throws `BadDataError` or `NewerFormatError`. */
  decode(bytes: Buffer): T
}

export interface DecodedFile<T> {
  readonly value: T
  readonly bytes: Buffer
}

/** Undefined if there is no such file. */
export async function readStateFile<T>(file: StateFile<T>, path: string): Promise<DecodedFile<T> | undefined> {
  const bytes = await readAtMost(path, file.maxBytes).catch(failsTo('read', path))
  return bytes && decodeFile(file, path, bytes)
}

/** As `readStateFile`, for a small file and a caller who cannot wait. */
export function readStateFileSync<T>(file: StateFile<T>, path: string): DecodedFile<T> | undefined {
  const bytes = readAtMostSync(path, file.maxBytes)
  return bytes && decodeFile(file, path, bytes)
}

function decodeFile<T>(file: StateFile<T>, path: string, bytes: Buffer): DecodedFile<T> {
  try {
    return { value: file.decode(bytes), bytes }
  } catch (error) {
    if (error instanceof BadDataError) throw new DamagedFileError(path, error.message)
    if (error instanceof NewerFormatError) {
      throw new InputError(`${path} ${error.message}. It was left as it is. Upgrade Dread to read it.`)
    }
    throw error
  }
}

/** Hands damage back instead of throwing it, for callers who have a cure. */
export function readOrDamage<T>(
  file: StateFile<T>,
  path: string,
): Promise<DecodedFile<T> | DamagedFileError | undefined> {
  return readStateFile(file, path).catch(returning(DamagedFileError))
}

/** An encoder refuses whatever its decoder would, so that a save never swaps a good file for an unreadable one. */
export function unfitToSave(path: string, error: unknown): InputError {
  const fault = error instanceof BadDataError ? `the new content ${error.message}` : messageOf(error)
  return new InputError(
    `Could not write ${path}: ${fault}. The old file was kept. See the limits in docs/admin/state.md.`,
    {
      cause: error,
    },
  )
}

async function readAtMost(path: string, maxBytes: number): Promise<Buffer | undefined> {
  const handle = await open(path, WITHOUT_WAITING).catch(unlessMissing)
  if (!handle) return undefined
  try {
    assertReadable(await handle.stat(), path, maxBytes)
    return await handle.readFile()
  } finally {
    await handle.close()
  }
}

function readAtMostSync(path: string, maxBytes: number): Buffer | undefined {
  try {
    const descriptor = openSync(path, WITHOUT_WAITING)
    try {
      assertReadable(fstatSync(descriptor), path, maxBytes)
      return readFileSync(descriptor)
    } finally {
      closeSync(descriptor)
    }
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined
    throw diskFailure('read', path, error)
  }
}

function assertReadable(stats: Stats, path: string, maxBytes: number): void {
  if (!stats.isFile()) {
    throw new InputError(
      `${path} is ${stats.isDirectory() ? 'a folder' : 'a device or pipe'}, where a file should be. Check the path.`,
    )
  }
  if (stats.size > maxBytes) throw new DamagedFileError(path, tooLarge(maxBytes).message)
}
