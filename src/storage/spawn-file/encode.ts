import nbt from 'prismarine-nbt'
import type { SpawnProbabilityState } from '../../haunting/spawn-probability.js'
import { Damage, tooLarge } from '../damage.js'
import { pack } from '../nbt/gzip.js'
import { END_TAG } from '../nbt/unknown-fields.js'
import { intsOfUuid, splitLong } from '../nbt/values.js'
import {
  checkPlayerCount,
  exactTick,
  MAX_NBT_BYTES,
  type Extras,
  type PlayerExtras,
  type SpawnContent,
} from './content.js'

/** Minecraft 1.21.1, which the mod is built for. */
const DATA_VERSION = 3955
const PLAYERS_A_PIECE = 1000

type Entry = [uuid: string, state: SpawnProbabilityState]

/** The content must not change until the promise settles. */
export function encodeSpawnFile(content: SpawnContent): Promise<Buffer> {
  return pack(withinLimit(piecesOf(content)))
}

/** prismarine-nbt writes the known fields, and the unknown ones go in before the End tag of their compound. */
function* piecesOf({ states, extras }: SpawnContent): Generator<Buffer> {
  checkPlayerCount(states.size)
  const frame = write({ DataVersion: nbt.int(DATA_VERSION), data: nbt.comp({ players: listOf([]) }) })
  const opening = frame.subarray(0, -2 * END_TAG.length)
  opening.writeInt32BE(states.size, opening.length - 4)
  yield opening
  const entries = [...states]
  for (let first = 0; first < entries.length; first += PLAYERS_A_PIECE) {
    yield encodeEntries(entries.slice(first, first + PLAYERS_A_PIECE), extras)
  }
  yield Buffer.concat([extras.data, END_TAG, extras.root, END_TAG])
}

function encodeEntries(entries: readonly Entry[], extras: Extras): Buffer {
  const list = listOf(entries.map((entry) => tagsOf(entry, extras.players.get(entry[0]))))
  const headerBytes = write({ list: listOf([]) }).length - END_TAG.length
  const plain = write({ list }).subarray(headerBytes, -END_TAG.length)
  if (extras.players.size === 0) return plain
  // Known fields have fixed sizes, so all entries are of one length. Each ends with two End tags.
  const entryBytes = plain.length / entries.length
  return Buffer.concat(
    entries.flatMap(([uuid], index) => {
      const entry = plain.subarray(index * entryBytes, (index + 1) * entryBytes)
      const own = extras.players.get(uuid)
      return own ? [entry.subarray(0, -2 * END_TAG.length), own.data, END_TAG, own.entry, END_TAG] : [entry]
    }),
  )
}

type Fields = nbt.Compound['value']

function tagsOf([uuid, state]: Entry, extras: PlayerExtras | undefined): Fields {
  const ints = intsOfUuid(uuid)
  if (!ints) throw new Damage(`has a player ${JSON.stringify(uuid)}, which is not a UUID`)
  // The library would write NaN as 0 without a word.
  if (Number.isNaN(state.blocksMined + state.fakeoutCount + state.lastSpawnTick + state.cooldownEndTick)) {
    throw new Damage(`gives player ${uuid} a value that is not a number`)
  }
  return {
    uuid: { type: 'intArray', value: ints },
    data: nbt.comp({
      blocksMined: nbt.int(state.blocksMined),
      lastSpawnTick: nbt.long(splitLong(exactTick(state, 'lastSpawnTick', extras))),
      cooldownEndTick: nbt.long(splitLong(exactTick(state, 'cooldownEndTick', extras))),
      fakeoutCount: nbt.int(state.fakeoutCount),
    }),
  }
}

function listOf(value: Fields[]): nbt.List<nbt.TagType.Compound> {
  return { type: 'list', value: { type: 'compound', value } }
}

function write(value: Fields): Buffer {
  return nbt.writeUncompressed({ type: 'compound', name: '', value }, 'big')
}

function* withinLimit(pieces: Iterable<Buffer>): Generator<Buffer> {
  let totalBytes = 0
  for (const piece of pieces) {
    totalBytes += piece.length
    if (totalBytes > MAX_NBT_BYTES) throw tooLarge(MAX_NBT_BYTES)
    yield piece
  }
}
