import { ticks } from '../core/time.js'
import { shelterAt, type EligibilityRules } from '../haunting/rules/eligibility.js'
import { addMinedBlocks, freshState } from '../haunting/rules/spawn-probability.js'
import { Cadence } from '../core/cadence.js'
import type { BlockBreak, Player, PlayerCondition } from '../ports/events.js'
import type { GameServer } from '../ports/game-server.js'
import type { SavedState } from '../ports/saved-state.js'
import { OnlinePlayer } from './online-player.js'
import type { Delver } from '../ports/haunted-depths.js'

/** A pose costs the server three reads of a player's NBT, and the budget is one read in ten seconds. */
const LOCATE_TICKS = ticks(32)
const LOCATES_PER_IDLE_TIME = 3
const COUNT_PLAY_TICKS = ticks(10)

/** Who is online, and the slow facts about them: where they are, whether they are idle, how long they have played. */
export class OnlinePlayers {
  readonly online = new Map<string, OnlinePlayer>()
  /** Kept past a logout, so that rejoining escapes neither a scare that is still ending nor the quiet after it. */
  private readonly recentlyLeft = new Map<string, OnlinePlayer>()
  private readonly locating = new Cadence()
  private readonly counting = new Cadence()

  constructor(
    private readonly server: GameServer,
    private readonly saved: SavedState,
    private readonly delverOf: (uuid: string) => Delver | undefined,
  ) {}

  private get now(): number {
    return this.server.time().gameTime
  }

  join(condition: PlayerCondition): void {
    const { uuid } = condition.player
    if (this.online.has(uuid)) return
    const known = this.recentlyLeft.get(uuid) ?? new OnlinePlayer(condition, this.saved, this.delverOf, this.now)
    if (this.recentlyLeft.delete(uuid)) known.rejoin(condition, this.now)
    this.online.set(uuid, known)
  }

  change({ player, gameMode, alive, vanished, hasExemptTag }: PlayerCondition): void {
    const known = this.online.get(player.uuid)
    if (known) Object.assign(known, { gameMode, alive, vanished, hasExemptTag })
  }

  leave({ uuid }: Player): void {
    const known = this.online.get(uuid)
    if (!known) return
    known.countPlayUntil(this.now)
    this.online.delete(uuid)
    this.recentlyLeft.set(uuid, known)
  }

  travel({ uuid }: Player): void {
    this.online.get(uuid)?.travel(this.now)
  }

  mine({ player, count }: BlockBreak): void {
    // Another source of events may report a player's last blocks after they have left.
    const state = this.saved.spawnStates.get(player.uuid) ?? freshState()
    this.saved.spawnStates.set(player.uuid, state)
    addMinedBlocks(state, count)
    const known = this.online.get(player.uuid)
    if (known) known.activeTick = known.minedTick = this.now
  }

  /** For when the world's clock has gone back, and every deadline with it. */
  restart(): void {
    this.recentlyLeft.clear()
    for (const known of this.online.values()) {
      known.startAt(this.now)
      known.quietEndTick = 0
    }
  }

  reviewShelter(rules: EligibilityRules): void {
    for (const known of this.online.values()) known.shelter = known.pose && shelterAt(known.pose, rules)
  }

  tick(now: number, rules: EligibilityRules): Promise<void> | undefined {
    if (this.counting.isDue(now, COUNT_PLAY_TICKS)) {
      for (const known of this.online.values()) known.countPlayUntil(now)
      for (const [uuid, gone] of this.recentlyLeft) {
        if (!gone.inScare && gone.quietEndTick <= now) this.recentlyLeft.delete(uuid)
      }
    }
    const interval = Math.min(LOCATE_TICKS, Math.ceil(ticks(rules.idleSeconds) / LOCATES_PER_IDLE_TIME))
    return this.locating.isDue(now, interval) && this.online.size > 0 ? this.locateAll(rules) : undefined
  }

  private async locateAll(rules: EligibilityRules): Promise<void> {
    for (const uuid of this.saved.travellers.keys()) this.online.get(uuid)?.observeDelving(this.now)
    for (const [uuid, pose] of await this.server.locateAll()) this.online.get(uuid)?.observe(pose, this.now, rules)
  }
}
