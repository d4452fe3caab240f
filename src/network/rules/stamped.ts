// A value of which the latest holds, whichever order the backends hear of them in.

export type Plain = boolean | number | string | null

export interface Stamped<Value extends Plain = Plain> {
  /** On the network's clock, and always above the stamp of the value that it replaced. */
  readonly at: number
  readonly value: Value
}

/** A tie goes by the values' text, which puts `true` ahead of `false`. */
export function laterOf<Each extends Stamped>(a: Each | undefined, b: Each | undefined): Each | undefined {
  if (!a || !b) return a ?? b
  if (a.at !== b.at) return a.at > b.at ? a : b
  return JSON.stringify(a.value) >= JSON.stringify(b.value) ? a : b
}

/** It beats the last value even if the clock is wrong. The step of two also beats an `undoing` of that value. */
export function replacing<Value extends Plain>(last: Stamped | undefined, value: Value, nowMs: number): Stamped<Value> {
  return { at: Math.max(nowMs, (last?.at ?? 0) + 2), value }
}

/** It beats only the value that it has seen, and loses to any that was set elsewhere since. */
export function undoing<Value extends Plain>(last: Stamped | undefined, value: Value): Stamped<Value> {
  return { at: (last?.at ?? 0) + 1, value }
}
