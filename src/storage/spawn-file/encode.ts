import nbt from 'prismarine-nbt'
import type { SpawnProbabilityState } from '../../haunting/spawn-probability.js'
import { tooLarge } from '../damage.js'
import { pack } from '../nbt/gzip.js'
import { END_TAG } from '../nbt/unknown-fields.js'
import { checkPlayerCount, MAX_NBT_BYTES, type Extras, type SpawnContent } from './content.js'
import { BLANK_ENTRY, fillEntry } from './entry.js'

/** As the mod writes it. */
const DATA_VERSION = 3955
const PLAYERS_A_PIECE = 5000

/** The content must not change until the promise settles. */
export function encodeSpawnFile(content: SpawnContent): Promise<Buffer> {
  return pack(withinLimit(piecesOf(content)))
}

/** prismarine-nbt writes the known fields, and the unknown ones go in before the End tag of their compound. */
function* piecesOf({ states, extras }: SpawnContent): Generator<Buffer> {
  checkPlayerCount(states.size)
  yield opening(states.size)
  const entries = [...states]
  for (let first = 0; first < entries.length; first += PLAYERS_A_PIECE) {
    yield encodeEntries(entries.slice(first, first + PLAYERS_A_PIECE), extras)
  }
  yield Buffer.concat([extras.data, END_TAG, extras.root, END_TAG])
}

/** Everything up to the first player. The list's length comes last. */
function opening(playerCount: number): Buffer {
  const players: nbt.List<nbt.TagType.Compound> = { type: 'list', value: { type: 'compound', value: [] } }
  const value = { DataVersion: nbt.int(DATA_VERSION), data: nbt.comp({ players }) }
  const bytes = nbt.writeUncompressed({ type: 'compound', name: '', value }).subarray(0, -2 * END_TAG.length)
  bytes.writeInt32BE(playerCount, bytes.length - 4)
  return bytes
}

function encodeEntries(entries: readonly [string, SpawnProbabilityState][], extras: Extras): Buffer {
  const bytes = Buffer.alloc(entries.length * BLANK_ENTRY.length, BLANK_ENTRY)
  const parts: Buffer[] = []
  let taken = 0
  entries.forEach(([uuid, state], index) => {
    const start = index * BLANK_ENTRY.length
    const own = extras.players.get(uuid)
    fillEntry(bytes, start, uuid, state, own)
    if (!own) return
    const end = start + BLANK_ENTRY.length
    parts.push(bytes.subarray(taken, end - 2 * END_TAG.length), own.data, END_TAG, own.entry, END_TAG)
    taken = end
  })
  return Buffer.concat([...parts, bytes.subarray(taken)])
}

function* withinLimit(pieces: Iterable<Buffer>): Generator<Buffer> {
  let totalBytes = 0
  for (const piece of pieces) {
    totalBytes += piece.length
    if (totalBytes > MAX_NBT_BYTES) throw tooLarge(MAX_NBT_BYTES)
    yield piece
  }
}
