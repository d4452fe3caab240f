import type { Work } from '../rules/index.js'

/** Of each 50 ms beat. The rest is left for the haunting and the Depths. */
const AWAITED_SLICE_MS = 15
const IDLE_SLICE_MS = 4

interface Job {
  readonly isAwaited: boolean
  /** Does a little, and returns whether there is more to do. */
  readonly advance: () => boolean
}

/** Runs searches a slice at a time, so that they never hold up the game. */
export class Background {
  private jobs: Job[] = []
  private readonly deadlines = new Map<() => void, number>()

  constructor(private readonly steadyMs: () => number) {}

  /** For a result that a player is waiting for. It goes ahead of all idle work. */
  awaited<Result>(work: Work<Result>): Promise<Result> {
    return this.add(work, true)
  }

  idle<Result>(work: Work<Result>): Promise<Result> {
    return this.add(work, false)
  }

  /** The result if it comes in time, or else undefined. The work goes on either way. */
  within<Result>(ms: number, result: Promise<Result>): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.deadlines.set(() => resolve(undefined), this.steadyMs() + ms)
      result.then(resolve, reject)
    })
  }

  /** The jobs take turns, so that a long one cannot keep a short one waiting. */
  beat(): void {
    const startMs = this.steadyMs()
    for (const [giveUp, atMs] of this.deadlines) {
      if (atMs > startMs) continue
      this.deadlines.delete(giveUp)
      giveUp()
    }
    for (;;) {
      const job = this.jobs.find(({ isAwaited }) => isAwaited) ?? this.jobs[0]
      if (!job || this.steadyMs() - startMs >= (job.isAwaited ? AWAITED_SLICE_MS : IDLE_SLICE_MS)) return
      this.jobs = this.jobs.filter((each) => each !== job)
      if (job.advance()) this.jobs.push(job)
    }
  }

  private add<Result>(work: Work<Result>, isAwaited: boolean): Promise<Result> {
    return new Promise((resolve, reject) => {
      const advance = (): boolean => {
        try {
          const { done, value } = work.next()
          if (done) resolve(value)
          return !done
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)))
          return false
        }
      }
      this.jobs.push({ isAwaited, advance })
    })
  }
}

/** The same work, which ends with no result as soon as it is no longer wanted. */
export function* whileWanted<Result>(isWanted: () => boolean, work: Work<Result>): Work<Result | undefined> {
  while (isWanted()) {
    const { done, value } = work.next()
    if (done) return value
    yield
  }
  return undefined
}
