import { SHARES, type LaneQueue } from '../../transports/queue.js'

/** The commands in one turn of a large build, and so the most of them that a small build can find ahead of it. */
export const COMMANDS_PER_TURN = 24
/** The oldest build gets one command for this many that pass it, so that no stream of small ones can stop it. */
const PASSES_PER_COMMAND = 3
const MAX_PASSES = 750
/** A large build that had to wait for the server may make up this much of the lost time. */
const CATCH_UP_MS = 300
const POLL_MS = 20

export interface BuildJob {
  /** A later build has a higher one. */
  readonly number: number
  readonly isLarge: boolean
  boxesLeft: number
}

interface Turn {
  readonly job: BuildJob
  readonly commands: number
  readonly send: () => void
  readonly onSent: () => void
}

/**
 * Shares the building lane between builds. The one that is nearest to done goes first. Large ones are spread evenly
 * over each second, since a burst would use up the limit and leave a small one waiting for the next second.
 */
export class BuildTurns {
  private readonly waiting = new Set<Turn>()
  private passes = 0
  private nextLargeAtMs = -Infinity
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly queue: LaneQueue,
    private readonly commandsPerSecond: number,
  ) {}

  /** Calls `send`, which puts that many commands in the lane, when it is this job's turn. Resolves once it has. */
  take(job: BuildJob, commands: number, send: () => void): Promise<void> {
    return new Promise((onSent) => {
      this.waiting.add({ job, commands, send, onSent })
      this.giveTurns()
    })
  }

  private giveTurns(): void {
    clearTimeout(this.timer)
    while (this.queue.waitingIn('building') === 0) {
      const turn = this.choose()
      if (!turn) break
      this.waiting.delete(turn)
      if (turn.job.isLarge) {
        const takesMs = (1000 * turn.commands) / (this.commandsPerSecond * SHARES.building)
        this.nextLargeAtMs = Math.max(this.nextLargeAtMs, performance.now() - CATCH_UP_MS) + takesMs
      }
      turn.send()
      turn.onSent()
    }
    if (this.waiting.size > 0) this.timer = setTimeout(() => this.giveTurns(), POLL_MS)
  }

  private choose(): Turn | undefined {
    const byAge = [...this.waiting].sort((a, b) => a.job.number - b.job.number)
    const ready = byAge.filter(({ job }) => !job.isLarge || performance.now() >= this.nextLargeAtMs)
    const [oldest] = byAge
    const isOldestDue = oldest === ready[0] && this.passes >= PASSES_PER_COMMAND * COMMANDS_PER_TURN
    const turn = isOldestDue ? oldest : ready.sort((a, b) => a.job.boxesLeft - b.job.boxesLeft)[0]
    if (!turn) return undefined
    const passed = turn === oldest ? -PASSES_PER_COMMAND * turn.commands : turn.commands
    this.passes = Math.min(MAX_PASSES, Math.max(0, this.passes + passed))
    return turn
  }
}
