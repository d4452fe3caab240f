import nbt from 'prismarine-nbt'
import type { SpawnProbabilityState } from '../../rules/spawn-probability.js'
import { WHOLE_UUID } from '../../../core/uuid.js'
import { BadDataError } from '../../../storage/bad-data.js'
import { mapSlices } from '../../../storage/event-loop.js'
import { pack } from '../../../storage/nbt/gzip.js'
import { END_TAG } from '../../../storage/nbt/unknown-fields.js'
import {
  checkPlayerCount,
  exactTick,
  MAX_NBT_BYTES,
  NO_EXTRAS,
  type PlayerExtras,
  type SpawnContent,
} from './content.js'

/** As the mod writes it. */
const DATA_VERSION = 3955
const ROOT_HEADER_BYTES = 3
const MAX_LONG = 2n ** 63n - 1n
const MIN_LONG = -(2n ** 63n)
const ARRAY_LENGTH_BYTES = 4

/** Every player's known fields have this layout. Filling in a copy is several times quicker than encoding each. */
const BLANK_ENTRY = withoutEndTags({
  uuid: nbt.intArray([0, 0, 0, 0]),
  data: nbt.comp({
    blocksMined: nbt.int(0),
    lastSpawnTick: nbt.long(0n),
    cooldownEndTick: nbt.long(0n),
    fakeoutCount: nbt.int(0),
  }),
}).subarray(ROOT_HEADER_BYTES)
const OFFSETS = {
  uuid: offsetOf('uuid') + ARRAY_LENGTH_BYTES,
  blocksMined: offsetOf('blocksMined'),
  lastSpawnTick: offsetOf('lastSpawnTick'),
  cooldownEndTick: offsetOf('cooldownEndTick'),
  fakeoutCount: offsetOf('fakeoutCount'),
}

/** The unknown fields go back in before the End tag of their compound. */
export async function encodeSpawnFile({ states, extras }: SpawnContent): Promise<Buffer> {
  checkPlayerCount(states.size)
  const uuids = [...states.keys()]
  const copy = flatCopyOf(states)
  const entries = await mapSlices([...uuids.keys()], (slice) =>
    Buffer.concat(
      slice.flatMap((index) => {
        const uuid = uuids[index] ?? ''
        return entryOf(uuid, copy(index), extras.players.get(uuid) ?? NO_EXTRAS)
      }),
    ),
  )
  return pack([opening(uuids.length), ...entries, extras.data, END_TAG, extras.root, END_TAG], MAX_NBT_BYTES)
}

/** The states as they are now, by their place in the map. An object for each, made all at once, would stall the game. */
function flatCopyOf(states: SpawnContent['states']): (index: number) => SpawnProbabilityState {
  const numbers = new Float64Array(4 * states.size)
  let end = 0
  states.forEach((state) => {
    numbers[end++] = state.blocksMined
    numbers[end++] = state.fakeoutCount
    numbers[end++] = state.lastSpawnTick
    numbers[end++] = state.cooldownEndTick
  })
  return (index) => {
    const [blocksMined = 0, fakeoutCount = 0, lastSpawnTick = 0, cooldownEndTick = 0] = numbers.subarray(4 * index)
    return { blocksMined, fakeoutCount, lastSpawnTick, cooldownEndTick }
  }
}

/** Everything up to the first player. The list's length comes last. */
function opening(playerCount: number): Buffer {
  const bytes = withoutEndTags({
    DataVersion: nbt.int(DATA_VERSION),
    data: nbt.comp({ players: nbt.list(nbt.comp([])) }),
  })
  bytes.writeInt32BE(playerCount, bytes.length - 4)
  return bytes
}

function entryOf(uuid: string, state: SpawnProbabilityState, extras: PlayerExtras): Buffer[] {
  if (!WHOLE_UUID.test(uuid)) throw new BadDataError(`has a player ${JSON.stringify(uuid)}, which is not a UUID`)
  // NaN would be written as 0 without a word.
  if (Number.isNaN(state.blocksMined + state.fakeoutCount + state.lastSpawnTick + state.cooldownEndTick)) {
    throw new BadDataError(`gives player ${uuid} a value that is not a number`)
  }
  const known = Buffer.from(BLANK_ENTRY)
  known.write(uuid.replaceAll('-', ''), OFFSETS.uuid, 'hex')
  known.writeInt32BE(state.blocksMined, OFFSETS.blocksMined)
  known.writeBigInt64BE(asLong(exactTick(state, 'lastSpawnTick', extras)), OFFSETS.lastSpawnTick)
  known.writeBigInt64BE(asLong(exactTick(state, 'cooldownEndTick', extras)), OFFSETS.cooldownEndTick)
  known.writeInt32BE(state.fakeoutCount, OFFSETS.fakeoutCount)
  return [known, extras.data, END_TAG, extras.entry, END_TAG]
}

/** A field's value comes straight after its name. */
function offsetOf(name: string): number {
  return BLANK_ENTRY.indexOf(name) + name.length
}

/** A document whose last field is a compound, with both that compound and the root left open for more. */
function withoutEndTags(fields: object): Buffer {
  return nbt.writeUncompressed(nbt.comp(fields) as nbt.NBT).subarray(0, -2 * END_TAG.length)
}

/** A tick beyond a Long's range is held at its end. */
function asLong(tick: number | bigint): bigint {
  if (tick > MAX_LONG) return MAX_LONG
  if (tick < MIN_LONG) return MIN_LONG
  return typeof tick === 'bigint' ? tick : BigInt(Math.floor(tick))
}
