import { InputError } from '../../core/errors.js'
import { MS_PER_TICK } from '../../core/time.js'
import type { EventBus } from '../../ports/bus.js'
import type { DatapackState } from '../../ports/notices.js'
import type { CountedScores, Store } from '../../ports/saved-state.js'
import * as forms from '../commands/forms/index.js'
import { COMMON_BLOCKS, minedObjective, OBJECTIVES, PUBLIC_OBJECTIVES } from '../commands/names.js'
import { datapackFor } from '../packs/datapack/index.js'
import type { Connection } from '../transports/transport.js'
import { Census, type DatapackReport } from './readings/census.js'

const CENSUS_MS = 1000

/** Dread's work on one connection, from when it has operator rights until it loses them or the connection. */
export class OperatorSession {
  census: Census | undefined
  /** Undefined until the first census. */
  datapack: DatapackState | undefined
  /** The last census that was answered: when it ended, by `performance.now`, and how long it took. */
  lastCensus: { readonly endMs: number; readonly tookMs: number } | undefined
  private readonly timers: NodeJS.Timeout[] = []
  private isOver = false
  private isCounting = false
  private lastTick: number | undefined

  constructor(
    readonly connection: Connection,
    private readonly store: Store,
    private readonly bus: EventBus,
    private readonly onCensus: (datapack: DatapackState) => Promise<void> | undefined,
  ) {}

  /** Sets the server up. Resolves to whether it answers; no event is sent before `work`. */
  async prepare(): Promise<boolean> {
    const { queue, channel } = this.connection
    const saved = this.store.memory
    queue.open()
    if (!(await this.connection.setUp())) return false
    channel.routine.send(forms.addTeam)
    channel.routine.send(forms.stopTeamCollisions)

    // With no record of what has been counted, scores from an earlier install would all count at once.
    const isFirstRun = saved.counted === undefined
    const counting = [OBJECTIVES.mined, ...COMMON_BLOCKS.map(minedObjective)]
    if (isFirstRun) for (const name of counting) channel.routine.send(forms.removeObjective, name)
    for (const block of COMMON_BLOCKS) channel.routine.send(forms.addMinedObjective, minedObjective(block), block)
    channel.routine.send(forms.addObjective, OBJECTIVES.mined, 'dummy')
    channel.routine.send(forms.addObjective, OBJECTIVES.health, 'health')
    channel.routine.send(forms.addObjective, OBJECTIVES.rest, 'minecraft.custom:minecraft.time_since_rest')
    channel.routine.send(forms.addObjective, OBJECTIVES.menu, 'trigger')
    for (const name of [OBJECTIVES.outcome, ...Object.values(PUBLIC_OBJECTIVES)]) {
      channel.routine.send(forms.addObjective, name, 'dummy')
    }

    if (!(await channel.routine.ping())) return false
    saved.counted ??= new Map()
    return this.connection.knowsTime && !this.isOver
  }

  /** Starts the clock and the census, and resolves once everyone online has been announced. */
  async work(): Promise<boolean> {
    const { channel, players } = this.connection
    this.store.memory.counted ??= new Map<string, CountedScores>()
    const ledger = this.store.memory.counted
    const gameTime = (): number => this.connection.time().gameTime
    const readCensus = this.connection.readCensus?.bind(this.connection)
    this.census = new Census({ sender: channel.routine, players, bus: this.bus, ledger, gameTime, readCensus })
    this.tick()
    this.timers.push(
      setInterval(() => this.tick(), MS_PER_TICK),
      setInterval(() => void this.poll(), CENSUS_MS),
    )
    return this.takeCensus('full')
  }

  end(): void {
    this.isOver = true
    this.timers.forEach(clearInterval)
    this.connection.halt()
  }

  private tick(): void {
    const time = this.connection.time()
    if (time.gameTime === this.lastTick) return
    this.lastTick = time.gameTime
    this.bus.emit('worldTick', time)
  }

  /** A census is skipped while the last is unanswered, so that a lagging server is asked less and not more. */
  private async poll(): Promise<void> {
    if (this.isCounting) return
    this.connection.maintain()
    this.isCounting = true
    await this.takeCensus('in-turn').finally(() => (this.isCounting = false))
  }

  private async takeCensus(extent: 'full' | 'in-turn'): Promise<boolean> {
    const startMs = performance.now()
    if (!(await this.census?.take(extent)) || this.isOver) return false
    const endMs = performance.now()
    this.lastCensus = { endMs, tookMs: endMs - startMs }
    this.datapack = stateOf(this.census?.datapack, this.connection.version)
    await this.onCensus(this.datapack)
    return !this.isOver
  }
}

function stateOf(report: DatapackReport | undefined, version: string): DatapackState {
  if (!report) return 'missing'
  try {
    const { revision, blocks } = datapackFor(version)
    return report.revision === revision && report.blocks === blocks ? 'running' : 'outdated'
  } catch (error) {
    // No pack can be made for a version that is no known release, so installing again would cure nothing.
    if (error instanceof InputError) return 'running'
    throw error
  }
}
