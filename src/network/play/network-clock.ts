import { CLOCK_SLACK_MS } from '../rules/adoption.js'

export interface Clocks {
  readonly nowMs: () => number
  readonly steadyMs: () => number
}

/** The store's clock, as near as this backend can tell. It runs on steady time, so setting the machine's clock leaves it alone. */
export class NetworkClock {
  private startMs: number

  constructor(
    private readonly clocks: Clocks,
    savedOffsetMs: number,
  ) {
    this.startMs = clocks.nowMs() + savedOffsetMs - clocks.steadyMs()
  }

  nowMs(): number {
    return Math.round(this.startMs + this.clocks.steadyMs())
  }

  /** How far it is ahead of the machine's. */
  offsetMs(): number {
    return this.nowMs() - Math.round(this.clocks.nowMs())
  }

  /** The store read its clock at some time since `askedMs`, so a slow answer moves this one only if it proves it wrong. */
  follow(storeMs: number, askedMs: number): void {
    const latest = storeMs - askedMs
    const earliest = storeMs - this.clocks.steadyMs()
    const slackMs = CLOCK_SLACK_MS / 10
    if (this.startMs < earliest - slackMs || this.startMs > latest + slackMs) this.startMs = (earliest + latest) / 2
  }
}
