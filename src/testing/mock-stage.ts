import type { Cell, Point, Facing } from '../core/space.js'
import type { Cue } from '../haunting/rules/fake-outs.js'
import { WIDEST_BORDER } from '../travel/border.js'
import { DUNGEON_DIMENSION, type DungeonId } from '../ports/dimension.js'
import type { Gateway } from '../ports/gateway.js'
import type { Bar, Body, Box, ChatLine, DungeonStage, Gift, Puff, Touch, WorldBorder } from '../ports/dungeon-stage.js'
import type { BuiltBlocks } from './built-blocks.js'
import type { MockPlayer } from './mock-player.js'
import type { MockServer } from './mock-server.js'

/** What one player has been shown, by either dungeon. */
export class MockScreen {
  bar: Bar | undefined
  actionBar: string | undefined
  readonly titles: { readonly title: string; readonly subtitle: string | undefined }[] = []
  readonly particles: (Puff & { readonly at: Point })[] = []
  readonly chat: (ChatLine & { readonly dungeon: DungeonId })[] = []
}

/** The dimension that both mock stages share. */
export interface MockDimension extends Pick<Gateway, 'news' | 'state'> {
  readonly blocks: BuiltBlocks
  readonly refuseBuilds: boolean
  readonly border?: WorldBorder | undefined
  screenOf(uuid: string): MockScreen
}

/** One dungeon's stage in memory. Sounds go to a player's `heard`, and all else to their screen. */
export class MockStage implements DungeonStage {
  readonly bodies = new Map<string, Body>()
  /** The keys of the bodies that have flinched, in order. */
  readonly flinches: string[] = []
  /** Every box that has been built or redrawn, in order. */
  readonly boxes: Box[] = []
  /** Every gift that has reached a player, in order. */
  readonly gifts: (Gift & { readonly uuid: string })[] = []
  /** The items that this server does not have, and so cannot give. */
  readonly unknownItems = new Set<string>()
  private readonly receipts = new Set<string>()

  constructor(
    private readonly dungeon: DungeonId,
    private readonly server: MockServer,
    private readonly dimension: MockDimension,
  ) {}

  blockAt(cell: Cell): string {
    return this.dimension.blocks.at(cell) ?? 'air'
  }

  /** Has a player click a body, which must have a hitbox. */
  touch({ uuid }: MockPlayer, key: string, hand: Touch['hand'] = 'hit'): void {
    if (!this.bodies.get(key)?.hitbox) throw new Error(`There is no body ${key} with a hitbox.`)
    if (this.server.link.isConnected) this.dimension.news?.touched(uuid, this.dungeon, { key, hand })
  }

  /** Has a player click the newest of this dungeon's buttons with that label. */
  click(player: MockPlayer, label: string): void {
    const lines = this.dimension.screenOf(player.uuid).chat.filter(({ dungeon }) => dungeon === this.dungeon)
    const button = lines.flatMap(({ buttons = [] }) => buttons).findLast((each) => each.label === label)
    if (!button) throw new Error(`${player.name} has been shown no [${label}] button.`)
    player.choose({ type: 'act', dungeon: this.dungeon, code: button.code, argument: button.argument })
  }

  build(boxes: readonly Box[]): Promise<boolean> {
    return this.server.link.ask(false, () => {
      if (this.dimension.refuseBuilds || this.dimension.state() !== 'open') return false
      this.redraw(boxes)
      return true
    })
  }

  readBorder(): Promise<WorldBorder | undefined> {
    return Promise.resolve(this.dimension.state() === 'open' ? (this.dimension.border ?? WIDEST_BORDER) : undefined)
  }

  redraw(boxes: readonly Box[]): void {
    if (this.dimension.state() !== 'open') return
    for (const box of boxes) {
      this.boxes.push(box)
      this.dimension.blocks.fill(box)
    }
  }

  show(key: string, body: Body): void {
    this.bodies.set(key, body)
  }

  move(key: string, to: Point, yaw?: number): void {
    const body = this.bodies.get(key)
    if (body) this.bodies.set(key, { ...body, at: to, ...(yaw !== undefined && { yaw }) })
  }

  flinch(key: string): void {
    if (this.bodies.has(key)) this.flinches.push(key)
  }

  remove(key: string): void {
    this.bodies.delete(key)
  }

  put(uuid: string, to: Point, facing?: Facing): void {
    const player = this.server.find(uuid)
    if (player?.pose.dimension === DUNGEON_DIMENSION) player.teleport({ position: to, ...facing })
    this.dimension.news?.put(uuid)
  }

  setBar(uuid: string, bar: Bar | undefined): void {
    this.screen(uuid).bar = bar
  }

  setActionBar(uuid: string, text: string | undefined): void {
    this.screen(uuid).actionBar = text
  }

  showTitle(uuid: string, title: string, subtitle?: string): void {
    this.screen(uuid).titles.push({ title, subtitle })
  }

  playSound(uuid: string, cue: Cue, at?: Point): void {
    const player = this.server.find(uuid)
    if (!player) return
    const { dimension, position } = player.pose
    player.heard.push({ ...cue, dimension, position: at ?? position, tick: this.server.clock.gameTime })
  }

  showParticles(uuid: string, puff: Puff, at: Point): void {
    this.screen(uuid).particles.push({ ...puff, at })
  }

  say(uuid: string, lines: readonly ChatLine[]): void {
    this.screen(uuid).chat.push(...lines.map((line) => ({ ...line, dungeon: this.dungeon })))
  }

  give(uuid: string, gift: Gift): Promise<boolean> {
    return this.server.link.ask(false, () => {
      const player = this.server.find(uuid)
      const receipt = `${uuid} ${gift.id}`
      if (!player?.condition.alive || player.pose.dimension === DUNGEON_DIMENSION) return false
      if (this.unknownItems.has(gift.item)) return this.receipts.has(receipt)
      if (!this.receipts.has(receipt)) this.gifts.push({ ...gift, uuid })
      this.receipts.add(receipt)
      return true
    })
  }

  isUngivable(uuid: string, { id, item }: Gift): Promise<boolean> {
    return this.server.link.ask(
      false,
      () => this.unknownItems.has(item) && this.server.find(uuid) !== undefined && !this.receipts.has(`${uuid} ${id}`),
    )
  }

  dropReceipt(uuid: string, giftId: number): void {
    this.receipts.delete(`${uuid} ${giftId}`)
  }

  /** What is sent to someone who cannot be reached is seen by nobody. */
  private screen(uuid: string): MockScreen {
    return this.server.find(uuid) ? this.dimension.screenOf(uuid) : new MockScreen()
  }
}
