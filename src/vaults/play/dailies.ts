import type { Content } from '../../grid/content.js'
import { generateDaily, type VaultMap } from '../rules/index.js'
import type { Background } from './background.js'

/** Today's, and a few that saved games have asked for. */
const MAPS_KEPT = 4

/** Such as `2026-12-31`. It is in UTC, so that the day's vault is the same on every server. */
export function dateAt(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10)
}

/** Makes each day's vault when it is first asked for, which takes a few seconds. */
export class Dailies {
  private readonly maps = new Map<string, Promise<VaultMap>>()
  private made: string | undefined

  constructor(
    private readonly background: Background,
    private readonly content: () => Content,
    private readonly nowMs: () => number,
  ) {}

  get today(): string {
    return dateAt(this.nowMs())
  }

  get isReady(): boolean {
    return this.made === this.today
  }

  mapOf(date: string): Promise<VaultMap> {
    const map = this.maps.get(date) ?? this.make(date)
    this.maps.delete(date)
    this.maps.set(date, map)
    for (const old of [...this.maps.keys()].slice(0, -MAPS_KEPT)) this.maps.delete(old)
    return map
  }

  private async make(date: string): Promise<VaultMap> {
    const map = await this.background.awaited(generateDaily(date, this.content()))
    if (date === this.today) this.made = date
    return map
  }
}
