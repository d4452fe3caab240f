// One saved game as bytes: gzipped NBT, with a summary in front of the game so that a list need not decode it.
import { createHash } from 'node:crypto'
import { z } from 'zod'
import { InputError } from '../../core/errors.js'
import { MODES, restore, type VaultSnapshot } from '../rules/index.js'
import type { SavedGame, SaveSummary } from '../play/library.js'
import { BadDataError, MIB, NewerFormatError } from '../../storage/bad-data.js'
import { pack, unpack } from '../../storage/nbt/gzip.js'
import { scanRoot } from '../../storage/nbt/scan.js'
import { fromNbt, toNbtPieces } from '../../storage/nbt/plain.js'
import { END_TAG } from '../../storage/nbt/unknown-fields.js'

export const SAVE_SUFFIX = '.dat'
/** The largest map with a full history is about half of this. */
export const MAX_SAVE_BYTES = 64 * MIB
const FORMAT_VERSION = 1
const ROOT_OPENING = Buffer.from([10, 0, 0])

const versionSchema = z.object({ formatVersion: z.int().min(1) })
const saveSchema = z.object({
  summary: z.object({
    name: z.string(),
    vaultId: z.string(),
    mode: z.enum(MODES),
    tick: z.int(),
    health: z.int(),
    savedAtMs: z.number(),
    isRanked: z.boolean().optional(),
    layout: z.int().optional(),
  }),
  game: z.unknown().optional(),
})

/** Safe on any disk. The hash tells names apart, and the letters before it are only there for a person to read. */
export function fileStem(name: string): string {
  const letters = (name.toLowerCase().match(/[a-z0-9]+/g) ?? ['save']).join('-').slice(0, 32)
  return `${letters}-${createHash('sha256').update(name, 'utf16le').digest('hex').slice(0, 24)}`
}

/** It is read back first, so that a good save is never replaced by one that would not load. */
export async function encodeSave(summary: SaveSummary, game: VaultSnapshot): Promise<Buffer> {
  try {
    const packed = await pack(toNbtPieces({ formatVersion: FORMAT_VERSION, summary, game }), MAX_SAVE_BYTES)
    decodeSave(packed)
    return packed
  } catch (error) {
    throw error instanceof BadDataError
      ? new InputError(`The game was not saved, since its file ${error.message}.`)
      : error
  }
}

/** Both decoders throw `BadDataError` or `NewerFormatError`. */
export function decodeSummary(packed: Buffer): SaveSummary {
  return decode(packed, ['summary']).summary
}

export function decodeSave(packed: Buffer): SavedGame {
  const { summary, game } = decode(packed, ['summary', 'game'])
  const { vaultId, isRanked, layout } = summary
  try {
    return { vaultId, game: restore(game), ...(isRanked && { isRanked, layout }) }
  } catch (error) {
    throw error instanceof InputError ? new BadDataError(`does not hold a sound game: ${error.message}`) : error
  }
}

function decode(packed: Buffer, wanted: readonly string[]): z.output<typeof saveSchema> {
  const bytes = unpack(packed, MAX_SAVE_BYTES)
  const { fields } = scanRoot(bytes)
  const only = (names: readonly string[]): unknown => {
    const parts = fields.filter(({ name }) => names.includes(name)).map(({ start, end }) => bytes.subarray(start, end))
    return fromNbt(Buffer.concat([ROOT_OPENING, ...parts, END_TAG]))
  }
  // The version is read alone, since a later one may hold tags that this one would take for damage.
  const version = versionSchema.safeParse(only(['formatVersion'])).data?.formatVersion
  if (version && version > FORMAT_VERSION)
    throw new NewerFormatError(`has format ${version}, which is from a newer Dread`)
  const save = version && saveSchema.safeParse(only(wanted)).data
  if (!save) throw new BadDataError('is valid NBT, but not a saved vault')
  return save
}
