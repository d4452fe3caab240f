import { Cadence } from '../../../core/cadence.js'
import { cellOf, groundDistance, yawTowards, type Point } from '../../../core/space.js'
import { takeTurn } from '../../../haunting/rules/lair/fight.js'
import { ENTRANCE, MIDDLE } from '../../../haunting/rules/lair/hall.js'
import { addFighter, newFight, presentIn, type FightEvent } from '../../../haunting/rules/lair/state.js'
import type { LairFigure } from '../../../ports/lair-haunting.js'
import { FightShow, type FightShowPorts } from './fight-show.js'
import { FighterReadings, type FighterReadingsPorts } from './fighter-readings.js'
import type { Hall } from './hall-blocks.js'

const TURN_MS = 250
/** A turn that a slow server has held up counts for no more than this, so lag never brings Dread on in a leap. */
const LONGEST_TURN_SECONDS = 0.5
/** Between two checks that the figure is still there. One follows each catch too, so nobody falls to what is gone. */
const CHECK_MS = 10_000
/** How far someone who is held down may stray before they are put back. */
const HELD_SLACK = 1
const AFTERMATH_SECONDS = 8

export interface FightRunnerPorts extends FightShowPorts, FighterReadingsPorts {
  readonly onFall: (uuid: string) => void
  readonly onWin: (victorIds: readonly string[]) => void
  /** Whoever is still in the hall has to be let out. */
  readonly onEnd: (how: 'won' | 'interrupted') => void
}

/** Plays one fight: it asks the server what the fighters are doing, gives that to the rules, and shows what comes of it. */
export class FightRunner {
  private readonly fight = newFight()
  private readonly show: FightShow
  private readonly readings: FighterReadings
  private readonly turns = new Cadence()
  private checkDueMs = 0
  private figure: LairFigure | undefined
  private lastTurnMs: number | undefined
  private isWaiting = false
  private isClosed = false

  constructor(
    private readonly ports: FightRunnerPorts,
    private readonly hall: Hall,
  ) {
    this.show = new FightShow(ports, this.fight, hall)
    this.readings = new FighterReadings(ports, this.fight)
  }

  get isWon(): boolean {
    return this.fight.phase === 'won'
  }

  fighterIds(): string[] {
    return presentIn(this.fight).map(({ id }) => id)
  }

  hasHad(uuid: string): boolean {
    return this.fight.fighters.some(({ id }) => id === uuid)
  }

  add(uuid: string): void {
    const { stage, nameOf } = this.ports
    this.show.tellAll((t) => t('lair.joined', { name: nameOf(uuid) }))
    addFighter(this.fight, uuid)
    this.readings.notePosition(uuid, ENTRANCE)
    stage.put(uuid, this.hall.toWorld(ENTRANCE))
    this.show.teach(uuid)
  }

  remove(uuid: string): void {
    for (const fighter of presentIn(this.fight)) if (fighter.id === uuid) fighter.standing = 'left'
  }

  /** Whoever gets out of the hall, or away from where they are held, is put back. */
  follow(uuid: string, position: Point): void {
    const { hall, ports } = this
    const held = presentIn(this.fight).find(({ id }) => id === uuid)?.held
    const at = hall.fromWorld(position)
    const isFair = hall.holds(position) && (!held || groundDistance(at, held.at) <= HELD_SLACK)
    const kept = isFair ? at : (held?.at ?? this.readings.positionOf(uuid) ?? ENTRANCE)
    this.readings.notePosition(uuid, kept)
    if (!isFair) ports.stage.put(uuid, hall.toWorld(kept))
  }

  /** Nothing happens while the server has yet to answer. */
  async tick(nowMs: number): Promise<void> {
    if (this.isWaiting || !this.turns.isDue(nowMs, TURN_MS)) return
    this.isWaiting = true
    try {
      if (this.figure || this.isWon) await this.playTurn(nowMs)
      else await this.summon()
    } finally {
      this.isWaiting = false
    }
  }

  close(): void {
    this.isClosed = true
    this.show.markFires(false)
    this.dismissFigure()
  }

  private async summon(): Promise<void> {
    const [uuid] = this.fighterIds()
    if (uuid === undefined) return
    this.figure = await this.ports.haunting.summon(
      uuid,
      cellOf(this.hall.toWorld(MIDDLE)),
      yawTowards(MIDDLE, ENTRANCE),
    )
    if (this.isClosed) this.dismissFigure()
    else if (!this.figure) this.ports.onEnd('interrupted')
  }

  private async playTurn(nowMs: number): Promise<void> {
    const { fight, ports, show } = this
    const isCheckDue = nowMs >= this.checkDueMs
    if (isCheckDue) this.checkDueMs = nowMs + CHECK_MS
    const [readings, isThere] = await Promise.all([
      this.readings.read(this.figure, nowMs),
      isCheckDue ? this.figure?.check() : true,
    ])
    if (this.isClosed) return
    if (isThere === false) {
      ports.onEnd('interrupted')
      return
    }
    if (!readings) return

    const seconds = Math.min(LONGEST_TURN_SECONDS, (nowMs - (this.lastTurnMs ?? nowMs - TURN_MS)) / 1000)
    this.lastTurnMs = nowMs
    const events = takeTurn(fight, seconds, readings)
    if (this.isWon) this.dismissFigure()
    if (this.figure)
      show.drawFigure(
        this.figure,
        events.some(({ type }) => type === 'reappeared'),
        nowMs,
      )
    for (const event of events) show.present(event)
    show.refresh(nowMs)
    for (const event of events) this.settle(event)
    if (this.isWon && fight.seconds >= AFTERMATH_SECONDS) ports.onEnd('won')
  }

  private settle(event: FightEvent): void {
    if (event.type === 'fell') this.ports.onFall(event.id)
    else if (event.type === 'caught') this.checkDueMs = 0
    else if (event.type === 'reappeared') this.readings.forgetWatchers()
    else if (event.type === 'won') this.ports.onWin(event.victorIds)
  }

  private dismissFigure(): void {
    this.figure?.dismiss()
    this.figure = undefined
  }
}
