/** Lets a few things happen at once, and after that one in each period. */
export class Allowance {
  private spentUntilMs = 0

  constructor(
    private readonly atOnce: number,
    private readonly periodMs: number,
  ) {}

  /** False, with nothing taken, if it is used up. */
  take(nowMs: number, share = 1): boolean {
    if (this.spentUntilMs - nowMs > (this.atOnce - 1) * this.periodMs) return false
    this.spentUntilMs = Math.max(this.spentUntilMs, nowMs) + share * this.periodMs
    return true
  }
}
