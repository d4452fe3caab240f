// The Depths' files as bytes: gzipped NBT with a format version, and the bundle of them that a backup is.
import { z } from 'zod'
import { chunkSchema, coreSchema, type Chunk } from '../../dungeon/depths/index.js'
import { keyName } from '../../plugin/settings/quoting.js'
import { Damage, MIB, NewerFormat, tooLarge } from '../damage.js'
import { unpack } from '../nbt/gzip.js'
import { fromNbt, toNbt } from '../nbt/plain.js'
import type { StateFile } from '../state-file.js'

const FORMAT_VERSION = 1
const MAX_CORE_BYTES = 64 * MIB
const MAX_CHUNK_BYTES = 8 * MIB
const MAX_BUNDLE_BYTES = 1024 * MIB
const BUNDLE_OPENING = Buffer.from(`dread depths backup ${FORMAT_VERSION}\n`)
const LENGTH_BYTES = 4

/** With the core go the chunks that changed in the same save, which their own files may not hold yet. */
export const coreFile = recordFile(
  'core.dat',
  MAX_CORE_BYTES,
  z.object({ core: coreSchema, chunks: z.array(chunkSchema) }),
)
export const chunkFile = recordFile('chunks', MAX_CHUNK_BYTES, z.object({ chunk: chunkSchema }))

function recordFile<Value>(name: string, maxBytes: number, schema: z.ZodType<Value>): StateFile<Value> {
  const decode = (bytes: Buffer): Value => {
    const data = fromNbt(unpack(bytes, maxBytes))
    const version = z.object({ formatVersion: z.int().min(1) }).safeParse(data).data?.formatVersion
    if (version === undefined) throw new Damage('is valid NBT, but not part of a saved Depths world')
    if (version > FORMAT_VERSION) throw new NewerFormat(`has format ${version}, which is from a newer Dread`)
    const parsed = schema.safeParse(data)
    if (parsed.success) return parsed.data
    const path = parsed.error.issues[0]?.path.filter((step) => typeof step !== 'symbol') ?? []
    throw new Damage(`has a wrong or missing value at ${keyName(path)}`)
  }
  return { name, maxBytes, decode }
}

/** Takes its snapshot at once. Packing can then wait while the world moves on. */
export function snapshotOf<Value extends object>(file: StateFile<Value>, value: Value): Buffer {
  const bytes = toNbt({ formatVersion: FORMAT_VERSION, ...value })
  if (bytes.length > file.maxBytes) throw tooLarge(file.maxBytes)
  return bytes
}

/** A world's files as they are on disk. */
export interface Bundle {
  readonly core: Buffer
  readonly chunks: readonly Buffer[]
}

/** One file, where a copy of the folder would be thousands: a line of text, then each file behind its length. */
export function encodeBundle({ core, chunks }: Bundle): Buffer {
  const lengthOf = (length: number): Buffer => Buffer.from([24, 16, 8, 0].map((shift) => (length >>> shift) & 0xff))
  const parts = [core, ...chunks].flatMap((bytes) => [lengthOf(bytes.length), bytes])
  return Buffer.concat([BUNDLE_OPENING, ...parts, lengthOf(0)])
}

export const bundleFile: StateFile<{ readonly core: Buffer; readonly chunks: readonly (readonly [Chunk, Buffer])[] }> =
  {
    name: 'world.bundle',
    maxBytes: MAX_BUNDLE_BYTES,
    decode(bytes) {
      if (!bytes.subarray(0, BUNDLE_OPENING.length).equals(BUNDLE_OPENING))
        throw new Damage('is not a backup of the Depths')
      const parts: Buffer[] = []
      for (let offset = BUNDLE_OPENING.length; ;) {
        if (offset + LENGTH_BYTES > bytes.length) throw new Damage('is truncated')
        const length = bytes.readUInt32BE(offset)
        if (length === 0) break
        parts.push(bytes.subarray(offset + LENGTH_BYTES, (offset += LENGTH_BYTES + length)))
      }
      const [core = Buffer.alloc(0), ...chunks] = parts
      coreFile.decode(core)
      return { core, chunks: chunks.map((part) => [chunkFile.decode(part).chunk, part]) }
    },
  }
