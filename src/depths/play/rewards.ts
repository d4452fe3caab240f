import { Cadence } from '../../core/cadence.js'
import { messageOf } from '../../core/errors.js'
import type { Claim, DepthsPlayer } from '../rules/index.js'
import type { DepthsPorts } from './ports.js'
import { pricePaidFor } from './refunds.js'
import type { DepthsSimulation } from './simulation.js'
import { rewardName } from './words/names.js'

const CHECK_MS = 1000
const RETRY_MS = 60_000

export interface RewardPorts extends Pick<DepthsPorts, 'store' | 'stage' | 'log' | 'languages' | 'server' | 'memory'> {
  readonly simulation: DepthsSimulation
}

/**
 * Hands over what players have bought, exactly once. The payment is on disk before the item is given, and the server
 * keeps a receipt with the item until the claim is gone from the disk too. What the server can never give
 * is refunded.
 */
export class Rewards {
  /** When each player may next be tried. It is Infinity while a delivery to them is under way. */
  private readonly notBeforeMs = new Map<string, number>()
  private readonly checks = new Cadence()

  constructor(private readonly ports: RewardPorts) {}

  /** Delivers to every buyer who is alive and at home. */
  tick(nowMs: number): void {
    if (!this.checks.isDue(nowMs, CHECK_MS)) return
    const { server, memory, simulation } = this.ports
    for (const { player, alive } of server.players()) {
      const buyer = alive && !memory.travellers.has(player.uuid) && simulation.player(player.uuid)
      if (buyer) void this.deliverTo(buyer)
    }
  }

  private async deliverTo(player: DepthsPlayer): Promise<void> {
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

  private async deliver(player: DepthsPlayer, claim: Claim): Promise<void> {
    const { simulation, store, stage } = this.ports
    const uuid = player.id
    await store.save()
    if (!(await stage.give(uuid, claim))) return this.refundOrKeep(player, claim)
    simulation.befall(uuid, { type: 'delivered', claimId: claim.id })
    const t = this.ports.languages.translatorFor(uuid)
    stage.say(uuid, [{ text: t('depths.reward.delivered', { reward: rewardName(t, claim) }) }])
    await store.save()
    stage.dropReceipt(uuid, claim.id)
  }

  /** The claim and the bank are in one record, so no save can hold the refund and the claim together. */
  private async refundOrKeep({ id: uuid, name }: DepthsPlayer, claim: Claim): Promise<void> {
    const { simulation, store, stage, log } = this.ports
    const about = { player: name, item: claim.item, count: claim.count }
    if (!(await stage.isUngivable?.(uuid, claim))) {
      log.warn(about, 'A reward was not given, and will be tried again')
      return
    }
    const price = pricePaidFor(claim, simulation.context().content.loot.rewards)
    if (price === undefined) {
      log.warn(
        about,
        'A reward is no item on this server. To refund it, list it in loot.json with its price, and reload',
      )
      return
    }
    simulation.befall(uuid, { type: 'refunded', claimId: claim.id, price })
    log.warn({ ...about, price }, 'A reward is no item on this server, and was refunded. Correct it in loot.json')
    const t = this.ports.languages.translatorFor(uuid)
    const text = t('depths.reward.refunded', { reward: rewardName(t, claim), price })
    stage.say(uuid, [{ tone: 'warning', text }])
    await store.save()
  }
}
