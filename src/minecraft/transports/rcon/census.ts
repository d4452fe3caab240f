import { addObjective } from '../../commands/forms/index.js'
import { OBJECTIVES } from '../../commands/names.js'
import type { PlayerList } from '../player-list.js'
import type { CensusAnswers } from '../transport.js'
import { censusRequest, readCensus, type CensusReading } from './census-reading.js'
import type { RconChannel } from './channel.js'
import { numberPlayer } from './forms.js'
import type { ServerState } from './server-state.js'

/** The census is whole once in this many. Between those, an empty server is only asked whether it still is. */
const TURNS = 5

/** Takes the census in one request. The server is asked for names only when the numbers are not those expected. */
export class RconCensus {
  private turn = 0

  constructor(
    private readonly channel: RconChannel,
    private readonly state: ServerState,
    private readonly players: PlayerList,
  ) {}

  async take(): Promise<CensusAnswers | undefined> {
    const { channel } = this
    const { roster } = channel
    const isWhole = this.turn++ % TURNS === 0
    if (!isWhole && roster.size === 0) {
      if (!(await channel.listPlayers('routine', () => false))) return undefined
      if (channel.roster.size === 0) return this.announce([])
    }

    let reading = await this.read(isWhole ? 'whole' : 'players')
    if (!reading) return undefined
    if (this.known(reading).length === roster.size && reading.living.length === roster.size) {
      return this.announce(reading.living)
    }
    const numbers = new Set(reading.living.map(({ number }) => number))
    if (!(await channel.listPlayers('routine', (number) => numbers.has(number)))) return undefined
    if (this.known(reading).length < reading.living.length) {
      this.renumberAllBut(this.known(reading))
      reading = await this.read('players')
    }
    return reading && this.announce(this.known(reading))
  }

  private async read(extent: 'players' | 'whole'): Promise<CensusReading | undefined> {
    const census = await this.channel.fetch('routine', censusRequest(extent))
    const reading = census && readCensus(census)
    if (reading) this.state.note(reading)
    return this.state.hasPack ? reading : undefined
  }

  /** A score stays with a name, so someone who has taken another's old name has their number too. */
  private known({ living }: CensusReading): CensusReading['living'] {
    const counts = new Map<number, number>()
    for (const { number } of living) counts.set(number, (counts.get(number) ?? 0) + 1)
    return living.filter(({ number }) => counts.get(number) === 1 && this.channel.roster.uuidOf(number))
  }

  private renumberAllBut(known: CensusReading['living']): void {
    const { routine, roster } = this.channel
    const right = new Set(known.map(({ number }) => number))
    routine.send(addObjective, OBJECTIVES.number, 'dummy')
    for (const [number, { uuid }] of roster.entries()) if (!right.has(number)) routine.send(numberPlayer, uuid, number)
  }

  private announce(counted: CensusReading['living']): CensusAnswers {
    const { players, state } = this
    const { roster } = this.channel
    const online = new Map(roster.entries().map(([, player]) => [player.uuid, player]))
    players.readRemoval(players.listedUuids().filter((uuid) => !online.has(uuid)))
    const newcomers = [...online.values()].filter(({ uuid }) => players.gameModeOf(uuid) === undefined)
    players.readListings(newcomers.map((player) => ({ ...player, gameMode: undefined })))

    const living = counted.map((each) => ({ ...each, uuid: roster.uuidOf(each.number) ?? '' }))
    for (const { uuid, gameMode } of living) players.correctMode(uuid, gameMode, players.modeChanges)
    const { ticksSinceBeat, revision, blocks } = state.pack
    const rested = living.filter(({ isRested }) => isRested).map(({ uuid }) => uuid)
    const tagged = living.filter(({ hasExemptTag }) => hasExemptTag).map(({ uuid }) => uuid)
    return {
      living: living.map(({ uuid, mined, menu }) => [uuid, String(mined), String(menu ?? '')]),
      pack: [state.time().gameTime - ticksSinceBeat, revision, blocks, rested.join(), tagged.join()].map(String),
    }
  }
}
