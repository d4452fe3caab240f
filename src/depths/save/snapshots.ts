// A world at one instant, as bytes. The core holds everyone who ever came, so a player is encoded again only when their
// record may have changed, and a save shares the bytes of all the others.
import { z } from 'zod'
import { chunkKey, coreSchema, type DepthsPlayer, type World } from '../rules/index.js'
import { takeTouchedPlayers } from '../rules/world.js'
import { encoded, encodedGroup, type Encoded } from '../../storage/nbt/plain.js'
import { yieldToEventLoop } from '../../storage/event-loop.js'
import { chunkFile, coreFile, formatRecord, recordFile, type CoreRecord } from './records.js'

const playersOnlyFile = recordFile(coreFile.name, z.object({ players: coreSchema.shape.players }))

/** The files before they are packed, in pieces. */
export interface Snapshot {
  readonly core: readonly Buffer[]
  readonly chunks: readonly (readonly [key: string, readonly Buffer[]])[]
  /** Reads it back, a part at a time, and throws `BadDataError` for whatever the next start would refuse. */
  check(): Promise<void>
}

export class Snapshots {
  private readonly encodedPlayers = new Map<
    string,
    { readonly player: DepthsPlayer | undefined; readonly pair: Encoded }
  >()
  private encodedParties: { readonly json: string; readonly value: Encoded } | undefined

  /** Everyone is encoded now, before play begins, so that the first save is as light as any other. */
  constructor(private readonly world: World) {
    for (const [id, player] of Object.entries(world.core.players)) {
      this.encodedPlayers.set(id, { player, pair: encoded([id, player]) })
    }
  }

  take({ chunks: changedChunks, ...extras }: Omit<CoreRecord, 'core'>): Snapshot {
    const { core } = this.world
    const rest = { ...core, parties: this.parties(), floors: encoded(core.floors) }
    const changed = changedChunks.map((source) => ({ source, chunk: encoded(source) }))
    const chunks = changed.map(({ source, chunk }) => [chunkKey(source), formatRecord({ chunk })] as const)
    const withoutPlayers = formatRecord({ core: { ...rest, players: {} }, chunks: [], ...extras })
    return {
      core: formatRecord({
        core: { ...rest, players: this.players() },
        chunks: changed.map(({ chunk }) => chunk),
        ...extras,
      }),
      chunks,
      async check() {
        await yieldToEventLoop()
        coreFile.decode(Buffer.concat(withoutPlayers))
        for (const [, pieces] of chunks) {
          await yieldToEventLoop()
          chunkFile.decode(Buffer.concat(pieces))
        }
      },
    }
  }

  /** Parties outlast their visits and seldom change, and comparing them costs far less than encoding them. */
  private parties(): Encoded {
    const { parties } = this.world.core
    const json = JSON.stringify(parties)
    if (this.encodedParties?.json !== json) this.encodedParties = { json, value: encoded(parties) }
    return this.encodedParties.value
  }

  private players(): Encoded {
    const { encodedPlayers, world } = this
    for (const { id } of takeTouchedPlayers(world)) encodedPlayers.delete(id)
    const pairs = Object.keys(world.core.players).map((id) => {
      const player = world.core.players[id]
      const earlier = encodedPlayers.get(id)
      if (earlier && earlier.player === player) return earlier.pair
      const pair = encoded([id, player])
      // Reading it back throws for a player whom the next start would refuse.
      playersOnlyFile.decode(Buffer.concat(formatRecord({ players: encodedGroup([pair]) })))
      encodedPlayers.set(id, { player, pair })
      return pair
    })
    return encodedGroup(pairs)
  }
}

/** Pieces that differ only in where they are cut count as different, which costs one needless save at worst. */
export function areSamePieces(first: readonly Buffer[], second: readonly Buffer[]): boolean {
  if (first.length !== second.length) return false
  return first.every((piece, index) => piece === second[index] || second[index]?.equals(piece))
}
