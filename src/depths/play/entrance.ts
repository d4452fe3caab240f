import type { EntryRefusal, Travel } from '../../ports/dungeon.js'
import { HUB, type MazeSpot } from '../rules/index.js'
import type { MazeBuilder } from './building/maze-builder.js'
import { pointAt } from './layout.js'
import type { Placement } from './placement.js'
import type { Arrival } from './words/briefing.js'

/** Where a player who is on their way in will stand, and how they come. */
export interface Entry {
  readonly spot: MazeSpot
  readonly arrival: Arrival
}

/** Takes players in, once there is a floor for them to stand on. */
export class Entrance {
  private readonly entries = new Map<string, Entry>()

  constructor(
    private readonly placement: Placement,
    private readonly builder: MazeBuilder,
    private readonly travel: Travel,
  ) {}

  /** Undefined unless they are on their way in. */
  entryOf(uuid: string): Entry | undefined {
    return this.entries.get(uuid)
  }

  /** For a spot past the world border they go to the hub of its level. */
  async admit(uuid: string, wanted: Entry, isWanted?: () => Promise<boolean>): Promise<EntryRefusal | undefined> {
    const { entries, placement, builder, travel } = this
    if (entries.has(uuid)) return 'travelling'
    entries.set(uuid, wanted)
    try {
      await placement.watch.refresh()
      if (placement.watch.isTooSmall) return 'border-too-small'
      const spot = placement.holds(wanted.spot) ? wanted.spot : { level: wanted.spot.level, ...HUB }
      entries.set(uuid, { ...wanted, spot })
      if (!(await builder.prepare(spot))) return 'no-floor'
      const position = placement.stage.toWorld(pointAt(spot))
      const refusal = await travel.enter(uuid, 'depths', { position }, isWanted)
      if (refusal === 'no-floor') builder.forget()
      return refusal
    } finally {
      entries.delete(uuid)
    }
  }
}
