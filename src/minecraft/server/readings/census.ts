import { ticks } from '../../../core/time.js'
import type { EventBus } from '../../../ports/bus.js'
import type { CountedScores } from '../../../ports/saved-state.js'
import { scoreIn, uuidsIn } from '../../commands/answers.js'
import type { Answer } from '../../commands/answers.js'
import { clearMenuChoice, enableMenu, readLiving, readScores } from '../../commands/forms/index.js'
import { COMMON_BLOCKS, KEPT_CHOICES, minedObjective, OBJECTIVES } from '../../commands/names.js'
import type { PlayerList } from '../../transports/player-list.js'
import type { CensusAnswers, Sender } from '../../transports/transport.js'
import { forgetIfKept, KeptChoices, type KeptChoice } from './kept-choices.js'
import { countNewBlocks } from './mining.js'
import { checkGameModes } from './player-checks.js'
import { Pulse } from './pulse.js'
import { Sleepers } from './sleepers.js'

const SCORES_PER_COMMAND = 3
/** Without the datapack, each census reads the first groups and takes the others in turn. */
const GROUPS_EVERY_TIME = 2
const GROUPS_IN_TURN = 4
/** The datapack writes the game time into its `#beat` score every second. An older beat means that it has stopped. */
const MAX_BEAT_AGE_TICKS = ticks(5)
/** A trigger set to 0 is turned off and looks unused, so all are turned on again now and then. */
const CENSUSES_BETWEEN_ENABLING = 10

const GROUPS = Array.from({ length: COMMON_BLOCKS.length / SCORES_PER_COMMAND }, (_, index) =>
  COMMON_BLOCKS.slice(index * SCORES_PER_COMMAND, (index + 1) * SCORES_PER_COMMAND).map(minedObjective),
)

/** What a running datapack says of itself: its revision, and how many kinds of block it counts. */
export interface DatapackReport {
  readonly revision: number
  readonly blocks: number
}

interface CensusPorts {
  readonly sender: Sender
  readonly players: PlayerList
  readonly bus: EventBus
  readonly ledger: Map<string, CountedScores>
  readonly gameTime: () => number
  /** The transport's own way to the answers. It needs the datapack, so no block is then counted by its kind. */
  readonly readCensus?: (() => Promise<CensusAnswers | undefined>) | undefined
}

/** The once-a-second question to the server: who is alive, asleep or tagged, and what have they mined and clicked? It reads no NBT. */
export class Census {
  datapack: DatapackReport | undefined
  readonly sleepers = new Sleepers(() => this.ports.gameTime())
  private readonly kept: KeptChoices
  private readonly pulse: Pulse
  private last: Promise<boolean> | undefined
  private readonly creditSinceTick = new WeakMap<CountedScores, number>()
  private turn = 0
  private hasReadMenus = false
  private censusesSinceEnabling = 0

  constructor(private readonly ports: CensusPorts) {
    this.kept = new KeptChoices(ports.sender)
    this.pulse = new Pulse(ports.sender)
  }

  /** Resolves to whether the server answered. A full census reads every kind of block, not only this turn's. */
  take(extent: 'full' | 'in-turn'): Promise<boolean> {
    // Two at once would both read the same click.
    const next = (): Promise<boolean> => this.read(extent)
    this.last = this.last?.then(next, next) ?? next()
    return this.last
  }

  private async read(extent: 'full' | 'in-turn'): Promise<boolean> {
    const { sender, players, gameTime, readCensus } = this.ports
    const groups = this.datapack || readCensus ? [] : extent === 'full' ? GROUPS : this.nextGroups()
    const own = readCensus?.()
    const [living, kinds, pack] = await Promise.all([
      own?.then((answers) => answers?.living) ?? sender.collect(readLiving),
      Promise.all(groups.map((objectives) => sender.collect(readScores, objectives))),
      own?.then((answers) => answers?.pack) ?? this.pulse.read(),
    ])
    if (!living || !pack) return false

    const [beat, revision, blocks, rested, tagged] = pack
    const isRunning = Boolean(beat) && Math.abs(gameTime() - scoreIn(beat)) <= MAX_BEAT_AGE_TICKS
    this.datapack = isRunning ? { revision: scoreIn(revision), blocks: scoreIn(blocks) } : undefined

    const livingUuids = new Set(living.map(([uuid = '']) => uuid))
    // Before anyone is announced, so that nobody who has opted out is rolled even once.
    const kept = isRunning ? await this.kept.read(livingUuids, gameTime()) : []
    players.readCensus(livingUuids, new Set(uuidsIn(tagged)))
    this.passOn(kept)
    // A death sets that statistic back too.
    this.sleepers.note(uuidsIn(rested).filter((uuid) => livingUuids.has(uuid)))
    this.count([OBJECTIVES.mined], living)
    // A datapack that has just started may have emptied these half-way through the reading.
    if (!isRunning) groups.forEach((objectives, index) => this.count(objectives, kinds[index] ?? []))
    else this.expireCredits(living)
    this.readMenus(living)
    if (players.hasUncheckedModes) void checkGameModes(sender, players)
    return true
  }

  private passOn(kept: readonly KeptChoice[]): void {
    const { sender, players, bus } = this.ports
    for (const choice of kept) {
      const player = players.find(choice.uuid)?.player
      if (!player) continue
      bus.emit('menuChoice', { player, value: choice.value, isLate: true })
      forgetIfKept(sender, choice)
    }
  }

  private readMenus(living: readonly Answer[]): void {
    const { sender, players, bus } = this.ports
    const choices = living.flatMap(([uuid = '', , score]) => {
      const player = players.find(uuid)?.player
      return player && scoreIn(score) !== 0 ? [{ player, value: scoreIn(score) }] : []
    })
    for (const { player } of choices) sender.send(clearMenuChoice, player.uuid)
    const hasNewcomer = living.some(([, , score]) => score === '')
    const isDue = (): boolean => living.length > 0 && this.censusesSinceEnabling++ % CENSUSES_BETWEEN_ENABLING === 0
    if (choices.length > 0 || hasNewcomer || isDue()) sender.send(enableMenu)
    // What was clicked while Dread was away may be days old. A wish to be left alone still stands; an order does not.
    for (const choice of choices) {
      if (this.hasReadMenus) bus.emit('menuChoice', choice)
      else if (KEPT_CHOICES.has(choice.value)) bus.emit('menuChoice', { ...choice, isLate: true })
    }
    this.hasReadMenus = true
  }

  /**
   * Credit is blocks that were counted by kind, and must not count again when the datapack adds them to its total. It
   * does that within two seconds. So credit that is left is for scores that are gone, as in a replaced world, and would keep
   * as many new blocks from counting.
   */
  private expireCredits(living: readonly Answer[]): void {
    const { players, ledger, gameTime } = this.ports
    for (const [uuid = ''] of living) {
      const counted = ledger.get(players.find(uuid)?.player.name ?? '')
      if (!counted?.credit) continue
      const sinceTick = this.creditSinceTick.get(counted) ?? gameTime()
      this.creditSinceTick.set(counted, sinceTick)
      if (gameTime() - sinceTick <= MAX_BEAT_AGE_TICKS) continue
      counted.credit = 0
      this.creditSinceTick.delete(counted)
    }
  }

  private nextGroups(): string[][] {
    const others = GROUPS.slice(GROUPS_EVERY_TIME)
    const first = (this.turn++ * GROUPS_IN_TURN) % others.length
    return [...GROUPS.slice(0, GROUPS_EVERY_TIME), ...[...others, ...others].slice(first, first + GROUPS_IN_TURN)]
  }

  private count(objectives: readonly string[], answers: readonly Answer[]): void {
    const { players, ledger, bus } = this.ports
    for (const [uuid = '', ...scores] of answers) {
      const player = players.find(uuid)?.player
      if (!player) continue
      const count = objectives.reduce(
        (sum, objective, index) => sum + countNewBlocks(ledger, player.name, objective, scoreIn(scores[index])),
        0,
      )
      if (count > 0) bus.emit('blockBreak', { player, count })
    }
  }
}
