import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { changeChunk, chunkKey, worldFrom, type Chunk, type World } from '../../dungeon/depths/index.js'
import { DamagedFileError } from '../damage.js'
import { diskFailure, unlessMissing } from '../disk/failure.js'
import { commitInOrder, renameDurably, stage, TEMP_SUFFIX, type Staged } from '../disk/staging.js'
import { readStateFile } from '../state-file.js'
import { chunkFile, coreFile, type Bundle, type bundleFile } from './records.js'

const SUFFIX = '.dat'
/** Enough to keep a disk busy, and far below any limit on open files. */
const FILES_AT_ONCE = 32

/** What a backup holds, ready to be written out again. */
type WorldCopy = ReturnType<typeof bundleFile.decode>

/** Holds the `world` folder and its backups. */
export function depthsFolder(dataFolder: string): string {
  return join(dataFolder, 'depths')
}

export function worldFolder(dataFolder: string): WorldFolder {
  return new WorldFolder(join(depthsFolder(dataFolder), 'world'))
}

/** The folder of a saved world: `core.dat`, and a file in `chunks/` for each chunk that has been active. */
export class WorldFolder {
  readonly corePath: string
  private readonly chunksPath: string

  constructor(readonly path: string) {
    this.corePath = join(path, coreFile.name)
    this.chunksPath = join(path, chunkFile.name)
  }

  /** Undefined if nothing has been saved. Damage is a `DamagedFileError`. */
  async read(): Promise<World | undefined> {
    const record = (await readStateFile(coreFile, this.corePath))?.value
    const paths = await this.chunkPaths()
    if (!record && paths.length > 0) throw new DamagedFileError(this.corePath, 'is missing')
    if (!record) return undefined

    const filed = await inBatches(paths, async (path) => (await readStateFile(chunkFile, path))?.value.chunk ?? [])
    const world = worldFrom(record.core, [...filed.flat(), ...record.chunks])
    // Until their own files are known to be written, these must go with the next core too.
    for (const chunk of record.chunks) changeChunk(world, chunk)
    return world
  }

  async writeCore(bytes: Buffer): Promise<void> {
    await commitInOrder([stage(this.corePath, bytes)])
  }

  async writeChunks(chunks: readonly (readonly [Chunk, Buffer])[]): Promise<void> {
    await inBatches(chunks, ([chunk, bytes]) =>
      commitInOrder([stage(join(this.chunksPath, chunkKey(chunk) + SUFFIX), bytes)]),
    )
  }

  /** Writes a whole world beside this one. The folder must be out of the way by the commit. */
  async stageCopy({ core, chunks }: WorldCopy): Promise<Staged> {
    const next = new WorldFolder(this.path + TEMP_SUFFIX)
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

  /** Undefined if nothing has been saved. */
  async bundle(): Promise<Bundle | undefined> {
    try {
      const core = await readFile(this.corePath).catch(unlessMissing)
      return core && { core, chunks: await inBatches(await this.chunkPaths(), (path) => readFile(path)) }
    } catch (error) {
      throw diskFailure('read', this.path, error)
    }
  }

  private async chunkPaths(): Promise<string[]> {
    try {
      const names = (await readdir(this.chunksPath).catch(unlessMissing)) ?? []
      return names
        .filter((name) => /^\d+_-?\d+_-?\d+\.dat$/.test(name))
        .sort()
        .map((name) => join(this.chunksPath, name))
    } catch (error) {
      throw diskFailure('list', this.chunksPath, error)
    }
  }
}

/** A failure is thrown only once its whole batch is over, so that no write outlives the save that began it. */
async function inBatches<Item, Result>(
  items: readonly Item[],
  job: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (let start = 0; start < items.length; start += FILES_AT_ONCE) {
    const batch = items.slice(start, start + FILES_AT_ONCE).map(job)
    await Promise.allSettled(batch)
    results.push(...(await Promise.all(batch)))
  }
  return results
}
