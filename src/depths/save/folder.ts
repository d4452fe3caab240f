import { opendir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { chunkKey, type Chunk } from '../rules/index.js'
import { DamagedFileError } from '../../storage/bad-data.js'
import { diskFailure, ifMissing } from '../../storage/disk/failure.js'
import { renameDurably, TEMP_SUFFIX, writeAtomically, type PendingWrite } from '../../storage/disk/atomic-write.js'
import { finishAll } from '../../storage/serial-job.js'
import { readStateFile, readStateFileSync, type DecodedFile } from '../../storage/state-file.js'
import { chunkFile, coreFile, type ChunkBytes, type CoreRecord, type WorldCopy } from './records.js'

const CHUNK_FILE_NAME = /^(\d+_-?\d+_-?\d+)\.dat$/
/** Enough to keep a disk busy, and far below any limit on open files. */
const FILES_AT_ONCE = 32

type ChunkRecord = DecodedFile<{ chunk: Chunk }>

/** Holds the `world` folder and its backups. */
export function depthsFolder(dataFolder: string): string {
  return join(dataFolder, 'depths')
}

export function savedWorldFolder(dataFolder: string): SavedWorldFolder {
  return new SavedWorldFolder(join(depthsFolder(dataFolder), 'world'))
}

/** The folder of a saved world: `core.dat`, and a file in `chunks/` for each chunk that has been active. */
export class SavedWorldFolder {
  readonly corePath: string
  private readonly chunksPath: string

  constructor(readonly path: string) {
    this.corePath = join(path, coreFile.name)
    this.chunksPath = join(path, chunkFile.name)
  }

  /** Undefined if nothing has been saved. Damage is a `DamagedFileError`. */
  async readCore(): Promise<CoreRecord | undefined> {
    const record = (await readStateFile(coreFile, this.corePath))?.value
    if (!record && (await this.hasChunks())) throw new DamagedFileError(this.corePath, 'is missing')
    return record
  }

  /** Undefined if it has no file. A rule is waiting for it, so this does not return until it is read. */
  readChunk(key: string): Chunk | undefined {
    return this.checked(key, readStateFileSync(chunkFile, this.chunkPath(key)))?.value.chunk
  }

  chunkPath(key: string): string {
    return join(this.chunksPath, `${key}.dat`)
  }

  async writeCore(bytes: Buffer): Promise<void> {
    await writeAtomically(this.corePath, bytes)
  }

  async writeChunks(chunks: readonly ChunkBytes[]): Promise<void> {
    for (let start = 0; start < chunks.length; start += FILES_AT_ONCE) {
      const batch = chunks.slice(start, start + FILES_AT_ONCE)
      await finishAll(batch.map(([key, bytes]) => writeAtomically(this.chunkPath(key), bytes)))
    }
  }

  /** Writes a whole world beside this one. The folder must be out of the way by the commit. */
  async prepareCopy({ core, chunks }: WorldCopy): Promise<PendingWrite> {
    const next = new SavedWorldFolder(this.path + TEMP_SUFFIX)
    const clear = (): Promise<void> => rm(next.path, { recursive: true, force: true })
    const discard = (): Promise<void> => clear().catch(() => undefined)
    try {
      // A chunk left by an attempt that was killed would become part of this world.
      await clear()
      await next.writeChunks(chunks)
      await next.writeCore(core)
    } catch (error) {
      await discard()
      throw diskFailure('write', this.path, error)
    }
    return { commit: () => renameDurably(next.path, this.path), discard }
  }

  /** Every chunk's file, a few at a time. Each is checked, so that damage on disk cannot spread to every backup. */
  async *chunkFiles(): AsyncGenerator<Buffer[]> {
    const bytesOf = async (key: string): Promise<Buffer[]> => {
      const file = this.checked(key, await readStateFile(chunkFile, this.chunkPath(key)))
      return file ? [file.bytes] : []
    }
    for await (const keys of this.chunkKeys()) yield (await finishAll(keys.map(bytesOf))).flat()
  }

  /** A file that was copied under another's name would put its things in the world twice. */
  private checked(key: string, file: ChunkRecord | undefined): ChunkRecord | undefined {
    if (!file || chunkKey(file.value.chunk) === key) return file
    throw new DamagedFileError(this.chunkPath(key), `holds another chunk, ${chunkKey(file.value.chunk)}`)
  }

  private async hasChunks(): Promise<boolean> {
    for await (const keys of this.chunkKeys()) if (keys.length > 0) return true
    return false
  }

  /** In batches, since a list of them all grows with the years. */
  private async *chunkKeys(): AsyncGenerator<string[]> {
    const entries = await opendir(this.chunksPath).catch(ifMissing('list', this.chunksPath))
    const keys: string[] = []
    for await (const { name } of entries ?? []) {
      const key = CHUNK_FILE_NAME.exec(name)?.[1]
      if (key !== undefined) keys.push(key)
      if (keys.length === FILES_AT_ONCE) yield keys.splice(0)
    }
    yield keys
  }
}
