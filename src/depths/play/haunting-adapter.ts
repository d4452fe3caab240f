import { footing, type Cell, type Point } from '../../core/space.js'
import { HUB, HUB_REACH, isInHub } from '../rules/index.js'
import type { Terrain } from '../../haunting/rules/terrain.js'
import type { EventBus } from '../../ports/bus.js'
import type { DepthsSpot, Player } from '../../ports/events.js'
import type { Delver, DragOrder, HauntedDepths } from '../../ports/haunted-depths.js'
import type { PlayerSenses } from '../../ports/player-senses.js'
import type { Dungeons } from '../../travel/dungeons.js'
import type { Gateway } from '../../ports/gateway.js'
import { VAULT_PLATES } from './building/furnishings.js'
import type { Depths } from './depths.js'
import { EDGE, isOnLevel, pointAt, spotAt, TILE_BLOCKS } from './layout.js'
import type { Rescues } from './rescue/rescues.js'
import { wakingSpot } from './waking.js'

/** From the hub's middle to its walls and doorways. */
const HUB_BLOCKS = HUB_REACH * TILE_BLOCKS + EDGE
/** Whoever is within this many blocks of a catch is taken for a friend. */
const WITNESS_BLOCKS = 48

export interface HauntingAdapterPorts {
  readonly depths: Depths
  readonly travel: Pick<Dungeons, 'entryRules' | 'quitEncounters' | 'refusalFor' | 'dungeonOf'>
  readonly gateway: Pick<Gateway, 'isTethered'>
  readonly bus: EventBus
  readonly senses?: Pick<PlayerSenses, 'playersNear'> | undefined
  readonly rescues: Pick<Rescues, 'call'>
}

/** Lets Dread into the Depths, and takes its catch there. */
export class HauntingAdapter implements HauntedDepths {
  constructor(private readonly ports: HauntingAdapterPorts) {}

  delverOf(uuid: string): Delver | undefined {
    const visit = this.ports.depths.visitOf(uuid)
    if (!visit || visit.isInTransit) return undefined
    const { player } = visit
    return { level: player.level, isInHub: isInHub(player), deeds: player.seq }
  }

  partingOf(uuid: string): ReturnType<HauntedDepths['partingOf']> {
    const player = this.ports.depths.visitOf(uuid)?.player
    if (!player) return 'left'
    if (player.health === 0) return 'dead'
    return isInHub(player) ? 'in-hub' : 'escaped'
  }

  confine(terrain: Terrain, level: number): Terrain {
    const middle = this.ports.depths.placement.stage.toWorld(pointAt({ level, ...HUB }))
    const isBarred = (cell: Cell): boolean => {
      const feet = footing(cell)
      return !isOnLevel(feet, level) || Math.max(Math.abs(feet.x - middle.x), Math.abs(feet.z - middle.z)) <= HUB_BLOCKS
    }
    return {
      blockAt(cell) {
        const seen = terrain.blockAt(cell)
        // A player can stand in a vault door's plates, and would be out of reach there.
        const block = seen?.name === VAULT_PLATES ? { ...seen, kind: 'clear' as const } : seen
        return block?.kind === 'clear' && isBarred(cell) ? { ...block, kind: 'obstacle' } : block
      },
    }
  }

  spotAt(point: Point, level: number): DepthsSpot {
    return spotAt(this.ports.depths.placement.stage.fromWorld(point), level)
  }

  revealHunt(uuid: string): void {
    this.ports.depths.fleeing.beginHunt(uuid)
  }

  slay(uuid: string): void {
    this.ports.depths.simulation.befall(uuid, { type: 'slay', cause: 'haunting' })
  }

  drag(victim: Player, order: DragOrder): Promise<boolean> {
    const { entryRules, quitEncounters } = this.ports.travel
    const { uuid } = victim
    return quitEncounters.watchDrag(uuid, () => entryRules.compel(uuid, 'depths', () => this.takeUnder(victim, order)))
  }

  private async takeUnder(victim: Player, { steps, roll, confirm }: DragOrder): Promise<boolean> {
    const { depths, travel, gateway, bus, senses, rescues } = this.ports
    const { uuid } = victim
    const known = depths.simulation.player(uuid)
    // The dead can only wait at their altar.
    if (known?.health === 0 || travel.refusalFor(uuid) || travel.dungeonOf(uuid)) return false
    const spot = wakingSpot(depths.simulation.world, known ?? { level: 1, ...HUB }, steps, roll)
    if (!spot) return false
    const [isTethered, witnesses = []] = await Promise.all([
      gateway.isTethered(uuid),
      senses?.playersNear(uuid, WITNESS_BLOCKS),
    ])
    if (isTethered) return false
    // Building takes a moment, which is enough to mount a horse.
    const isWanted = async (): Promise<boolean> => !(await gateway.isTethered(uuid)) && confirm()
    const refusal = await depths.admit(uuid, spot, isWanted, 'dragged')
    if (refusal !== undefined) return false
    bus.emit('dragged', { player: victim, spot })
    rescues.call(victim, spot, witnesses)
    return true
  }
}
