import type { Dread } from '../../haunting/play/dread.js'
import type { NetworkState, SavedState } from '../../ports/saved-state.js'
import { CLOCK_SLACK_MS } from '../rules/adoption.js'
import { laterOf, replacing, type Stamped } from '../rules/stamped.js'
import type { NetworkClock } from './network-clock.js'

export interface SharedPausePorts {
  readonly saved: SavedState
  readonly dread: Pick<Dread, 'pause'>
  readonly clock: NetworkClock
  readonly onSaveFailed: (error: unknown) => void
}

/** The latest pause or resume, on whichever backend, holds on all. Its value is the pause's end, or 0. */
export class SharedPause {
  private lastSeenMs: number

  /** A pause that this backend already has is kept if it is the longer. */
  constructor(
    private readonly state: NetworkState,
    private readonly ports: SharedPausePorts,
  ) {
    this.lastSeenMs = ports.saved.pausedUntilMs
    const sharedEndMs = Math.max(state.pause?.value ?? 0, ports.clock.nowMs())
    if (this.localEndMs() > sharedEndMs + CLOCK_SLACK_MS) this.record()
    else this.apply()
  }

  /** Whether an admin has paused or resumed here since the last look. */
  notice(): boolean {
    const hasChanged = this.ports.saved.pausedUntilMs !== this.lastSeenMs
    if (hasChanged) this.record()
    return hasChanged
  }

  /** Returns what the store should hold. */
  merge(stored: Stamped<number> | undefined): Stamped<number> | undefined {
    this.state.pause = laterOf(this.state.pause, stored)
    this.apply()
    return this.state.pause
  }

  private record(): void {
    this.lastSeenMs = this.ports.saved.pausedUntilMs
    this.state.pause = replacing(this.state.pause, this.localEndMs(), this.ports.clock.nowMs())
  }

  private apply(): void {
    const { saved, dread, clock, onSaveFailed } = this.ports
    const leftMs = (endMs: number): number => Math.max(0, endMs - clock.nowMs())
    const sharedLeftMs = leftMs(this.state.pause?.value ?? 0)
    if (Math.abs(sharedLeftMs - leftMs(this.localEndMs())) <= CLOCK_SLACK_MS) return
    dread.pause(sharedLeftMs / 1000).catch(onSaveFailed)
    this.lastSeenMs = saved.pausedUntilMs
  }

  private localEndMs(): number {
    const { saved, clock } = this.ports
    if (saved.pausedUntilMs <= 0) return 0
    return Math.max(0, Math.min(saved.pausedUntilMs + clock.offsetMs(), Number.MAX_SAFE_INTEGER))
  }
}
