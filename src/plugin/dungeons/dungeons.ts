import { messageOf } from '../../core/errors.js'
import { distance, type Point } from '../../core/space.js'
import { listen, type EventBus } from '../bus.js'
import { Cadence } from '../cadence.js'
import type { Dread } from '../dread.js'
import type { Player, PlayerCondition } from '../events.js'
import type { GameServer } from '../game-server.js'
import type { Log } from '../log.js'
import type { Store } from '../memory.js'
import type { Messenger } from '../menus/notices.js'
import { DUNGEON_DIMENSION, type DungeonId } from './dimension.js'
import type { Dungeon, DungeonPorts, EntryRefusal, Landing, LeaveReason, Travel } from './dungeon.js'
import { FrontEnds } from './front-ends.js'
import type { Gateway, Traveller } from './gateway.js'

/** A look is two commands and a read of each player. With the idle check, five a second would be over the budget. */
const LOOK_TICKS = 5
/** Between tries at taking home someone who was offline or dead, or whom another plugin is holding back. */
const RETRY_TICKS = 20
/** They may have walked on by the time that a slow server is asked. */
const ARRIVAL_RADIUS = 16

export interface TravelPorts {
  readonly bus: EventBus
  readonly server: GameServer & Messenger
  readonly gateway: Gateway
  readonly store: Store
  readonly log: Log
  readonly dread: Pick<Dread, 'isHunting'>
}

/** Takes players to the dungeons and home again, and tells each dungeon's front end what its players do. */
export class Dungeons implements Travel {
  readonly frontEnds: FrontEnds
  /** Those whom their dungeon has been told are here. */
  private readonly present = new Map<string, Player>()
  private readonly inTransit = new Set<string>()
  /** Those who were moved after the question now under way was asked, so that its answer is out of date. */
  private readonly disturbed = new Set<string>()
  private readonly awaitingRespawn = new Set<string>()
  private readonly looks = new Cadence()
  private readonly retries = new Cadence()
  private readonly stopListening: () => void
  private isLooking = false
  /** Whoever joins may be in the dimension with no record here. */
  private hasNewcomer = true
  private isStopped = false

  constructor(private readonly ports: TravelPorts) {
    this.frontEnds = new FrontEnds(ports.log)
    ports.gateway.news = {
      put: (uuid) => this.disturbed.add(uuid),
      died: (uuid) => this.noteDeath(uuid),
      touched: (uuid, dungeon, touch) => {
        const player = this.dungeonOf(uuid) === dungeon && this.present.get(uuid)
        if (player) this.frontEnds.tell(dungeon, (it) => it.touched(player, touch))
      },
    }
    this.stopListening = listen(ports.bus, {
      worldTick: ({ gameTime }) => {
        if (this.looks.isDue(gameTime, LOOK_TICKS)) void this.look(gameTime)
      },
      playerJoin: () => (this.hasNewcomer = true),
      playerChange: ({ player, alive }) => {
        if (!alive) this.noteDeath(player.uuid)
      },
      playerLeave: ({ player }) => this.lose(player.uuid),
    })
  }

  private get travellers(): Map<string, Traveller> {
    return this.ports.store.memory.travellers
  }

  portsFor(dungeon: DungeonId): DungeonPorts {
    return { travel: this, stage: this.ports.gateway.stageOf(dungeon) }
  }

  /** Add every front end before the bot starts: someone found in a dungeon that has none is sent home. */
  add(dungeon: Dungeon): void {
    this.frontEnds.add(dungeon)
  }

  /** The dungeons that a player's menu should offer. */
  offered(): DungeonId[] {
    return this.ports.gateway.state() === 'open' ? this.frontEnds.ids() : []
  }

  async invite(uuid: string, dungeon: DungeonId, by: 'player' | 'admin'): Promise<EntryRefusal | undefined> {
    const frontEnd = this.frontEnds.find(dungeon)
    return this.refusalFor(uuid) ?? (frontEnd ? frontEnd.invite(this.playerOf(uuid), by) : 'no-pack')
  }

  refusalFor(uuid: string): EntryRefusal | undefined {
    const isBusy = this.inTransit.has(uuid) || this.travellers.get(uuid)?.isLeaving
    return this.hindranceTo(uuid) ?? (isBusy ? 'travelling' : undefined)
  }

  async enter(uuid: string, dungeon: DungeonId, landing: Landing): Promise<EntryRefusal | undefined> {
    const refusal = this.refusalFor(uuid)
    if (refusal) return refusal
    const isNew = !this.travellers.has(uuid)
    const failure = await this.transit(uuid, () => this.carryIn(uuid, dungeon, landing))
    if (failure === 'transfer-failed' || (failure && isNew)) await this.sendHome(uuid, 'interrupted', !isNew)
    if (failure) return failure

    const player = this.playerOf(uuid)
    this.present.set(uuid, player)
    if (isNew) this.ports.server.tell(uuid, { type: 'way-home' })
    this.frontEnds.tell(dungeon, (it) => it.entered(player))
    this.ports.bus.emit('dungeonEnter', { player, dungeon })
    return undefined
  }

  async sendHome(uuid: string, reason: LeaveReason, hasEntered = true): Promise<boolean> {
    const traveller = this.travellers.get(uuid)
    if (!traveller) return false
    if (!traveller.isLeaving) {
      traveller.isLeaving = true
      void this.save()
      if (hasEntered) this.endVisit(uuid, traveller.dungeon, reason)
    }
    return this.carryHome(uuid, traveller)
  }

  dungeonOf(uuid: string): DungeonId | undefined {
    const traveller = this.travellers.get(uuid)
    return traveller && !traveller.isLeaving ? traveller.dungeon : undefined
  }

  playersIn(dungeon: DungeonId): Player[] {
    return [...this.present.values()].filter(({ uuid }) => this.dungeonOf(uuid) === dungeon)
  }

  /** Those inside stay there, to resume with the next run, and are told how to leave meanwhile. */
  stop(): void {
    this.isStopped = true
    this.stopListening()
    for (const uuid of [...this.present.keys()]) {
      this.ports.server.tell(uuid, { type: 'dungeons-stopped' })
      this.lose(uuid)
    }
  }

  private hindranceTo(uuid: string): EntryRefusal | undefined {
    const { gateway, store, dread } = this.ports
    const [condition, state] = [this.conditionOf(uuid), gateway.state()]
    if (!condition || !state || this.isStopped) return 'offline'
    if (state !== 'open') return state
    if (store.memory.profiles.get(uuid)?.optedOut) return 'opted-out'
    if (!condition.alive) return 'dead'
    return dread.isHunting(uuid) ? 'in-scare' : undefined
  }

  private async carryIn(uuid: string, dungeon: DungeonId, landing: Landing): Promise<EntryRefusal | undefined> {
    const { gateway, server } = this.ports
    if (!(await gateway.hasFloor(landing.position))) return this.hindranceTo(uuid) ?? 'no-floor'
    const before = this.travellers.get(uuid)
    const [isRiding, pose] = await Promise.all([gateway.isRiding(uuid), before?.pose ?? server.locate(uuid)])
    const gameMode = this.conditionOf(uuid)?.gameMode
    const refusal = this.hindranceTo(uuid) ?? (isRiding ? 'riding' : undefined)
    if (refusal || !pose || !gameMode) return refusal ?? 'transfer-failed'
    // The datapack is about to rescue them, or they are an admin who is looking round.
    if (pose.dimension === DUNGEON_DIMENSION) return 'travelling'

    const traveller = before ?? { dungeon, pose, gameMode, isLeaving: false }
    this.travellers.set(uuid, traveller)
    if (!before && !(await this.save())) return 'not-saved'
    const lateRefusal = this.hindranceTo(uuid) ?? (traveller.isLeaving ? 'travelling' : undefined)
    if (lateRefusal) return lateRefusal

    gateway.takeIn(uuid, landing)
    const position = (await gateway.whereabouts())?.get(uuid)
    const hasArrived = position !== undefined && distance(position, landing.position) < ARRIVAL_RADIUS
    const isUndone = this.travellers.get(uuid)?.isLeaving !== false
    if (!hasArrived || isUndone || this.conditionOf(uuid)?.gameMode !== 'adventure') return 'transfer-failed'
    if (traveller.dungeon !== dungeon) {
      const from = traveller.dungeon
      traveller.dungeon = dungeon
      void this.save()
      this.endVisit(uuid, from, 'moved-on')
    }
    return undefined
  }

  private async carryHome(uuid: string, traveller: Traveller): Promise<boolean> {
    if (this.inTransit.has(uuid) || this.awaitingRespawn.has(uuid) || !this.conditionOf(uuid)?.alive) return false
    if (!(await this.transit(uuid, () => this.ports.gateway.takeHome(uuid, traveller)))) return false
    this.travellers.delete(uuid)
    await this.save()
    return true
  }

  private async transit<Result>(uuid: string, move: () => Promise<Result>): Promise<Result> {
    this.inTransit.add(uuid)
    try {
      return await move()
    } finally {
      this.inTransit.delete(uuid)
      this.disturbed.add(uuid)
    }
  }

  /** One question at a time, so a lagging server is asked less and not more. */
  private async look(now: number): Promise<void> {
    const { gateway, server, log } = this.ports
    const state = gateway.state()
    if (this.isLooking || !state || (this.travellers.size === 0 && !this.hasNewcomer)) return
    const online = server.players().filter(({ player }) => this.travellers.has(player.uuid))
    if (online.length === 0 && !(this.hasNewcomer && state === 'open')) return
    this.hasNewcomer = false
    this.isLooking = true
    this.disturbed.clear()
    const positions = await gateway.whereabouts().finally(() => (this.isLooking = false))
    if (!positions || this.isStopped) return

    const isSettled = (uuid: string): boolean => !this.inTransit.has(uuid) && !this.disturbed.has(uuid)
    const mayRetry = this.retries.isDue(now, RETRY_TICKS)
    for (const condition of server.players()) {
      const { uuid, name } = condition.player
      const [traveller, position] = [this.travellers.get(uuid), positions.get(uuid)]
      if (!isSettled(uuid)) continue
      if (!position) this.awaitingRespawn.delete(uuid)
      if (traveller?.isLeaving) {
        if (mayRetry) void this.carryHome(uuid, traveller)
      } else if (traveller) this.review(condition, traveller.dungeon, position)
      else if (position) {
        log.warn({ player: name }, 'Found someone in a dungeon with no record of them, and sent them home')
        gateway.rescue(uuid)
      }
    }
  }

  private review({ player, gameMode }: PlayerCondition, dungeon: DungeonId, position: Point | undefined): void {
    const { gateway, store } = this.ports
    const { uuid } = player
    if (!position) void this.sendHome(uuid, 'found-outside')
    else if (store.memory.profiles.get(uuid)?.optedOut) void this.sendHome(uuid, 'opted-out')
    else if (gameMode !== 'adventure') void this.sendHome(uuid, 'mismatch')
    else if (gateway.state() !== 'open' || !this.frontEnds.find(dungeon)) void this.sendHome(uuid, 'interrupted')
    else if (this.present.has(uuid)) this.frontEnds.tell(dungeon, (it) => it.moved(player, position))
    else {
      this.present.set(uuid, player)
      this.frontEnds.tell(dungeon, (it) => it.resumed(player, position))
    }
  }

  private noteDeath(uuid: string): void {
    if (!this.dungeonOf(uuid)) return
    this.awaitingRespawn.add(uuid)
    void this.sendHome(uuid, 'died')
  }

  private lose(uuid: string): void {
    const [player, dungeon] = [this.present.get(uuid), this.dungeonOf(uuid)]
    this.present.delete(uuid)
    this.awaitingRespawn.delete(uuid)
    if (player && dungeon) this.frontEnds.tell(dungeon, (it) => it.disconnected(player))
    this.ports.gateway.clearScreen(uuid)
  }

  private endVisit(uuid: string, dungeon: DungeonId, reason: LeaveReason): void {
    const player = this.playerOf(uuid)
    this.present.delete(uuid)
    this.frontEnds.tell(dungeon, (it) => it.left(player, reason))
    this.ports.gateway.clearScreen(uuid)
    this.ports.server.tell(uuid, { type: 'sent-home', reason })
    this.ports.bus.emit('dungeonLeave', { player, dungeon, reason })
  }

  private conditionOf(uuid: string): PlayerCondition | undefined {
    return this.ports.server.players().find(({ player }) => player.uuid === uuid)
  }

  private playerOf(uuid: string): Player {
    return { uuid, name: this.ports.store.memory.profiles.get(uuid)?.name ?? uuid }
  }

  private save(): Promise<boolean> {
    return this.ports.store.saveJournal().then(
      () => true,
      (error: unknown) => {
        this.ports.log.warn({ cause: messageOf(error) }, "Could not save the travellers' ways home")
        return false
      },
    )
  }
}
