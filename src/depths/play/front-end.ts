import type { Point } from '../../core/space.js'
import type { Dungeon, EntryRefusal, LeaveReason, Travel } from '../../ports/dungeon.js'
import type { Action, Touch } from '../../ports/dungeon-stage.js'
import type { Player } from '../../ports/events.js'
import type { RealClock } from '../../ports/real-clock.js'
import type { Depths } from './depths.js'
import type { Lair } from './lair/lair.js'
import { GO_IN, MOUTH_KEY } from './lair/mouth.js'
import { FOLLOW, type Rescues } from './rescue/rescues.js'

export interface FrontEndPorts {
  readonly depths: Depths
  readonly rescues: Rescues
  readonly lair: Lair
  readonly travel: Travel
  readonly clock: RealClock
}

/** The Depths as travel sees them. It passes what a player does to the maze, the lair or the rescue that they are on. */
export class DepthsFrontEnd implements Dungeon {
  readonly id = 'depths'
  readonly tellsWayHome = true
  private readonly stopTicking: () => void

  constructor(private readonly ports: FrontEndPorts) {
    this.stopTicking = ports.clock.everyBeat((nowMs) => {
      ports.rescues.tick(nowMs)
      ports.lair.tick(nowMs)
    })
  }

  stop(): void {
    this.stopTicking()
    this.ports.depths.stop()
  }

  invite(player: Player): Promise<EntryRefusal | undefined> {
    const { depths, lair } = this.ports
    if (!lair.has(player.uuid)) return depths.invite(player)
    lair.refuse(player.uuid, 'busy')
    return Promise.resolve(undefined)
  }

  entered(player: Player): void {
    const { depths, rescues } = this.ports
    if (!rescues.receive(player)) depths.entered(player)
  }

  disconnected(player: Player): void {
    const { depths, lair } = this.ports
    if (lair.has(player.uuid)) void lair.disconnected(player)
    else depths.disconnected(player)
  }

  /** A rescuer has no pack to take to a vault. */
  isFighting(uuid: string): boolean {
    const { depths, rescues, lair } = this.ports
    return lair.has(uuid) || rescues.isRescuing(uuid) || depths.isFighting(uuid)
  }

  resumed(player: Player, position: Point): void {
    const { depths, rescues, travel } = this.ports
    if (rescues.isRescuing(player.uuid)) void travel.sendHome(player.uuid, 'interrupted')
    else depths.resumed(player, position)
  }

  left(player: Player, reason: LeaveReason): void {
    const { depths, rescues, lair } = this.ports
    if (lair.has(player.uuid)) lair.left(player, reason)
    else if (rescues.isRescuing(player.uuid)) rescues.release(player)
    else depths.left(player, reason)
  }

  moved(player: Player, position: Point): void {
    const { depths, lair } = this.ports
    if (lair.has(player.uuid)) lair.moved(player, position)
    else depths.moved(player, position)
  }

  touched(player: Player, touch: Touch): void {
    const { depths, lair } = this.ports
    if (touch.key === MOUTH_KEY) lair.offer(player)
    else depths.touched(player, touch)
  }

  chose(player: Player, action: Action): void {
    const { depths, rescues, lair } = this.ports
    if (action.code === FOLLOW) void rescues.answer(player, action.argument)
    else if (lair.has(player.uuid)) lair.refuse(player.uuid, 'busy')
    else if (action.code === GO_IN) void lair.admit(player)
    else depths.chose(player, action)
  }
}
