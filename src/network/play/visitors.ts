import type { OnlinePlayer } from '../../players/online-player.js'
import { claimed, isElsewhere, released, type Host } from '../rules/hosts.js'
import type { SharedPlayer } from '../rules/shared-player.js'

/** The longest that a player waits for their last backend, which may have crashed. */
const HANDOVER_MS = 15_000
/** After a logout the server is still asked whether it cut an encounter short. */
const SETTLE_MS = 2000
/** On a slow server that answer, or their last blocks, can come later still. */
const WATCH_MS = 60_000

interface Visit {
  readonly player: OnlinePlayer
  stage: 'arriving' | 'here' | 'leaving' | 'gone'
  sinceMs: number
}

/** Where each player is in a hop. The new backend can see the join before the old one sees the leave. */
export class Visitors {
  private readonly visits = new Map<string, Visit>()

  constructor(private readonly steadyMs: () => number) {}

  uuids(): string[] {
    return [...this.visits.keys()]
  }

  playerOf(uuid: string): OnlinePlayer | undefined {
    return this.visits.get(uuid)?.player
  }

  stageOf(uuid: string): Visit['stage'] {
    return this.visits.get(uuid)?.stage ?? 'gone'
  }

  join(player: OnlinePlayer): void {
    player.awaitsNetwork = true
    this.visits.set(player.player.uuid, { player, stage: 'arriving', sinceMs: this.steadyMs() })
  }

  /** Their shared state has come, or is not going to. */
  admit(uuid: string): void {
    if (this.stageOf(uuid) === 'arriving') this.move(uuid, 'here')
  }

  /** Admits an arrival whom no other backend still has, and records whether this one has them. */
  handOver(uuid: string, player: SharedPlayer, host: Host): SharedPlayer {
    if (!isElsewhere(player, host)) this.admit(uuid)
    const stage = this.stageOf(uuid)
    if (stage === 'here') return claimed(player, host)
    return stage === 'gone' ? released(player, host) : player
  }

  leave(uuid: string): void {
    this.move(uuid, 'leaving')
  }

  /** For a shutdown, which has no time to let anything settle. */
  dismiss(uuid: string): void {
    this.move(uuid, 'gone')
  }

  /** Moves on those whose time is up, and returns them. */
  advance(): string[] {
    const moved: string[] = []
    for (const [uuid, { player, stage, sinceMs }] of this.visits) {
      const waitedMs = this.steadyMs() - sinceMs
      if (stage === 'gone' && waitedMs >= WATCH_MS) this.visits.delete(uuid)
      const isOverdue = stage === 'arriving' && waitedMs >= HANDOVER_MS
      const hasSettled = stage === 'leaving' && waitedMs >= SETTLE_MS && !player.inScare
      if (!isOverdue && !hasSettled) continue
      this.move(uuid, isOverdue ? 'here' : 'gone')
      moved.push(uuid)
    }
    return moved
  }

  private move(uuid: string, stage: Visit['stage']): void {
    const visit = this.visits.get(uuid)
    if (!visit) return
    visit.stage = stage
    visit.sinceMs = this.steadyMs()
    visit.player.awaitsNetwork = false
  }
}
