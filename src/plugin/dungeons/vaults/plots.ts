import type { Cell, Point } from '../../../core/space.js'
import { VAULTS_BOTTOM_Y } from '../dimension.js'

export const MAX_PLOTS = 64
const PLOTS_A_ROW = 8
/** Twice the longest view distance. */
const PITCH_BLOCKS = 1024
/** Far from the Depths' hubs, and one past a chunk's edge, so that the outer wall starts on it. */
const FIRST_BLOCK = 200_001

/** Who has which plot. None of it is saved, because a vault is built afresh on resuming. */
export class Plots {
  private readonly byPlayer = new Map<string, number>()
  /** Where lodgers with no game going were last known to stand. */
  private readonly leftIn = new Map<string, number>()

  /** `lodgers` are all who stand in a plot, those who have logged out or have yet to get home included. */
  constructor(
    readonly count: number,
    private readonly lodgers: () => readonly string[],
  ) {}

  /** The plot's corner, or undefined if all are in use. One that a lodger will come back to is the last resort. */
  claim(uuid: string): Cell | undefined {
    const lodgers = new Set(this.lodgers())
    for (const each of this.leftIn.keys()) if (!lodgers.has(each)) this.leftIn.delete(each)
    const inUse = new Set(this.byPlayer.values())
    const kept = new Set([...lodgers].filter((each) => each !== uuid).map((each) => this.plotOf(each)))
    const first = this.plotOf(uuid)
    const inOrder = Array.from({ length: this.count }, (_, index) => (first + index) % this.count)
    const free = inOrder.filter((each) => !inUse.has(each))
    const plot = this.byPlayer.get(uuid) ?? free.find((each) => !kept.has(each)) ?? free[0]
    if (plot === undefined) return undefined
    this.byPlayer.set(uuid, plot)
    return {
      x: FIRST_BLOCK + (plot % PLOTS_A_ROW) * PITCH_BLOCKS,
      y: VAULTS_BOTTOM_Y + 1,
      z: FIRST_BLOCK + Math.floor(plot / PLOTS_A_ROW) * PITCH_BLOCKS,
    }
  }

  release(uuid: string): void {
    this.leftIn.set(uuid, this.plotOf(uuid))
    this.byPlayer.delete(uuid)
  }

  noteStanding(uuid: string, { x, z }: Point): void {
    const nearest = (blocks: number): number => Math.round((blocks - FIRST_BLOCK) / PITCH_BLOCKS)
    const [column, row] = [nearest(x), nearest(z)]
    const plot = row * PLOTS_A_ROW + column
    if (column >= 0 && column < PLOTS_A_ROW && row >= 0 && plot < this.count) this.leftIn.set(uuid, plot)
  }

  /** Each player has a favourite, which is also the best guess at where an earlier run of the plugin left them. */
  private plotOf(uuid: string): number {
    return this.byPlayer.get(uuid) ?? this.leftIn.get(uuid) ?? parseInt(uuid.slice(-6), 16) % this.count
  }
}
