import type { TimelineEntry, Frame, LiveEvents, Pulse, Sample } from '../wire.js'
import type { Period } from './plot.js'

/** The plots start close up, and widen as there is more to show. */
const PERIOD_MINUTES = [1, 2, 3, 4, 5, 6, 8, 10, 14, 20]

/** What the plugin remembered when the page connected, carried on by each frame. */
export class PageHistory {
  samples = new Map<string, Sample[]>()
  pulses: Pulse[] = []
  entries: readonly TimelineEntry[] = []
  private readonly seenMs = new Map<string, number>()

  begin({ samples, pulses }: LiveEvents['past']): void {
    this.samples = new Map(Object.entries(samples).map(([uuid, series]) => [uuid, [...series]]))
    this.pulses = [...pulses]
  }

  add({ players, lost, pulse, nowMs, spanMs }: Frame): void {
    const gist = (sample: Sample | undefined): string => JSON.stringify([sample?.parts, sample?.isRolled])
    const dimmed = lost.flatMap(({ uuid }) => {
      const last = this.samples.get(uuid)?.at(-1)
      return last ? { uuid, sample: { ...last, atMs: nowMs, isRolled: false } } : []
    })
    for (const { uuid, sample } of [...players, ...dimmed]) {
      const series = upTo(nowMs, this.samples.get(uuid) ?? [])
      if (gist(series.at(-1)) !== gist(sample)) series.push(sample)
      this.samples.set(uuid, since(nowMs - spanMs, series))
      this.seenMs.set(uuid, nowMs)
    }
    // Someone who is missing from a frame may be back in the next, as after a reconnect.
    for (const uuid of this.samples.keys()) {
      const seenMs = this.seenMs.get(uuid) ?? nowMs
      if (nowMs - seenMs < spanMs) this.seenMs.set(uuid, seenMs)
      else for (const map of [this.samples, this.seenMs]) map.delete(uuid)
    }
    if (pulse && pulse.atMs !== this.pulses.at(-1)?.atMs) this.pulses.push(pulse)
    this.pulses = since(nowMs - spanMs, upTo(nowMs, this.pulses))
  }
}

export function periodOf({ nowMs, startedMs, spanMs }: Frame): Period {
  const lengthMs = PERIOD_MINUTES.map((minutes) => minutes * 60_000).find((ms) => ms >= nowMs - startedMs) ?? spanMs
  return { fromMs: nowMs - lengthMs, toMs: nowMs }
}

/** Drops the items that lie in the future because the plugin's clock has been set back. */
function upTo<Item extends { readonly atMs: number }>(nowMs: number, series: readonly Item[]): Item[] {
  return series.filter(({ atMs }) => atMs <= nowMs)
}

/** The items since a time, and the last one before it, which was still the value then. */
function since<Item extends { readonly atMs: number }>(fromMs: number, series: readonly Item[]): Item[] {
  return series.filter((_, index) => (series[index + 1]?.atMs ?? Infinity) > fromMs)
}
