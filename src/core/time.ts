export const TICKS_PER_SECOND = 20
export const TICKS_PER_DAY = 24_000
export const MS_PER_MINUTE = 60_000
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND)
}

export function ticksOfMinutes(minutes: number): number {
  return ticks(minutes * 60)
}

export function ticksOfHours(hours: number): number {
  return ticks(hours * 3600)
}

/** Whole days in a span of ticks, so that a new world is on day 0. */
export function wholeDays(spanTicks: number): number {
  return Math.floor(spanTicks / TICKS_PER_DAY)
}
