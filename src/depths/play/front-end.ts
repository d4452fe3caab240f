import type { Point } from '../../core/space.js'
import type { Dungeon, EntryRefusal, LeaveReason, Travel } from '../../ports/dungeon.js'
import type { Action, Touch } from '../../ports/dungeon-stage.js'
import type { Player } from '../../ports/events.js'
import type { RealClock } from '../../ports/real-clock.js'
import type { Depths } from './depths.js'
import { FOLLOW, type Rescues } from './rescue/rescues.js'

export interface FrontEndPorts {
  readonly depths: Depths
  readonly rescues: Rescues
  readonly travel: Travel
  readonly clock: RealClock
}

/** The Depths as travel sees them. It passes what a player does to the maze, or to the rescue that they are on. */
export class DepthsFrontEnd implements Dungeon {
  readonly id = 'depths'
  readonly tellsWayHome = true
  private readonly stopTicking: () => void

  constructor(private readonly ports: FrontEndPorts) {
    this.stopTicking = ports.clock.everyBeat((nowMs) => ports.rescues.tick(nowMs))
  }

  stop(): void {
    this.stopTicking()
    this.ports.depths.stop()
  }

  invite(player: Player): Promise<EntryRefusal | undefined> {
    return this.ports.depths.invite(player)
  }

  entered(player: Player): void {
    const { depths, rescues } = this.ports
    if (!rescues.receive(player)) depths.entered(player)
  }

  disconnected(player: Player): void {
    this.ports.depths.disconnected(player)
  }

  /** A rescuer has no pack to take to a vault. */
  isFighting(uuid: string): boolean {
    const { depths, rescues } = this.ports
    return rescues.isRescuing(uuid) || depths.isFighting(uuid)
  }

  resumed(player: Player, position: Point): void {
    const { depths, rescues, travel } = this.ports
    if (rescues.isRescuing(player.uuid)) void travel.sendHome(player.uuid, 'interrupted')
    else depths.resumed(player, position)
  }

  left(player: Player, reason: LeaveReason): void {
    const { depths, rescues } = this.ports
    if (rescues.isRescuing(player.uuid)) rescues.release(player)
    else depths.left(player, reason)
  }

  moved(player: Player, position: Point): void {
    this.ports.depths.moved(player, position)
  }

  touched(player: Player, touch: Touch): void {
    this.ports.depths.touched(player, touch)
  }

  chose(player: Player, action: Action): void {
    const { depths, rescues } = this.ports
    if (action.code === FOLLOW) void rescues.answer(player, action.argument)
    else depths.chose(player, action)
  }
}
