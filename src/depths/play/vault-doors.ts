import { isSameTile } from '../../grid/grid.js'
import { mazeOf } from '../rules/index.js'
import type { Depths } from './depths.js'
import { prizeLines } from './words/prizes.js'
import type { Languages } from '../../messages/languages/languages.js'
import type { EntryRefusal, Travel } from '../../ports/dungeon.js'
import type { ChatLine } from '../../ports/dungeon-stage.js'
import type { Doors, Doorway } from '../../ports/vault-doors.js'

/** After these the player need not be sent home: they are back, will resume in the vault, or are being moved. */
const HARMLESS = new Set<EntryRefusal | undefined>([undefined, 'offline', 'travelling'])

/** The Depths' side of a vault door. All that it knows is in the player's record there, and is saved with their pack. */
export class VaultDoors implements Doors {
  private readonly returning = new Set<string>()

  constructor(
    private readonly depths: Depths,
    private readonly travel: Travel,
    private readonly languages: Languages,
  ) {}

  of(uuid: string): Doorway | undefined {
    const { simulation } = this.depths
    const errand = simulation.player(uuid)?.errand
    if (!errand) return undefined
    const hardness = mazeOf(simulation.world).vaultDoorAt(errand.door)?.hardness ?? 0
    return { spot: { ...errand.door }, hardness, isSolved: errand.isSolved }
  }

  isWaitingAt(uuid: string): boolean {
    const view = this.depths.visitOf(uuid)?.view()
    const spot = this.of(uuid)?.spot
    if (!view || view.inCombat || view.level !== spot?.level) return false
    return view.vaultDoors.some((door) => door.inReach && isSameTile(door, spot))
  }

  pay(uuid: string): ChatLine[] {
    const { simulation } = this.depths
    const prize = simulation.eventsOf(uuid, { type: 'vaultSolved' }).find((event) => event.type === 'prizeWon')
    void this.depths.save()
    return prizeLines(this.languages.translatorFor(uuid), simulation.context().content, prize)
  }

  async leadBack(uuid: string): Promise<void> {
    if (this.returning.has(uuid)) return
    this.returning.add(uuid)
    try {
      // Until the prize is on disk, a crash must find them in the vault, where it can be won again.
      await this.depths.save()
      let refusal = await this.admit(uuid)
      // A server that has crashed meanwhile has lost the floor, and a second try builds it.
      if (refusal === 'no-floor') refusal = await this.admit(uuid)
      if (!HARMLESS.has(refusal) && this.isInVault(uuid)) await this.travel.sendHome(uuid, 'interrupted')
    } finally {
      this.returning.delete(uuid)
    }
  }

  forget(uuid: string): void {
    if (!this.of(uuid)) return
    this.depths.simulation.befall(uuid, { type: 'errandEnded' })
    void this.depths.save()
  }

  /** They go back to the door, or to their hub if they were killed just as they went through it. */
  private async admit(uuid: string): Promise<EntryRefusal | undefined> {
    const player = this.depths.simulation.player(uuid)
    if (!player) return 'transfer-failed'
    const { level, x, y } = (player.health > 0 && player.errand?.door) || player
    return this.depths.admit(uuid, { level, x, y }, () => Promise.resolve(this.isInVault(uuid)))
  }

  private isInVault(uuid: string): boolean {
    return this.travel.dungeonOf(uuid) === 'vaults'
  }
}
