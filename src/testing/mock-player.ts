import { createHash } from 'node:crypto'
import { cellOf, direction, OVERWORLD, shifted, yawTowards, type Place, type Point, type Pose } from '../core/space.js'
import type { GameMode } from '../haunting/rules/eligibility.js'
import type { Cue } from '../haunting/rules/fake-outs.js'
import type { Player, PlayerCondition } from '../ports/events.js'
import type { Darkness } from '../ports/game-server.js'
import { encodeChoice, type Choice } from '../ports/choices.js'
import type { Notice } from '../ports/notices.js'
import type { Prompt } from '../ports/restraints.js'
import type { MockLink } from './mock-link.js'
import { FLOOR_Y } from './mock-world.js'

export type PlayerOptions = Partial<Pose> & { readonly gameMode?: GameMode }

export interface HeardSound extends Cue, Place {
  readonly tick: number
}

const FULL_HEALTH = 20

/** Someone on a `MockServer`. They start in the middle of the block at 0, 0, facing south, which is towards +z. */
export class MockPlayer {
  readonly uuid: string
  readonly heard: HeardSound[] = []
  readonly darkness: Darkness[] = []
  /** Everything that the plugin has told them, in order. */
  readonly notices: Notice[] = []
  /** Every line that has been shown over their hotbar. */
  readonly prompts: Prompt[] = []
  pose: Pose = { dimension: OVERWORLD, position: { x: 0.5, y: FLOOR_Y, z: 0.5 }, yaw: 0, pitch: 0 }
  /** In points, two to a heart. */
  health = FULL_HEALTH
  /** Staff in vanish. As on a real server, the plugin learns of a change only when it next asks about them. */
  isVanished = false
  isSneaking = false
  isFalling = false
  /** Gliding counts. */
  isFlying = false
  isAsleep = false
  /** Where they would respawn. `sleep` sets it too. */
  bed: Place | undefined = undefined
  wokeTick = -Infinity
  foughtTick = -Infinity
  shieldEndTick = -Infinity
  numbEndTick = -Infinity
  private isKnownVanished = false
  private hasExemptTag = false
  private mode: GameMode = 'survival'
  private online = false
  private unreportedBlocks = 0

  constructor(
    readonly name: string,
    private readonly link: MockLink,
    private readonly onComingOrGoing?: () => void,
  ) {
    this.uuid = offlineUuid(name)
  }

  get player(): Player {
    return { uuid: this.uuid, name: this.name }
  }

  get isOnline(): boolean {
    return this.online
  }

  /** While Dread holds them down, nothing harms them. */
  get isShielded(): boolean {
    return this.link.gameTime < this.shieldEndTick
  }

  /** On a real server they could not walk. The mock lets a test move them anyway, as a pearl would. */
  get isNumb(): boolean {
    return this.link.gameTime < this.numbEndTick
  }

  get condition(): PlayerCondition {
    return {
      player: this.player,
      gameMode: this.mode,
      alive: this.health > 0,
      ...(this.isKnownVanished && { vanished: true }),
      ...(this.hasExemptTag && { hasExemptTag: true }),
    }
  }

  /** Comes back as they left, apart from what the options say. */
  join({ gameMode = this.mode, ...pose }: PlayerOptions = {}): void {
    if (this.online) throw new Error(`${this.name} is already online.`)
    this.teleport(pose)
    this.mode = gameMode
    this.online = true
    this.onComingOrGoing?.()
    this.announce()
  }

  /** Tells the bot that they are here, and of any blocks that they mined while it was away. */
  announce(): void {
    this.isKnownVanished = false
    this.link.emit('playerJoin', this.condition)
    this.mine(0)
  }

  leave(): void {
    if (!this.online) return
    this.online = false
    this.onComingOrGoing?.()
    this.link.emit('playerLeave', { player: this.player })
  }

  /** Adds to their score. No block of the world is changed. */
  mine(count = 1): void {
    if (!this.online) throw new Error(`${this.name} cannot mine while offline.`)
    const owed = this.unreportedBlocks + count
    this.unreportedBlocks = this.link.isConnected ? 0 : owed
    if (owed > 0) this.link.emit('blockBreak', { player: this.player, count: owed })
  }

  /** Clicks a button, or with a number types `/trigger dread set`. The answer is in `notices` once the clock settles. */
  choose(choice: Choice | number): void {
    if (!this.online) throw new Error(`${this.name} cannot choose while offline.`)
    const value = typeof choice === 'number' ? choice : encodeChoice(choice)
    this.link.emit('menuChoice', { player: this.player, value })
  }

  /** As `/tag NAME add dread.exempt` does, or `remove`. */
  setExemptTag(isOn: boolean): void {
    this.hasExemptTag = isOn
    if (this.online) this.link.emit('playerChange', this.condition)
  }

  teleport(pose: Partial<Pose>): void {
    this.pose = { ...this.pose, ...pose }
  }

  moveBy(x: number, y: number, z: number): void {
    this.teleport({ position: shifted(this.pose.position, x, y, z) })
  }

  /** Goes the way that they face, whatever is in it. */
  walk(blocks: number): void {
    const { x, z } = direction(this.pose.yaw)
    this.moveBy(x * blocks, 0, z * blocks)
  }

  look(yaw: number, pitch = 0): void {
    this.teleport({ yaw, pitch })
  }

  /** Turns a level gaze on a point. */
  face(point: Point): void {
    this.look(yawTowards(this.pose.position, point))
  }

  turnRound(): void {
    this.look((this.pose.yaw + 180) % 360)
  }

  /** Lies down where they are, which becomes their bed. The time of day does not change. */
  sleep(): void {
    this.bed = { dimension: this.pose.dimension, position: cellOf(this.pose.position) }
    this.isAsleep = true
  }

  wake(): void {
    if (this.isAsleep) this.wokeTick = this.link.gameTime
    this.isAsleep = false
  }

  /** Trades a blow with something, so that they are fighting for the next few seconds. Their health stays as it is. */
  fight(): void {
    this.foughtTick = this.link.gameTime
  }

  setGameMode(gameMode: GameMode): void {
    this.mode = gameMode
    this.reportChange()
  }

  die(): void {
    this.health = 0
    this.reportChange()
  }

  respawn(): void {
    this.health = FULL_HEALTH
    this.reportChange()
  }

  /** Tells the bot what it would find if it asked about them now. */
  answerCheck(): void {
    if (this.isKnownVanished === this.isVanished) return
    this.isKnownVanished = this.isVanished
    this.reportChange()
  }

  private reportChange(): void {
    if (this.online) this.link.emit('playerChange', this.condition)
  }
}

/** The UUID that an offline-mode server gives to a name. */
function offlineUuid(name: string): string {
  const bytes = createHash('md5').update(`OfflinePlayer:${name}`).digest()
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x30, 6)
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8)
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}
