import type { Point, Facing } from '../../../core/space.js'
import type { Cue } from '../../../haunting/rules/fake-outs.js'
import type { TypedMenus } from '../typed/typed-menus.js'
import type { DungeonId } from '../../../ports/dimension.js'
import type {
  Bar,
  Body,
  Box,
  ChatLine,
  DungeonStage,
  Gift,
  PieceLayer,
  Puff,
  WorldBorder,
} from '../../../ports/dungeon-stage.js'
import { UNPLACED_BORDER, WIDEST_BORDER } from '../../../travel/border.js'
import { fieldsOf, scoreIn } from '../../commands/answers.js'
import * as forms from '../../commands/forms/index.js'
import type { Connection, Sender } from '../../transports/transport.js'
import { withinFillLimit } from './boxes.js'
import type { Builder } from './builder.js'
import type { EntityReconciler } from './entity-reconciler.js'
import type { Screens } from './screens.js'

/** The game counts it as an item, so giving it would leave a receipt for nothing. */
const NOTHING = 'air'

/** What both dungeons' stages share. It lasts for as long as one connection works. */
export interface StageParts {
  readonly connection: Connection
  readonly builder: Builder
  readonly screens: Screens
}

/** One dungeon's stage on a real server. While no connection is working, only its bodies are remembered. */
export class MinecraftStage implements DungeonStage {
  constructor(
    private readonly dungeon: DungeonId,
    private readonly bodies: EntityReconciler,
    private readonly parts: () => StageParts | undefined,
    private readonly onPut: (uuid: string) => void,
    private readonly typed: TypedMenus | undefined,
  ) {}

  private get sender(): Sender | undefined {
    return this.parts()?.connection.channel.stage
  }

  build(boxes: readonly Box[], layers?: readonly PieceLayer[]): Promise<boolean> {
    return this.parts()?.builder.build(boxes, layers) ?? Promise.resolve(false)
  }

  /** The centre is dearer to find than the width, and makes no difference to the widest border. */
  async readBorder(maxAgeMs: number): Promise<WorldBorder | undefined> {
    const connection = this.parts()?.connection
    if (!connection) return undefined
    const { routine } = connection.channel
    routine.send(forms.measureBorder)
    const width = scoreIn(fieldsOf(await routine.ask(forms.readBorderWidth))[0])
    if (width === 0) return undefined
    if (width >= WIDEST_BORDER.width) return WIDEST_BORDER
    const placement = await connection.locateBorder(maxAgeMs)
    if (!placement) return UNPLACED_BORDER
    const { x, z, finalWidth } = placement
    return { x, z, width: Math.min(width, finalWidth) }
  }

  redraw(boxes: readonly Box[]): void {
    for (const box of boxes.flatMap(withinFillLimit)) this.sender?.send(forms.fillBox, box)
  }

  show(key: string, body: Body): void {
    this.bodies.show(this.dungeon, key, body)
  }

  move(key: string, to: Point, yaw?: number): void {
    const body = this.bodies.find(this.dungeon, key)
    if (body) this.show(key, { ...body, at: to, ...(yaw !== undefined && { yaw }) })
  }

  flinch(key: string): void {
    this.bodies.flinch(this.dungeon, key)
  }

  remove(key: string): void {
    this.bodies.remove(this.dungeon, key)
  }

  /** On the lane that positions are read on, so that the next reading comes after it. */
  put(uuid: string, to: Point, facing?: Facing): void {
    this.parts()?.connection.channel.routine.send(forms.putPlayer, uuid, to, facing)
    this.onPut(uuid)
  }

  setBar(uuid: string, bar: Bar | undefined): void {
    this.parts()?.screens.setBar(uuid, bar)
  }

  setActionBar(uuid: string, text: string | undefined): void {
    this.parts()?.screens.setActionBar(uuid, text)
  }

  showTitle(uuid: string, title: string, subtitle = ''): void {
    this.sender?.send(forms.showText, uuid, 'subtitle', subtitle)
    this.sender?.send(forms.showText, uuid, 'title', title)
  }

  playSound(uuid: string, cue: Cue, at?: Point): void {
    this.sender?.send(forms.playSoundAt, uuid, cue, at)
  }

  showParticles(uuid: string, puff: Puff, at: Point): void {
    this.sender?.send(forms.showParticles, uuid, puff, at)
  }

  async give(uuid: string, gift: Gift): Promise<boolean> {
    const { sender } = this
    if (gift.item !== NOTHING) sender?.send(forms.giveOnce, uuid, gift)
    return (await sender?.confirm(forms.confirmReceipt, uuid, gift.id)) === true
  }

  async isUngivable(uuid: string, { id, item }: Gift): Promise<boolean> {
    const { sender } = this
    if (!sender) return false
    // An empty list means that the server refused the question. `undefined` would only mean that it was silent.
    const isUnknown = item === NOTHING || (await sender.collect(forms.confirmItem, item))?.length === 0
    return isUnknown && sender.confirm(forms.confirmNoReceipt, uuid, id)
  }

  dropReceipt(uuid: string, giftId: number): void {
    this.sender?.send(forms.dropReceipt, uuid, giftId)
  }

  whisperCommand(): string | undefined {
    return this.parts()?.connection.whisperCommand
  }

  say(uuid: string, lines: readonly ChatLine[]): void {
    const channel = this.parts()?.connection.channel
    if (!channel) return
    const dialect = channel.dialect()
    const withChoices = lines.map(({ buttons = [], ...line }) => ({
      ...line,
      buttons: buttons.map((button) => ({ ...button, type: 'act', dungeon: this.dungeon }) as const),
    }))
    for (const line of this.typed?.numbered(uuid, withChoices, 'in-sight') ?? withChoices) {
      for (const command of forms.tellLine(dialect, uuid, line)) channel.send('stage', command)
    }
  }
}
