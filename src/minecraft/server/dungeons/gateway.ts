import type { Point } from '../../../core/space.js'
import type { TypedMenus } from '../typed/typed-menus.js'
import type { EventBus } from '../../../ports/bus.js'
import { DANGERS, type Danger } from '../../../ports/danger.js'
import type { DungeonId } from '../../../ports/dimension.js'
import type { DungeonStage } from '../../../ports/dungeon-stage.js'
import type { Landing } from '../../../ports/dungeon.js'
import type { Gateway, GatewayNews, GatewayState, TravellerPosition, WayHome } from '../../../ports/gateway.js'
import { fieldsOf, numbersIn, pointIn, scoreIn } from '../../commands/answers.js'
import * as forms from '../../commands/forms/index.js'
import type { Connection, DungeonAction, Sender } from '../../transports/transport.js'
import { forgetIfKept } from '../readings/kept-choices.js'
import { Builder } from './builder.js'
import { EntityReconciler } from './entity-reconciler.js'
import { Footsteps } from './footsteps.js'
import { Screens } from './screens.js'
import { MinecraftStage, type StageParts } from './stage.js'

/** Indexed by the `#dungeons` score that the datapack sets. */
const STATES: readonly GatewayState[] = ['no-pack', 'no-dimension', 'open']
/** A reload can add or remove the dungeons while the census sees no change, so their state is read now and then. */
const CENSUSES_BETWEEN_READINGS = 10
const SWEEP_MS = 2000

/** Takes players in and out of the dungeons, over whichever connection is working. */
export class MinecraftGateway implements Gateway {
  news: GatewayNews | undefined
  private parts: StageParts | undefined
  private lastState: GatewayState | undefined
  private readonly bodies = new EntityReconciler(() => this.parts)
  private readonly footsteps = new Footsteps()
  private censusesToReading = 0
  private sweptAtMs = -Infinity

  constructor(
    private readonly bus: EventBus,
    private readonly typed?: TypedMenus,
  ) {}

  private get sender(): Sender | undefined {
    return this.parts?.connection.channel.routine
  }

  /** Follows each census, which says whether a datapack with the functions that this Dread calls is running. */
  async afterCensus(connection: Connection, hasPack: boolean): Promise<void> {
    this.parts?.builder.tidy()
    if (!hasPack) {
      this.lastState = 'no-pack'
      this.censusesToReading = 0
    } else if (this.censusesToReading-- <= 0) {
      this.censusesToReading = CENSUSES_BETWEEN_READINGS
      const answer = await connection.channel.routine.ask(forms.readDungeonPack)
      if (this.parts?.connection !== connection || typeof answer !== 'object') return
      const state = STATES[scoreIn(fieldsOf(answer)[0])] ?? 'no-pack'
      if (state === 'open' && this.lastState !== 'open') {
        connection.listenToDungeons()
        this.parts = { ...this.parts, builder: new Builder(connection) }
        this.bodies.summonAllAgain()
      }
      this.lastState = state
    }
  }

  attach(connection: Connection): void {
    this.parts = {
      connection,
      builder: new Builder(connection),
      screens: new Screens(connection.channel.stage),
    }
    this.censusesToReading = 0
    connection.events.on('dungeonAction', this.onAction)
  }

  detach(): void {
    this.parts?.connection.events.off('dungeonAction', this.onAction)
    this.parts = undefined
    this.lastState = undefined
  }

  /** Takes every body away and lets go of the chunks. Resolves once the server has done so. */
  async finish(): Promise<void> {
    this.bodies.removeAll()
    if (this.lastState !== 'open') return
    // In the bodies' own lane, since a chunk that is let go first would keep them.
    this.parts?.connection.channel.stage.send(forms.unloadDungeons)
    await this.parts?.connection.channel.stage.ping()
  }

  state(): GatewayState | undefined {
    return this.lastState
  }

  stageOf(dungeon: DungeonId): DungeonStage {
    const parts = (): StageParts | undefined => (this.lastState === 'open' ? this.parts : undefined)
    return new MinecraftStage(dungeon, this.bodies, parts, (uuid) => this.news?.put(uuid), this.typed)
  }

  async isRiding(uuid: string): Promise<boolean> {
    return (await this.sender?.confirm(forms.confirmRiding, uuid)) === true
  }

  async isTethered(uuid: string): Promise<boolean> {
    const { sender } = this
    if (!sender) return true
    const [vehicles, leaders, posture] = await Promise.all([
      sender.collect(forms.confirmRiding, uuid),
      sender.collect(forms.findLeaders, uuid),
      sender.ask(forms.readPosture, uuid),
    ])
    const [gliding, sleeping] = fieldsOf(posture).map((field) => numbersIn(field)[0])
    const isLeading = leaders?.some(([holder]) => holder === uuid) ?? true
    return vehicles?.length !== 0 || isLeading || gliding !== 0 || sleeping !== 0
  }

  async hasFloor(feet: Point): Promise<boolean> {
    return (await this.parts?.builder.hasFloor(feet)) === true
  }

  takeIn(uuid: string, landing: Landing): void {
    this.sender?.send(forms.takeIn, uuid, landing)
    this.sweptAtMs = -Infinity
  }

  dangerTo(uuid: string, calmTicks: number): Promise<Danger | undefined> {
    this.sender?.send(forms.checkDanger, uuid, calmTicks)
    return this.lastDanger()
  }

  takeInIfSafe(uuid: string, landing: Landing, calmTicks: number): Promise<Danger | undefined> {
    this.sender?.send(forms.takeInIfSafe, uuid, landing, calmTicks)
    this.sweptAtMs = -Infinity
    return this.lastDanger()
  }

  async whereabouts(
    expected?: readonly string[],
    footsteps?: 'take-footsteps',
  ): Promise<Map<string, TravellerPosition> | undefined> {
    const answers = await (this.lastState === 'open'
      ? this.parts?.connection.readTravellers(expected)
      : this.sender?.collect(forms.readTravellers))
    if (!answers) return undefined
    const positions = new Map<string, TravellerPosition>()
    for (const [uuid = '', field, lastStep] of answers) {
      const position = pointIn(field)
      if (!position) continue
      const via = footsteps ? this.footsteps.takeUpTo(uuid, scoreIn(lastStep)) : []
      positions.set(uuid, { ...position, via })
    }
    this.parts?.screens.refresh()
    if (positions.size > 0 && performance.now() - this.sweptAtMs >= SWEEP_MS) {
      this.sweptAtMs = Infinity
      void this.bodies.sweep([...positions.values()]).finally(() => (this.sweptAtMs = performance.now()))
    }
    return positions
  }

  async isOffline(uuid: string): Promise<boolean> {
    // This question is answered once for anyone who is on the server, whatever their game mode.
    return (await this.sender?.collect(forms.readVanishAndMode, uuid))?.length === 0
  }

  async takeHome(uuid: string, way: WayHome): Promise<boolean> {
    return this.sender !== undefined && bringHome(this.sender, uuid, way)
  }

  rescue(uuid: string): void {
    if (this.lastState === 'open') this.sender?.send(forms.sendHomeByPack, uuid)
  }

  clearScreen(uuid: string): void {
    this.parts?.screens.clear(uuid)
    this.footsteps.forget(uuid)
  }

  private async lastDanger(): Promise<Danger | undefined> {
    return DANGERS[scoreIn(fieldsOf(await this.sender?.ask(forms.readDanger))[0]) - 1]
  }

  private readonly onAction = (uuid: string, action: DungeonAction): void => {
    const player = this.parts?.connection.players.find(uuid)?.player
    if (!player) return
    if (action.type === 'stepped') this.footsteps.add(uuid, action)
    if (action.type === 'died') this.news?.died(uuid)
    if (action.type === 'whispered') this.news?.whispered?.(uuid, action.text)
    if (action.type === 'chose' && action.value !== 0) {
      this.bus.emit('menuChoice', { player, value: action.value })
      if (this.sender) forgetIfKept(this.sender, { uuid, value: action.value })
    }
    if (action.type !== 'touched') return
    const owner = this.bodies.ownerOf(action.hitboxUuid)
    if (owner) this.news?.touched(uuid, owner.dungeon, { key: owner.key, hand: action.hand })
  }
}

export function bringHome(sender: Sender, uuid: string, { pose, gameMode }: WayHome): Promise<boolean> {
  sender.send(forms.takeHome, uuid, pose)
  sender.send(forms.restoreGameMode, uuid, gameMode)
  sender.send(forms.release, uuid)
  return sender.confirm(forms.confirmOutside, uuid)
}
