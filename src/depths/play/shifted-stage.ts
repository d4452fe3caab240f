import { shifted, type Point } from '../../core/space.js'
import type { Cue } from '../../haunting/rules/fake-outs.js'
import type { Bar, Body, Box, ChatLine, DungeonStage, Gift, PieceLayer, Puff } from '../../ports/dungeon-stage.js'

export interface Origin {
  readonly x: number
  readonly z: number
}

/** A stage on which everything is moved sideways, so that the Depths can be drawn as if they were always at 0, 0. */
export class ShiftedStage implements Omit<Required<DungeonStage>, 'readBorder' | 'whisperCommand'> {
  /** No build starts before this has resolved. */
  ready: Promise<unknown> = Promise.resolve()
  private origin: Origin = { x: 0, z: 0 }
  private readonly bodies = new Map<string, Body>()

  constructor(private readonly stage: DungeonStage) {}

  /** The bodies go along, and the blocks do not. Returns whether it is a change. */
  shiftTo(origin: Origin): boolean {
    if (origin.x === this.origin.x && origin.z === this.origin.z) return false
    this.origin = origin
    for (const [key, body] of this.bodies) {
      this.stage.remove(key)
      this.show(key, body)
    }
    return true
  }

  toWorld(point: Point): Point {
    return shifted(point, this.origin.x, 0, this.origin.z)
  }

  fromWorld(point: Point): Point {
    return shifted(point, -this.origin.x, 0, -this.origin.z)
  }

  async build(boxes: readonly Box[], layers?: readonly PieceLayer[]): Promise<boolean> {
    await this.ready
    const layersInWorld = layers?.map((layer) => ({ ...layer, origin: this.toWorld(layer.origin) }))
    return this.stage.build(this.boxesInWorld(boxes), layersInWorld)
  }

  redraw(boxes: readonly Box[]): void {
    this.stage.redraw(this.boxesInWorld(boxes))
  }

  show(key: string, body: Body): void {
    this.bodies.set(key, body)
    this.stage.show(key, { ...body, at: this.toWorld(body.at) })
  }

  move(key: string, to: Point, yaw?: number): void {
    const body = this.bodies.get(key)
    if (body) this.show(key, { ...body, at: to, ...(yaw !== undefined && { yaw }) })
  }

  flinch(key: string): void {
    this.stage.flinch(key)
  }

  remove(key: string): void {
    this.bodies.delete(key)
    this.stage.remove(key)
  }

  put(uuid: string, to: Point): void {
    this.stage.put(uuid, this.toWorld(to))
  }

  setBar(uuid: string, bar: Bar | undefined): void {
    this.stage.setBar(uuid, bar)
  }

  setActionBar(uuid: string, text: string | undefined): void {
    this.stage.setActionBar(uuid, text)
  }

  showTitle(uuid: string, title: string, subtitle?: string): void {
    this.stage.showTitle(uuid, title, subtitle)
  }

  playSound(uuid: string, cue: Cue, at?: Point): void {
    this.stage.playSound(uuid, cue, at && this.toWorld(at))
  }

  showParticles(uuid: string, puff: Puff, at: Point): void {
    this.stage.showParticles(uuid, puff, this.toWorld(at))
  }

  say(uuid: string, lines: readonly ChatLine[]): void {
    this.stage.say(uuid, lines)
  }

  give(uuid: string, gift: Gift): Promise<boolean> {
    return this.stage.give(uuid, gift)
  }

  isUngivable(uuid: string, gift: Gift): Promise<boolean> {
    return this.stage.isUngivable?.(uuid, gift) ?? Promise.resolve(false)
  }

  dropReceipt(uuid: string, giftId: number): void {
    this.stage.dropReceipt(uuid, giftId)
  }

  private boxesInWorld(boxes: readonly Box[]): Box[] {
    return boxes.map((box) => ({ ...box, from: this.toWorld(box.from), to: this.toWorld(box.to) }))
  }
}
