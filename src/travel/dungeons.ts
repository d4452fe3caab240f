import { ticks } from '../core/time.js'
import { listen } from '../ports/bus.js'
import type { Dread } from '../haunting/play/dread.js'
import type { Player, PlayerCondition } from '../ports/events.js'
import type { GameServer } from '../ports/game-server.js'
import type { Messenger } from '../ports/notices.js'
import type { DungeonId } from '../ports/dimension.js'
import type { Dungeon, DungeonPorts, EntryRefusal, Landing, LeaveReason, Travel } from '../ports/dungeon.js'
import { EntryRules, type EntryRulesPorts } from './entry-rules.js'
import { Transfers, type TransfersPorts } from './transfers.js'
import { FrontEnds } from './front-ends.js'
import type { TravellerPosition, Traveller } from '../ports/gateway.js'
import { PositionPolls, type PositionPollsPorts } from './position-polls.js'
import { QuitEncounters } from './quit-encounters.js'

export interface TravelPorts extends TransfersPorts, EntryRulesPorts, PositionPollsPorts {
  readonly dread: Pick<Dread, 'isHunting' | 'onlinePlayer' | 'settings'>
  readonly server: GameServer & Messenger
}

/** Takes players to the dungeons and home again, and tells each dungeon's front end what its players do. */
export class Dungeons implements Travel {
  readonly frontEnds: FrontEnds
  readonly entryRules: EntryRules
  private readonly transfers: Transfers
  private readonly polls: PositionPolls
  readonly quitEncounters: QuitEncounters
  /** The players who are online, and whose dungeon has been told that they `entered` or `resumed`. */
  private readonly present = new Map<string, Player>()
  private readonly awaitingRespawn = new Set<string>()
  private readonly stopListening: () => void

  constructor(private readonly ports: TravelPorts) {
    this.frontEnds = new FrontEnds(ports.log)
    this.transfers = new Transfers(ports)
    this.entryRules = new EntryRules(ports)
    this.quitEncounters = new QuitEncounters(ports, (uuid) => this.entryRules.startWait(uuid, 'quit-encounter'))
    ports.gateway.news = {
      put: (uuid) => this.transfers.recentlyMoved.add(uuid),
      died: (uuid) => this.noteDeath(uuid),
      touched: (uuid, dungeon, touch) => {
        const player = this.dungeonOf(uuid) === dungeon && this.present.get(uuid)
        if (player) this.frontEnds.tell(dungeon, (frontEnd) => frontEnd.touched(player, touch))
      },
      whispered: (uuid, text) => {
        for (const id of this.frontEnds.ids()) this.frontEnds.tell(id, (frontEnd) => frontEnd.whispered?.(uuid, text))
      },
    }
    this.polls = new PositionPolls(ports, this.transfers, {
      outside: (uuid) => this.awaitingRespawn.delete(uuid),
      stillLeaving: (uuid, traveller) => void this.takeHome(uuid, traveller),
      located: (condition, dungeon, position) => this.followTraveller(condition, dungeon, position),
    })
    this.stopListening = listen(ports.bus, {
      playerChange: ({ player, alive }) => {
        if (!alive) this.noteDeath(player.uuid)
      },
      playerLeave: ({ player }) => this.noteDisconnect(player.uuid),
    })
  }

  private get travellers(): Map<string, Traveller> {
    return this.ports.store.memory.travellers
  }

  portsFor(dungeon: DungeonId): DungeonPorts {
    return { travel: this, stage: this.ports.gateway.stageOf(dungeon) }
  }

  /** Add every front end before Dread connects: someone found in a dungeon that has none is sent home. */
  add(dungeon: Dungeon): void {
    this.frontEnds.add(dungeon)
  }

  /** The dungeons that are open on this server. */
  offered(): DungeonId[] {
    return this.ports.gateway.state() === 'open' ? this.frontEnds.ids() : []
  }

  async invite(uuid: string, dungeon: DungeonId, by: 'player' | 'admin'): Promise<EntryRefusal | undefined> {
    const frontEnd = this.frontEnds.find(dungeon)
    const invite = async (): Promise<EntryRefusal | undefined> =>
      this.refusalFor(uuid, dungeon) ?? (frontEnd ? frontEnd.invite(this.playerOf(uuid), by) : 'no-pack')
    return by === 'admin' ? this.entryRules.compel(uuid, dungeon, invite) : invite()
  }

  refusalFor(uuid: string, dungeon?: DungeonId): EntryRefusal | undefined {
    const isChosen = !this.entryRules.isCompelled(uuid, dungeon)
    const from = this.dungeonOf(uuid)
    return this.transfers.refusalFor(uuid) ?? (isChosen ? this.refusalOfChoice(uuid, from, dungeon) : undefined)
  }

  secondsToWait(uuid: string, refusal: EntryRefusal): number | undefined {
    return this.entryRules.secondsToWait(uuid, refusal)
  }

  /** For someone who has just been `disconnected`: true only if they have really logged out. */
  async wasLogout(uuid: string): Promise<boolean> {
    return !this.transfers.isStopped && (await this.ports.gateway.isOffline?.(uuid)) === true
  }

  async enter(
    uuid: string,
    dungeon: DungeonId,
    landing: Landing,
    isWanted?: () => Promise<boolean>,
  ): Promise<EntryRefusal | undefined> {
    const earlyRefusal = this.refusalFor(uuid, dungeon)
    if (earlyRefusal !== undefined) return earlyRefusal
    const from = this.dungeonOf(uuid)
    const isNew = from === undefined
    const isChosen = !this.entryRules.isCompelled(uuid, dungeon)
    const transfer = await this.transfers.takeIn(uuid, {
      dungeon,
      landing,
      isWanted,
      lateRefusal: () => (isChosen ? this.refusalOfChoice(uuid, from, dungeon) : undefined),
      calmTicks: isChosen && isNew ? ticks(this.entryRules.settings.calmSeconds) : undefined,
      onArrival: (traveller) => this.switchDungeon(uuid, traveller, dungeon),
    })
    if (!transfer.ok) {
      // Someone who was already inside stays where they are, unless the move itself went wrong.
      if (isNew || transfer.refusal === 'transfer-failed') await this.sendHome(uuid, 'interrupted', !isNew)
      return transfer.refusal
    }

    const player = this.playerOf(uuid)
    this.present.set(uuid, player)
    if (isNew && !this.frontEnds.find(dungeon)?.tellsWayHome) this.ports.server.tell(uuid, { type: 'way-home' })
    this.frontEnds.tell(dungeon, (frontEnd) => frontEnd.entered(player))
    this.ports.bus.emit('dungeonEnter', { player, dungeon })
    return undefined
  }

  async sendHome(uuid: string, reason: LeaveReason, hasEntered = true): Promise<boolean> {
    const traveller = this.travellers.get(uuid)
    if (!traveller) return false
    if (!traveller.isLeaving) {
      traveller.isLeaving = true
      void this.transfers.save()
      if (hasEntered) this.endVisit(uuid, traveller.dungeon, reason)
      // An interrupted visit is the server's fault, and no reason to make them wait.
      if (hasEntered && reason !== 'interrupted') this.entryRules.startWait(uuid, 'cooldown')
    }
    return this.takeHome(uuid, traveller)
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
    this.transfers.isStopped = true
    this.stopListening()
    this.polls.stop()
    this.quitEncounters.stop()
    for (const uuid of [...this.present.keys()]) {
      this.ports.server.tell(uuid, { type: 'dungeons-stopped' })
      this.noteDisconnect(uuid)
    }
  }

  /** Going from one dungeon into the other is part of the same visit, so only a fight stops that. */
  private refusalOfChoice(uuid: string, from?: DungeonId, to?: DungeonId): EntryRefusal | undefined {
    if (!from) return this.quitEncounters.isUnderWay(uuid) ? 'in-scare' : this.entryRules.refusalFor(uuid)
    return from !== to && this.frontEnds.find(from)?.isFighting?.(uuid) ? 'fighting' : undefined
  }

  private switchDungeon(uuid: string, traveller: Traveller, dungeon: DungeonId): void {
    const from = traveller.dungeon
    if (from === dungeon) return
    traveller.dungeon = dungeon
    void this.transfers.save()
    this.endVisit(uuid, from, 'moved-on')
  }

  private async takeHome(uuid: string, traveller: Traveller): Promise<boolean> {
    return !this.awaitingRespawn.has(uuid) && this.transfers.takeHome(uuid, traveller)
  }

  /** Sends a traveller home if they can no longer stay, and otherwise tells their dungeon where they are. */
  private followTraveller(
    { player, gameMode }: PlayerCondition,
    dungeon: DungeonId,
    seen: TravellerPosition | undefined,
  ): void {
    const { gateway, store } = this.ports
    const { uuid } = player
    if (!seen) void this.sendHome(uuid, 'found-outside')
    else if (store.memory.profiles.get(uuid)?.optedOut) void this.sendHome(uuid, 'opted-out')
    else if (gameMode !== 'adventure') void this.sendHome(uuid, 'mismatch')
    else if (gateway.state() !== 'open' || !this.frontEnds.find(dungeon)) void this.sendHome(uuid, 'interrupted')
    else this.reportPosition(player, dungeon, seen)
  }

  private reportPosition(player: Player, dungeon: DungeonId, { x, y, z, via = [] }: TravellerPosition): void {
    const { uuid } = player
    if (!this.present.has(uuid)) {
      this.present.set(uuid, player)
      this.frontEnds.tell(dungeon, (frontEnd) => frontEnd.resumed(player, { x, y, z }))
      return
    }
    for (const point of [...via, { x, y, z }]) {
      // Any step can make the dungeon move them or send them home, and then the later steps no longer count.
      if (this.present.has(uuid) && this.transfers.isSettled(uuid))
        this.frontEnds.tell(dungeon, (frontEnd) => frontEnd.moved(player, point))
    }
  }

  private noteDeath(uuid: string): void {
    if (!this.dungeonOf(uuid)) return
    this.awaitingRespawn.add(uuid)
    void this.sendHome(uuid, 'died')
  }

  private noteDisconnect(uuid: string): void {
    const player = this.present.get(uuid)
    const dungeon = this.dungeonOf(uuid)
    this.present.delete(uuid)
    this.awaitingRespawn.delete(uuid)
    if (player && dungeon) this.frontEnds.tell(dungeon, (frontEnd) => frontEnd.disconnected(player))
    this.ports.gateway.clearScreen(uuid)
  }

  private endVisit(uuid: string, dungeon: DungeonId, reason: LeaveReason): void {
    const player = this.playerOf(uuid)
    this.present.delete(uuid)
    this.frontEnds.tell(dungeon, (frontEnd) => frontEnd.left(player, reason))
    this.ports.gateway.clearScreen(uuid)
    this.ports.server.tell(uuid, { type: 'sent-home', reason })
    this.ports.bus.emit('dungeonLeave', { player, dungeon, reason })
  }

  private playerOf(uuid: string): Player {
    return { uuid, name: this.ports.store.memory.profiles.get(uuid)?.name ?? uuid }
  }
}
