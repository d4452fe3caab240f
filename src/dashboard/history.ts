import { isDeepStrictEqual } from 'node:util'
import type { PlayerStatus } from '../ports/player-status.js'
import type { DashboardPorts } from './ports.js'
import { EventCounts } from './event-counts.js'
import { listingOf } from './listing.js'
import { LostPlayers } from './lost-players.js'
import { Timeline } from './timeline.js'
import type { LiveEvents, Pulse, Sample } from './wire.js'

export const SAMPLE_MS = 5000
export const SPAN_MS = 30 * 60_000

/** What the dashboard remembers, so that a page has a past to draw. Nothing else runs while no page is open. */
export class DashboardHistory {
  readonly timeline: Timeline
  readonly eventCounts: EventCounts
  readonly lostPlayers: LostPlayers
  startedMs: number
  readonly pulses: Pulse[] = []
  private readonly samples = new Map<string, Sample[]>()
  private sent = 0

  constructor(private readonly ports: DashboardPorts) {
    this.timeline = new Timeline(ports)
    this.lostPlayers = new LostPlayers(ports)
    this.eventCounts = new EventCounts(ports.bus)
    this.startedMs = ports.nowMs()
  }

  /** Call this every `SAMPLE_MS`. An unchanged chance is not stored again, and players who have left are dropped. */
  sample(): void {
    const atMs = this.ports.nowMs()
    this.forgetAfter(atMs)
    this.lostPlayers.forgetBefore(atMs - SPAN_MS)
    const listed = new Map(listingOf(this.ports).statuses.map((status) => [status.player.uuid, status]))
    for (const uuid of new Set([...this.samples.keys(), ...listed.keys()])) {
      const samples = this.samples.get(uuid) ?? []
      const status = listed.get(uuid)
      const sample = status ? sampleOf(status, atMs) : this.sampleWhileLost(uuid, samples.at(-1))
      if (!sample) {
        this.samples.delete(uuid)
        continue
      }
      if (!isDeepStrictEqual({ ...samples.at(-1), atMs: sample.atMs }, sample)) samples.push(sample)
      forgetOld(samples, atMs)
      this.samples.set(uuid, samples)
    }

    const { sent, waiting } = this.ports.connection()
    const seconds = Math.max(1, (atMs - (this.pulses.at(-1)?.atMs ?? this.startedMs)) / 1000)
    const length = Object.values(waiting).reduce((sum, count) => sum + count, 0)
    this.pulses.push({ atMs, sentPerSecond: (sent - this.sent) / seconds, waiting: length })
    forgetOld(this.pulses, atMs)
    this.sent = sent
  }

  past(): LiveEvents['past'] {
    return { samples: Object.fromEntries(this.samples), pulses: this.pulses }
  }

  stop(): void {
    this.timeline.stop()
    this.eventCounts.stop()
    this.lostPlayers.stop()
  }

  /** Someone whom Dread has lost keeps their past, and counts as not being rolled from then on. */
  private sampleWhileLost(uuid: string, last: Sample | undefined): Sample | undefined {
    const lostAtMs = this.lostPlayers.lostAtMs(uuid)
    if (lostAtMs === undefined || !last) return undefined
    return { ...last, atMs: Math.max(lostAtMs, last.atMs), isRolled: false }
  }

  /** Drops the samples that lie in the future after the clock is set back, since a plot would double back to them. */
  private forgetAfter(nowMs: number): void {
    this.startedMs = Math.min(this.startedMs, nowMs)
    for (const series of [this.pulses, ...this.samples.values()]) {
      while ((series.at(-1)?.atMs ?? nowMs) > nowMs) series.pop()
    }
  }
}

export function sampleOf({ parts, blocker }: PlayerStatus, atMs: number): Sample {
  return { atMs, parts, isRolled: blocker === undefined }
}

/** Keeps the last sample from before the span, because that is the value at the span's start. */
function forgetOld(series: { readonly atMs: number }[], nowMs: number): void {
  while ((series[1]?.atMs ?? nowMs) <= nowMs - SPAN_MS) series.shift()
}
