import type { Work } from '../rules/index.js'

/** Undefined if the time runs out first. */
export function finishWithin<Result>(seconds: number, work: Work<Result>): Result | undefined {
  const endMs = performance.now() + seconds * 1000
  while (performance.now() < endMs) {
    const { done, value } = work.next()
    if (done) return value
  }
  return undefined
}
