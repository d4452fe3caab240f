/** A long job that pauses often. Rules have no clock, so whoever runs it decides how long it may take. */
export type Work<Result> = Generator<undefined, Result, undefined>

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next()
    if (done) return value
  }
}
