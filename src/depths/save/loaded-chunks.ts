// Which chunks are in memory. One is read when a rule first asks for it, and leaves once it is saved and nobody is near.
import { messageOf } from '../../core/errors.js'
import type { Log } from '../../core/log.js'
import { isSameTile } from '../../grid/grid.js'
import { DamagedFileError } from '../../storage/bad-data.js'
import { chunkKey, chunkOf, mazeOf, playersInside, type Chunk, type ChunkAt, type World } from '../rules/index.js'
import { giveBonesDeadlines } from '../rules/loot/bones.js'
import { emptyChunk, setChunkSource, takeChangedChunks } from '../rules/world.js'
import type { SavedWorldFolder } from './folder.js'
import type { CoreRecord } from './records.js'

export const CURE_FOR_A_CHUNK =
  "Move it away, which loses only that chunk's chests and remains, or stop Dread and run `dread state restore --only depths`."

/** Two chunks each way cover the greatest active radius that the settings allow. */
const STEPS_KEPT = [-2, -1, 0, 1, 2]
const NEVER_MS = Number.MAX_SAFE_INTEGER

interface LoadedChunksOptions {
  readonly folder: SavedWorldFolder
  readonly log: Log
  readonly oldBonesUntilMs: number
}

/**
 * A chunk whose file cannot be read gets a stand-in, so that play goes on and the file is not written over. No chest
 * appears in a stand-in. What players leave there is saved with the core, and joins the chunk once its file reads.
 */
export class LoadedChunks {
  private readonly standIns = new Map<string, Chunk>()
  /** Those found to have no file since the last save, which would otherwise be looked for in every tick. */
  private readonly unexplored = new Set<string>()
  /** The chunks that the log has named. Each is tried again at every save, and named once. */
  private readonly reported = new Set<string>()

  constructor(
    private readonly world: World,
    private readonly options: LoadedChunksOptions,
  ) {
    setChunkSource(world, (at) => this.load(at))
  }

  /** Takes in the chunks that came with the core. Their own files may never have been written. */
  adopt({ chunks, standIns }: CoreRecord): void {
    for (const chunk of [...chunks, ...standIns]) {
      giveBonesDeadlines(chunk, this.options.oldBonesUntilMs)
      this.world.chunks[chunkKey(chunk)] = chunk
    }
    for (const standIn of standIns) this.standIns.set(chunkKey(standIn), standIn)
    this.markUnsaved([...chunks, ...standIns])
  }

  /** What the next save must hold. These are the live records, so encode them before the world changes again. */
  takeUnsaved(): Pick<CoreRecord, 'chunks' | 'standIns'> {
    for (const standIn of this.standIns.values()) this.tryAgain(standIn)
    const chunks = takeChangedChunks(this.world).filter((chunk) => !this.standIns.has(chunkKey(chunk)))
    return { chunks, standIns: [...this.standIns.values()] }
  }

  /** For chunks whose files were not written after all. */
  markUnsaved(chunks: readonly Chunk[]): void {
    for (const chunk of chunks) this.world.changed[chunkKey(chunk)] = true
  }

  /** Call it only between saves, since a chunk that is being written is neither marked as changed nor on disk. */
  releaseFarChunks(): void {
    const { world } = this
    const near = keysNearPlayers(world)
    for (const key of Object.keys(world.chunks)) {
      if (!near.has(key) && !world.changed[key] && !this.standIns.has(key)) Reflect.deleteProperty(world.chunks, key)
    }
    this.unexplored.clear()
    mazeOf(world).forgetAllBut((at) => near.has(chunkKey(at)))
  }

  private load(at: ChunkAt): Chunk | undefined {
    const key = chunkKey(at)
    if (this.unexplored.has(key)) return undefined
    const stored = this.read(key)
    if (stored === undefined) this.unexplored.add(key)
    if (stored !== 'unreadable') return stored
    const standIn = { ...emptyChunk(at), nextCheckMs: NEVER_MS }
    this.standIns.set(key, standIn)
    return standIn
  }

  private tryAgain(standIn: Chunk): void {
    const key = chunkKey(standIn)
    const stored = this.read(key)
    if (stored === 'unreadable') return
    const chunk = joined(stored ?? emptyChunk(standIn), standIn)
    this.world.chunks[key] = chunk
    this.markUnsaved([chunk])
    this.standIns.delete(key)
    this.reported.delete(key)
    const { folder, log } = this.options
    const file = folder.chunkPath(key)
    if (stored) log.info({ file }, 'A chunk of the Depths can be read again, and is back in play')
    else log.warn({ file }, 'A chunk of the Depths that could not be read is gone, and starts afresh')
  }

  private read(key: string): Chunk | 'unreadable' | undefined {
    const { folder, log, oldBonesUntilMs } = this.options
    try {
      const chunk = folder.readChunk(key)
      if (chunk) giveBonesDeadlines(chunk, oldBonesUntilMs)
      return chunk
    } catch (error) {
      const cause = error instanceof DamagedFileError ? `It ${error.fault}. ${CURE_FOR_A_CHUNK}` : messageOf(error)
      const message = 'A chunk of the Depths cannot be read. Its file is left as it is, and its chests are out of play.'
      if (!this.reported.has(key)) log.error({ file: folder.chunkPath(key), cause }, message)
      this.reported.add(key)
      return 'unreadable'
    }
  }
}

function joined(chunk: Chunk, { containers, knownChutes }: Chunk): Chunk {
  chunk.containers.push(...containers)
  for (const chute of knownChutes) {
    const known = chunk.knownChutes.find((other) => isSameTile(other, chute))
    if (known) known.knownTo = [...new Set([...known.knownTo, ...chute.knownTo])]
    else chunk.knownChutes.push(chute)
  }
  return chunk
}

function keysNearPlayers(world: World): Set<string> {
  const centres = new Map(playersInside(world).map((player) => [chunkKey(chunkOf(player)), chunkOf(player)]))
  const keys = new Set<string>()
  for (const { level, x, y } of centres.values()) {
    for (const down of STEPS_KEPT)
      for (const right of STEPS_KEPT) keys.add(chunkKey({ level, x: x + right, y: y + down }))
  }
  return keys
}
