// The Depths' files as bytes: gzipped NBT with a format version, and the bundle of them that a backup is.
import { z } from 'zod'
import { firstFaultOnly } from '../../core/first-fault.js'
import { chunkKey, chunkSchema, coreSchema } from '../rules/index.js'
import { keyName } from '../../config/quoting.js'
import { BadDataError, MIB, NewerFormatError, tooLarge } from '../../storage/bad-data.js'
import { unpack } from '../../storage/nbt/gzip.js'
import { fromNbt, toNbtPieces } from '../../storage/nbt/plain.js'
import { unfitToSave, type StateFile } from '../../storage/state-file.js'

/**
 * Version 2 adds a deadline to bones and a price to rewards that are owed. Version 3 adds guardians, blessings and
 * blows that are under way. Version 4 counts the blows on a guardian. The same schemas read them all.
 */
const FORMAT_VERSION = 4
export const MAX_RECORD_BYTES = 64 * MIB
const MAX_BUNDLE_BYTES = 1024 * MIB
const BUNDLE_OPENING = Buffer.from('dread depths backup 1\n')
const LENGTH_BYTES = 4

const versionSchema = z.object({ formatVersion: z.int().min(1) })

const coreRecordSchema = z.object({
  core: coreSchema,
  /** Those that changed in the same save, which their own files may not hold yet. */
  chunks: z.array(chunkSchema),
  /** What has been left in chunks whose files cannot be read. */
  standIns: z.array(chunkSchema).default(() => []),
  /** The deadline of bones in any chunk that is still as the first release saved it. */
  oldBonesUntilMs: z.number().optional(),
})
export type CoreRecord = z.output<typeof coreRecordSchema>

export const coreFile = recordFile('core.dat', coreRecordSchema)
export const chunkFile = recordFile('chunks', z.object({ chunk: chunkSchema }))

export function recordFile<Value>(name: string, schema: z.ZodType<Value>): StateFile<Value> {
  const decode = (bytes: Buffer): Value => {
    const data = fromNbt(unpack(bytes, MAX_RECORD_BYTES))
    const version = versionSchema.safeParse(data).data?.formatVersion
    if (version === undefined) throw new BadDataError('is valid NBT, but not part of a saved Depths world')
    if (version > FORMAT_VERSION) throw new NewerFormatError(`has format ${version}, which is from a newer Dread`)
    const parsed = schema.safeParse(data, firstFaultOnly)
    if (parsed.success) return parsed.data
    const path = parsed.error.issues[0]?.path.filter((step) => typeof step !== 'symbol') ?? []
    throw new BadDataError(`has a wrong or missing value at ${keyName(path)}`)
  }
  return { name, maxBytes: MAX_RECORD_BYTES, decode }
}

/** A file before it is packed, in pieces. */
export function formatRecord(fields: object): Buffer[] {
  return toNbtPieces({ formatVersion: FORMAT_VERSION, ...fields })
}

/** Files as they stand in a bundle: each behind its length. */
function lengthPrefixed(files: readonly Buffer[]): Buffer {
  const parts = files.flatMap((bytes) => {
    const length = Buffer.allocUnsafe(LENGTH_BYTES)
    length.writeUInt32BE(bytes.length)
    return [length, bytes]
  })
  return Buffer.concat(parts)
}

/** One file, where a copy of the folder would be thousands: a line of text, the core, the chunks, and a length of 0. */
export async function* encodeBundle(core: Buffer, batches: AsyncIterable<readonly Buffer[]>): AsyncGenerator<Buffer> {
  const opening = Buffer.concat([BUNDLE_OPENING, lengthPrefixed([core])])
  let size = opening.length + LENGTH_BYTES
  yield opening
  for await (const files of batches) {
    const part = lengthPrefixed(files)
    size += part.length
    if (size > MAX_BUNDLE_BYTES) throw unfitToSave(bundleFile.name, tooLarge(MAX_BUNDLE_BYTES))
    yield part
  }
  yield Buffer.alloc(LENGTH_BYTES)
}

/** A chunk's key, and its file. */
export type ChunkBytes = readonly [string, Buffer]

/** What a backup holds, ready to be written out again. */
export interface WorldCopy {
  readonly core: Buffer
  readonly chunks: readonly ChunkBytes[]
  readonly playerCount: number
}

export const bundleFile: StateFile<WorldCopy> = {
  name: 'world.bundle',
  maxBytes: MAX_BUNDLE_BYTES,
  decode(bytes) {
    if (!bytes.subarray(0, BUNDLE_OPENING.length).equals(BUNDLE_OPENING))
      throw new BadDataError('is not a backup of the Depths')
    const parts: Buffer[] = []
    let offset = BUNDLE_OPENING.length
    for (;;) {
      if (offset + LENGTH_BYTES > bytes.length) throw new BadDataError('is truncated')
      const length = bytes.readUInt32BE(offset)
      if (length === 0) break
      const start = offset + LENGTH_BYTES
      offset = start + length
      parts.push(bytes.subarray(start, offset))
    }
    const [core = Buffer.alloc(0), ...chunks] = parts
    const playerCount = Object.keys(coreFile.decode(core).core.players).length
    return { core, playerCount, chunks: chunks.map((part) => [chunkKey(chunkFile.decode(part).chunk), part]) }
  },
}
