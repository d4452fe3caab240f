import type { Point } from '../../core/space.js'
import { listen } from '../../ports/bus.js'
import type { Player } from '../../ports/events.js'
import type { Dungeon, EntryRefusal, LeaveReason } from '../../ports/dungeon.js'
import type { RealClock } from '../../ports/real-clock.js'
import type { Action, ChatLine, Touch } from '../../ports/dungeon-stage.js'
import { playableIn } from './playable-vaults.js'
import { answer, load, resumeBehindDoor, start, startBehindDoor, type ClickRequest } from './clicks.js'
import { Dailies } from './dailies.js'
import { allVaultsButton } from './menu-lines.js'
import { answerTouch } from './turn-clicks.js'
import { VaultVisits, type VisitsPorts } from './visits.js'
import { answerWhisper } from './whispers.js'

export interface VaultsPorts extends VisitsPorts {
  readonly clock: RealClock
  /** A whole number, for each new maze. */
  readonly newSeed: () => number
}

/** Vaults as they are played in Minecraft: this passes each click and each event to whatever handles it. */
export class Vaults implements Dungeon {
  readonly id = 'vaults'
  readonly tellsWayHome = true
  private readonly visits: VaultVisits
  private readonly dailies: Dailies
  /** Each unfinished job, with the UUID of the player that it is for. */
  private readonly jobs = new Map<Promise<void>, string>()
  private readonly stopListening: () => void
  private readonly stopClock: () => void

  constructor(private readonly ports: VaultsPorts) {
    this.visits = new VaultVisits(ports)
    this.dailies = new Dailies(this.visits.background, ports.content, ports.nowMs)
    this.stopClock = ports.clock.everyBeat((nowMs) => this.visits.tick(nowMs))
    this.stopListening = listen(ports.bus, {
      playerLeave: ({ player }) => this.visits.forget(player.uuid),
    })
  }

  /** Resolves once every game is saved. */
  stop(): Promise<void> {
    this.stopListening()
    this.stopClock()
    return this.visits.closeAll()
  }

  /** An admin sends someone straight to the first vault, since they were not asking to choose. */
  async invite({ uuid }: Player, by: 'player' | 'admin'): Promise<EntryRefusal | undefined> {
    if (by === 'player' || this.visits.has(uuid)) {
      void this.runJob(uuid, (request) => answer(request, allVaultsButton(request.t)))
      return undefined
    }
    const request = this.requestBy(uuid)
    const [first] = await playableIn(request)
    if (first) this.ports.stage.say(uuid, await start(request, first, 'standard'))
    if (this.visits.border.isTooSmall) return 'border-too-small'
    return this.visits.has(uuid) ? undefined : (this.ports.travel.refusalFor(uuid) ?? 'no-floor')
  }

  /** For someone who has opened a door in the Depths. Resolves once they are in, or have been told why not. */
  async admitByDoor(uuid: string): Promise<void> {
    const door = this.ports.doors?.of(uuid)
    if (door) await this.runJob(uuid, (request) => startBehindDoor(request, door))
  }

  entered({ name }: Player): void {
    this.ports.log.debug({ player: name }, 'Entered a vault')
  }

  disconnected({ uuid }: Player): void {
    this.visits.close(uuid)
  }

  resumed({ uuid }: Player, position: Point): void {
    this.visits.plots.noteStanding(uuid, position)
    const door = this.visits.doorOf(uuid)
    void this.runJob(uuid, (request) => (door ? resumeBehindDoor(request, door) : load(request, 'auto')))
  }

  left({ uuid }: Player, reason: LeaveReason): void {
    const farewell = this.visits.close(uuid)
    if (reason !== 'moved-on') this.ports.doors?.forget(uuid)
    if (reason !== 'opted-out') this.ports.stage.say(uuid, farewell)
  }

  moved({ uuid }: Player, position: Point): void {
    this.visits.find(uuid)?.follow(position)
  }

  touched({ uuid }: Player, { key, hand }: Touch): void {
    const visit = this.visits.find(uuid)
    const name = visit?.renderer.ownName(key)
    if (visit && name !== undefined) answerTouch(visit, name, hand)
  }

  chose({ uuid }: Player, action: Action): void {
    void this.runJob(uuid, (request) => answer(request, action))
  }

  whispered(uuid: string, text: string): void {
    void this.runJob(uuid, (request) => answerWhisper(request, text))
  }

  /** Runs the work and says its lines. A player whom it leaves in the dimension with no game is then led out. */
  private runJob(uuid: string, work: (request: ClickRequest) => Promise<readonly ChatLine[]>): Promise<void> {
    const { travel, log } = this.ports
    const job: Promise<void> = work(this.requestBy(uuid))
      .then((lines) => {
        if (lines.length > 0) this.visits.say(uuid, lines)
      })
      .catch((error: unknown) => {
        log.error({ err: error }, 'A vault failed')
        this.visits.close(uuid)
      })
      .then(async () => {
        this.jobs.delete(job)
        if (this.visits.has(uuid) || [...this.jobs.values()].includes(uuid)) return
        if (travel.playersIn('vaults').some((each) => each.uuid === uuid))
          await this.visits.leadOut(uuid, 'interrupted')
      })
    this.jobs.set(job, uuid)
    return job
  }

  private requestBy(uuid: string): ClickRequest {
    return {
      ...this.ports,
      uuid,
      t: this.ports.languages.translatorFor(uuid),
      visits: this.visits,
      dailies: this.dailies,
    }
  }
}
