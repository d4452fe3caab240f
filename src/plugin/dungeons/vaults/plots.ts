import type { Cell } from '../../../core/space.js'
import { VAULTS_BOTTOM_Y } from '../dimension.js'

export const MAX_PLOTS = 64
const PLOTS_A_ROW = 8
/** Twice the longest view distance. */
const PITCH_BLOCKS = 1024
/** Far from the Depths' hubs, and one past a chunk's edge, so that the outer wall starts on it. */
const FIRST_BLOCK = 200_001

/** Who has which plot. Nothing of this needs to outlive the plugin, because a vault is built afresh on resuming. */
export class Plots {
  private readonly byPlayer = new Map<string, number>()

  constructor(readonly count: number) {}

  /**
   * The plot's corner, or undefined if all are taken. Each player has a favourite, so someone who logs out in a vault
   * seldom comes back to find another's built round them.
   */
  claim(uuid: string): Cell | undefined {
    const taken = new Set(this.byPlayer.values())
    const favourite = parseInt(uuid.slice(-6), 16)
    const inOrder = Array.from({ length: this.count }, (_, index) => (favourite + index) % this.count)
    const plot = this.byPlayer.get(uuid) ?? inOrder.find((each) => !taken.has(each))
    if (plot === undefined) return undefined
    this.byPlayer.set(uuid, plot)
    return {
      x: FIRST_BLOCK + (plot % PLOTS_A_ROW) * PITCH_BLOCKS,
      y: VAULTS_BOTTOM_Y + 1,
      z: FIRST_BLOCK + Math.floor(plot / PLOTS_A_ROW) * PITCH_BLOCKS,
    }
  }

  release(uuid: string): void {
    this.byPlayer.delete(uuid)
  }
}
