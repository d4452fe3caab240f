import { z } from 'zod'
import type { NetworkState, SavedState } from '../../ports/saved-state.js'
import { BadDataError, MIB, NewerFormatError, tooLarge } from '../../storage/bad-data.js'
import { mapSlices } from '../../storage/event-loop.js'
import type { SavedFile } from '../../storage/store/saved-file.js'
import { decode, encode, pauseSchema, playerSchema } from '../format.js'
import type { SharedPlayer } from '../rules/shared-player.js'

const FORMAT = 'dread network'
const MAX_BYTES = 400 * MIB

const headSchema = z.object({
  format: z.literal(FORMAT),
  players: z.int().min(0),
  clockOffsetMs: z.number(),
  pause: pauseSchema.optional(),
})
const entrySchema = z.object({ uuid: z.string(), player: playerSchema })

/** Most players are not online, so most lines are the same at each save. */
const lines = new WeakMap<SharedPlayer, string>()

/**
 * This backend's copy of what is shared, from its first connection on. It is a head and then one player a line, since
 * a whole network's players would be too many to parse as one document.
 */
export const networkFile: SavedFile<SavedState, NetworkState> = {
  name: 'state/network.jsonl',
  maxBytes: MAX_BYTES,
  isBackedUp: true,
  isOptional: true,
  // The other backends have not gone back, and would bring the present again.
  restored: 'if-damaged',
  lossIfDamaged: "What it lacks will come from the network's store.",
  decode(bytes) {
    const [first = '', ...rest] = new TextDecoder().decode(bytes).trimEnd().split('\n')
    const { players, clockOffsetMs, pause } = readLine(headSchema, first, 1)
    if (rest.length < players) throw new BadDataError('is truncated: some of its players are missing')
    const entries = rest.map((text, index) => readLine(entrySchema, text, index + 2))
    return { clockOffsetMs, pause, players: new Map(entries.map(({ uuid, player }) => [uuid, player])) }
  },
  load(state, found) {
    if (found) state.network = found
    return () => state.network && encodeNetwork(state.network)
  },
}

function readLine<Data extends object>(schema: z.ZodType<Data>, text: string, number: number): Data {
  const data = decode(schema, text)
  if (data === 'newer') throw new NewerFormatError('is from a newer Dread')
  if (data === 'damaged') throw new BadDataError(`has a bad value on line ${number}`)
  return data
}

async function encodeNetwork({ clockOffsetMs, pause, players }: NetworkState): Promise<Buffer> {
  const head = Buffer.from(`${encode({ format: FORMAT, players: players.size, clockOffsetMs, pause })}\n`)
  const slices = await mapSlices([...players], (slice) => Buffer.from(slice.map(lineOf).join('')))
  const bytes = Buffer.concat([head, ...slices])
  if (bytes.length > MAX_BYTES) throw tooLarge(MAX_BYTES)
  return bytes
}

/** A story is left to its own file. */
function lineOf([uuid, player]: [string, SharedPlayer]): string {
  const line = lines.get(player) ?? `${encode({ uuid, player: { ...player, story: undefined } })}\n`
  lines.set(player, line)
  return line
}
