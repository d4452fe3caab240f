import type { Command } from '../commands/syntax.js'

/** A scare's commands all go before any routine one. Within a lane, commands keep their order. */
export type Lane = 'scare' | 'routine'

export interface Outgoing {
  readonly command: Command
  /** Called just before it is written, or with false if it never will be. */
  readonly onLeave?: (isSent: boolean) => void
}

export const MAX_QUEUED_IN_A_LANE = 2000
const WINDOW_MS = 1000

/** The one way out to the server. No second ever holds more commands than the limit. */
export class CommandQueue {
  private readonly lanes: Record<Lane, Outgoing[]> = { scare: [], routine: [] }
  private readonly sentAtMs: number[] = []
  private timer: NodeJS.Timeout | undefined
  private isOpen = false

  constructor(
    private readonly write: (command: Command) => void,
    private readonly perSecond: number,
  ) {}

  get length(): number {
    return this.lanes.scare.length + this.lanes.routine.length
  }

  /** A command is dropped when the queue is closed or its lane is full. */
  push(lane: Lane, outgoing: Outgoing): void {
    if (!this.isOpen || this.lanes[lane].length >= MAX_QUEUED_IN_A_LANE) {
      outgoing.onLeave?.(false)
      return
    }
    this.lanes[lane].push(outgoing)
    if (!this.timer) this.flush()
  }

  open(): void {
    this.isOpen = true
  }

  /** Drops whatever is waiting, which would be stale by the time the queue opens again. */
  close(): void {
    this.isOpen = false
    clearTimeout(this.timer)
    this.timer = undefined
    for (const { onLeave } of [...this.lanes.scare.splice(0), ...this.lanes.routine.splice(0)]) onLeave?.(false)
  }

  private flush(): void {
    this.timer = undefined
    while (this.length > 0) {
      const nowMs = performance.now()
      while ((this.sentAtMs[0] ?? Infinity) <= nowMs - WINDOW_MS) this.sentAtMs.shift()
      if (this.sentAtMs.length + 1 > this.perSecond) {
        this.timer = setTimeout(() => this.flush(), Math.ceil((this.sentAtMs[0] ?? nowMs) + WINDOW_MS - nowMs))
        return
      }
      const next = this.lanes.scare.shift() ?? this.lanes.routine.shift()
      this.sentAtMs.push(nowMs)
      next?.onLeave?.(true)
      if (next) this.write(next.command)
    }
  }
}
