import { Cadence } from '../../core/cadence.js'
import { messageOf } from '../../core/errors.js'
import type { Point } from '../../core/space.js'
import { listen } from '../../ports/bus.js'
import type { Dungeon, EntryRefusal, LeaveReason } from '../../ports/dungeon.js'
import type { Action, Touch } from '../../ports/dungeon-stage.js'
import type { Player } from '../../ports/events.js'
import { isTyping } from '../../ports/typed-mode.js'
import { HUB, mazeOf, type MazeSpot } from '../rules/index.js'
import { Announcer } from './announcer.js'
import { MazeBuilder } from './building/maze-builder.js'
import { verbOf } from './buttons.js'
import { answerButton, answerTouch } from './clicks.js'
import { Entrance } from './entrance.js'
import { EventRouter } from './event-router.js'
import { Fleeing } from './fleeing.js'
import { Placement, type PlacementChange } from './placement.js'
import type { DepthsPorts } from './ports.js'
import { Rewards } from './rewards.js'
import { ServerSilence } from './server-silence.js'
import { MazeScenery } from './showing/scenery.js'
import { DepthsSimulation } from './simulation.js'
import type { DepthsVisit } from './visit.js'
import type { Arrival } from './words/briefing.js'

/** The Depths as they are played in Minecraft. */
export class Depths implements Dungeon {
  readonly id = 'depths'
  readonly tellsWayHome = true
  readonly simulation: DepthsSimulation
  readonly placement: Placement
  private readonly ports: DepthsPorts
  /** Takes someone who has opened a vault door through it, if it can. Without one, the doors stay shut. */
  usher: ((uuid: string) => Promise<void>) | undefined
  private readonly visits = new Map<string, DepthsVisit>()
  private readonly entrance: Entrance
  private readonly builder: MazeBuilder
  private readonly scenery: MazeScenery
  private readonly announcer: Announcer
  private readonly rewards: Rewards
  readonly fleeing: Fleeing
  private readonly silence = new ServerSilence()
  private readonly stopListening: () => void
  private readonly stopTicking: () => void
  private readonly ticks = new Cadence()

  constructor(given: DepthsPorts) {
    this.placement = new Placement(given.stage, given.log, (change) => this.fitBorder(change))
    const ports = (this.ports = { ...given, stage: this.placement.stage })
    const { clock, stage, store, log } = ports
    const simulation = new DepthsSimulation(store.world, ports.context, ports.nowMs, (events) => router.route(events))
    const players = () => [...this.visits.values()].map(({ spot, position }) => ({ spot, position }))
    this.simulation = simulation
    this.builder = new MazeBuilder({
      stage,
      log,
      maze: mazeOf(store.world),
      nowMs: simulation.nowMs,
      players,
      mayBuild: this.placement.holds,
    })
    this.scenery = new MazeScenery(ports.languages.shared, stage, this.builder, (uuid) =>
      isTyping(uuid, ports.memory.profiles.get(uuid)),
    )
    this.announcer = new Announcer(simulation, stage, this.visits, ports.server)
    this.rewards = new Rewards({ ...ports, simulation })
    this.fleeing = new Fleeing({ ...ports, simulation })
    this.entrance = new Entrance(this.placement, this.builder, ports.travel)
    const { builder, entrance, announcer, fleeing, visits } = this
    const onVaultDoorOpened = (uuid: string): void => void this.leadThroughDoor(uuid)
    const router: EventRouter = new EventRouter({
      ...ports,
      simulation,
      builder,
      entrance,
      announcer,
      fleeing,
      visits,
      onVaultDoorOpened,
    })
    this.stopListening = listen(ports.bus, { worldTick: ({ gameTime }) => this.silence.hearTick(gameTime) })
    this.stopTicking = clock.everyBeat((nowMs) => this.tick(nowMs))
  }

  /** It does not save. Whoever owns the store does that. */
  stop(): void {
    this.stopListening()
    this.stopTicking()
    this.fleeing.stop()
  }

  /** They go back to the tile that they left, so being fetched is no way to carry loot to safety. */
  async invite({ uuid }: Player): Promise<EntryRefusal | undefined> {
    const visit = this.visits.get(uuid)
    if (visit) {
      this.announcer.showPanel(visit, 'menu')
      return undefined
    }
    const { level, x, y } = this.simulation.player(uuid) ?? { level: 1, ...HUB }
    return this.admit(uuid, { level, x, y }, undefined, this.ports.travel.dungeonOf(uuid) ? 'returned' : 'invited')
  }

  /** Builds the floor at a spot, and takes them there unless `isWanted` has changed its mind by then. */
  admit(
    uuid: string,
    spot: MazeSpot,
    isWanted?: () => Promise<boolean>,
    arrival: Arrival = 'returned',
  ): Promise<EntryRefusal | undefined> {
    return this.entrance.admit(uuid, { spot, arrival }, isWanted)
  }

  /** Undefined unless they are inside and online. */
  visitOf(uuid: string): DepthsVisit | undefined {
    return this.visits.get(uuid)
  }

  /** A failure is logged, and the next save makes up for it. */
  save(): Promise<void> {
    const { store, log } = this.ports
    return store.save().catch((error: unknown) => log.warn({ cause: messageOf(error) }, 'Could not save the Depths'))
  }

  entered(player: Player): void {
    this.begin(player)
    void this.save()
  }

  resumed(player: Player, position: Point): void {
    this.placement.refreshBeforeBuilding()
    this.begin(player, this.placement.stage.fromWorld(position))
  }

  disconnected({ uuid }: Player): void {
    const isPursued = this.fleeing.isPursued(uuid)
    this.end(uuid, 'disconnect')
    if (isPursued) void this.chargeIfLoggedOut(uuid)
    // It may be the server that has gone, and it may come back without its latest blocks.
    if (this.visits.size === 0) this.builder.forget()
  }

  /** False for someone going through a vault door, since the door has its own rule against opening in a fight. */
  isFighting(uuid: string): boolean {
    return !this.simulation.player(uuid)?.errand && this.fleeing.isPursued(uuid)
  }

  /** Unless they are fleeing, they keep all that they have and resume where they were. */
  left({ uuid }: Player, reason: LeaveReason = 'interrupted'): void {
    const isFleeing = this.fleeing.isFleeing(uuid, reason)
    this.end(uuid, 'sendHome')
    if (isFleeing) this.fleeing.charge(uuid, true)
    void this.save()
  }

  moved({ uuid }: Player, position: Point): void {
    this.visits.get(uuid)?.follow(this.placement.stage.fromWorld(position))
  }

  touched({ uuid }: Player, { key, hand }: Touch): void {
    const visit = this.visits.get(uuid)
    const target = this.scenery.targetOf(key)
    if (visit && target) answerTouch(this.announcer, visit, target, hand)
  }

  chose({ uuid }: Player, action: Action): void {
    const visit = this.visits.get(uuid)
    if (visit) answerButton(this.announcer, visit, verbOf(action) ?? 'menu', action.argument)
    else
      this.ports.stage.say(uuid, [
        { tone: 'warning', text: this.ports.languages.translatorFor(uuid)('depths.refusal.notInside') },
      ])
  }

  private begin({ uuid, name }: Player, position?: Point): void {
    const { simulation, builder } = this
    // A newcomer has no record until they have entered, so their visit starts with the event.
    const at = this.entrance.entryOf(uuid)?.spot
    simulation.befall(uuid, { type: 'enter', name, ...(at && { at }) })
    const visit = this.visits.get(uuid)
    if (!visit) return
    if (position) visit.resume(position)
    builder.work()
    this.show()
  }

  private end(uuid: string, type: 'disconnect' | 'sendHome'): void {
    this.simulation.befall(uuid, { type })
    this.show()
  }

  private async chargeIfLoggedOut(uuid: string): Promise<void> {
    if (!(await this.ports.wasLogout(uuid))) return
    this.fleeing.charge(uuid, false)
    await this.save()
  }

  private tick(nowMs: number): void {
    const { simulation, ports } = this
    this.silence.beat()
    this.rewards.tick(nowMs)
    if (this.visits.size === 0) return
    this.placement.watch.tick(nowMs)
    for (const visit of this.visits.values()) visit.keepUp()
    // Nothing may strike a player whose steps cannot arrive. The rules do not make up the ticks that they miss.
    if (this.silence.isHolding) return
    if (!this.ticks.isDue(simulation.nowMs(), 1000 / ports.context().rules.pace.tickRateHz)) return
    simulation.tick()
    this.builder.work()
    this.show()
  }

  /** After a change of the world border. `place` sends home anyone whose tile is now outside it. */
  private fitBorder(change: PlacementChange): void {
    this.builder.forget()
    for (const visit of this.visits.values())
      if (change === 'moved' || !this.placement.holds(visit.player)) visit.place()
  }

  private show(): void {
    const views = [...this.visits.values()].flatMap((visit) => {
      const view = visit.view()
      if (view && !visit.isInTransit) visit.screen.refresh(view)
      return view ?? []
    })
    this.scenery.refresh(views, this.ports.context().content, this.simulation.nowMs())
  }

  private async leadThroughDoor(uuid: string): Promise<void> {
    const { usher, simulation, ports } = this
    // Save first, so that after a crash they are known to have come by the door.
    await this.save()
    const visit = this.visits.get(uuid)
    if (usher) await usher(uuid)
    else visit?.screen.warn(visit.t('depths.refusal.vaultsClosed'))
    if (ports.travel.dungeonOf(uuid) !== 'vaults') simulation.befall(uuid, { type: 'errandEnded' })
  }
}
