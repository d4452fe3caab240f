import { messageOf } from '../../../core/errors.js'
import type { Claim, Player } from '../../../dungeon/depths/index.js'
import type { Log } from '../../log.js'
import type { DungeonStage } from '../stage.js'
import type { Simulation } from './simulation.js'
import type { DepthsStore } from './store.js'
import { rewardName } from './words/names.js'

const RETRY_MS = 60_000

export interface RewardPorts {
  readonly simulation: Simulation
  readonly store: DepthsStore
  readonly stage: DungeonStage
  readonly log: Log
}

/**
 * Hands over what players have bought, exactly once. The payment is on disk before the item is given, and the server
 * keeps a receipt with the item until the claim is gone from the disk too.
 */
export class Rewards {
  /** For those being served, and those who could not be. */
  private readonly notBeforeMs = new Map<string, number>()

  constructor(private readonly ports: RewardPorts) {}

  async deliverTo(player: Player): Promise<void> {
    const { simulation, log } = this.ports
    if (player.claims.length === 0 || simulation.nowMs() < (this.notBeforeMs.get(player.id) ?? 0)) return
    this.notBeforeMs.set(player.id, Infinity)
    try {
      for (const claim of [...player.claims]) await this.deliver(player, claim)
    } catch (error) {
      log.warn({ player: player.name, cause: messageOf(error) }, 'A reward waits until the Depths can be saved')
    }
    if (player.claims.length > 0) this.notBeforeMs.set(player.id, simulation.nowMs() + RETRY_MS)
    else this.notBeforeMs.delete(player.id)
  }

  private async deliver({ id: uuid, name }: Player, claim: Claim): Promise<void> {
    const { simulation, store, stage, log } = this.ports
    await store.save()
    if (!(await stage.give(uuid, claim))) {
      log.warn(
        { player: name, item: claim.item },
        'A reward was not given, and is kept. If they were online throughout, check that the item exists',
      )
      return
    }
    simulation.befall(uuid, { type: 'delivered', claimId: claim.id })
    stage.say(uuid, [{ text: `From the Depths: ${rewardName(claim)}.` }])
    await store.save()
    stage.dropReceipt(uuid, claim.id)
  }
}
