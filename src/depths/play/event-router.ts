import type { DepthsEvent, DepthsPlayer, PlayerEvent } from '../rules/index.js'
import type { Announcer } from './announcer.js'
import type { MazeBuilder } from './building/maze-builder.js'
import { publishEvent } from './bus-events.js'
import type { Entrance } from './entrance.js'
import type { Fleeing } from './fleeing.js'
import { pointAt } from './layout.js'
import type { DepthsPorts } from './ports.js'
import type { DepthsSimulation } from './simulation.js'
import { DepthsVisit } from './visit.js'

export interface EventRouterPorts extends DepthsPorts {
  readonly simulation: DepthsSimulation
  readonly builder: MazeBuilder
  readonly entrance: Entrance
  readonly announcer: Announcer
  readonly fleeing: Fleeing
  readonly visits: Map<string, DepthsVisit>
  readonly onVaultDoorOpened: (uuid: string) => void
}

/** Carries out the rules' events: it begins and ends visits, moves players, and then tells them and the bus. */
export class EventRouter {
  constructor(private readonly ports: EventRouterPorts) {}

  route(events: readonly DepthsEvent[]): void {
    const { announcer, fleeing, bus } = this.ports
    // Players are moved first, so that they hear the sounds of these events where they land.
    this.forPlayers(events, (event, player) => this.movePlayer(event, player))
    for (const event of events) announcer.announce(event)
    for (const event of events) fleeing.follow(event)
    this.forPlayers(events, (event, player) => {
      // Nothing that a rescuer does counts towards a record or an admin's reward.
      if (!player.beforeRescue) publishEvent(bus, event, player.name)
    })
  }

  private forPlayers(events: readonly DepthsEvent[], handle: (event: PlayerEvent, player: DepthsPlayer) => void): void {
    for (const event of events) {
      const player = 'playerId' in event && this.ports.simulation.player(event.playerId)
      if (player) handle(event, player)
    }
  }

  private movePlayer(event: PlayerEvent, player: DepthsPlayer): void {
    const { visits, travel, onVaultDoorOpened } = this.ports
    if (event.type === 'entered') this.beginVisit(player, event.firstVisit)
    else if (event.type === 'transported') visits.get(player.id)?.place()
    else if (event.type === 'vaultDoorOpened') onVaultDoorOpened(player.id)
    else if (event.type === 'left') {
      visits.get(player.id)?.end()
      visits.delete(player.id)
      if (event.how === 'leave') void travel.sendHome(player.id, 'finished')
    }
  }

  private beginVisit(player: DepthsPlayer, isFirstVisit: boolean): void {
    const { visits, memory, entrance, announcer } = this.ports
    const isGentle = (uuid: string): boolean => memory.profiles.get(uuid)?.gentle ?? false
    const visit = new DepthsVisit({ ...this.ports, isGentle }, player, pointAt(player))
    visits.set(player.id, visit)
    announcer.greet(visit, entrance.entryOf(player.id)?.arrival ?? 'returned', isFirstVisit)
  }
}
