import { listen } from '../ports/bus.js'
import type { Player } from '../ports/events.js'
import type { DashboardPorts } from './ports.js'

/** Tells those whom Dread has lost sight of from those who have left. The bus has `playerLeave` for both. */
export class LostPlayers {
  readonly stop: () => void
  private readonly lost = new Map<string, { readonly player: Player; readonly atMs: number; isUnknown: boolean }>()

  constructor(private readonly ports: Pick<DashboardPorts, 'bus' | 'connection' | 'nowMs'>) {
    this.stop = listen(ports.bus, {
      playerJoin: ({ player }) => void this.lost.delete(player.uuid),
      // The connection's state changes just after everyone is said to have left.
      playerLeave: ({ player }) =>
        queueMicrotask(() => {
          if (!this.isWorking()) this.lost.set(player.uuid, { player, atMs: ports.nowMs(), isUnknown: true })
        }),
    })
  }

  /** Those who may or may not be online. Once Dread works again, whoever it has not found is known to be offline. */
  unknown(): Player[] {
    this.settle()
    return [...this.lost.values()].filter(({ isUnknown }) => isUnknown).map(({ player }) => player)
  }

  /** When Dread lost them, unless they have come back. After a restart of the server they come long after Dread. */
  lostAtMs(uuid: string): number | undefined {
    return this.lost.get(uuid)?.atMs
  }

  forgetBefore(atMs: number): void {
    this.settle()
    for (const [uuid, each] of this.lost) if (!each.isUnknown && each.atMs < atMs) this.lost.delete(uuid)
  }

  private settle(): void {
    if (this.isWorking()) for (const each of this.lost.values()) each.isUnknown = false
  }

  private isWorking(): boolean {
    return this.ports.connection().state === 'working'
  }
}
