import type { Pose } from '../core/space.js'
import type { Story } from '../haunting/rules/director/story.js'
import {
  shelterAt,
  type Candidate,
  type EligibilityRules,
  type GameMode,
  type Shelter,
} from '../haunting/rules/eligibility.js'
import { freshState, moveToYoungerWorld, type SpawnProbabilityState } from '../haunting/rules/spawn-probability.js'
import type { Player, PlayerCondition } from '../ports/events.js'
import { freshProfile, type SavedState, type Profile } from '../ports/saved-state.js'
import type { Delver } from '../ports/haunted-depths.js'

/** A player who is online: what is saved of them, and what only matters until they leave. */
export class OnlinePlayer implements Candidate {
  player: Player
  readonly state: SpawnProbabilityState
  readonly profile: Profile
  /** Undefined until the director has begun it. */
  story: Story | undefined
  gameMode: GameMode
  alive: boolean
  vanished: boolean | undefined
  hasExemptTag: boolean | undefined
  joinedTick = 0
  activeTick = 0
  quietEndTick = 0
  minedTick = -Infinity
  shelter: Shelter | undefined = undefined
  pose: Pose | undefined = undefined
  inScare = false
  sharesDread = false
  awaitsNetwork = false
  /** Dread is holding them down, so they can free nobody else. */
  isDown = false
  private playCountedTick = 0
  private deeds: number | undefined = undefined

  constructor(
    { player, gameMode, alive, vanished, hasExemptTag }: PlayerCondition,
    private readonly saved: SavedState,
    private readonly delverOf: (uuid: string) => Delver | undefined,
    now: number,
  ) {
    this.player = player
    this.gameMode = gameMode
    this.alive = alive
    this.vanished = vanished
    this.hasExemptTag = hasExemptTag
    this.state = saved.spawnStates.get(player.uuid) ?? freshState()
    this.profile = saved.profiles.get(player.uuid) ?? freshProfile(player.name)
    this.profile.name = player.name
    this.story = saved.stories?.get(player.uuid)
    saved.spawnStates.set(player.uuid, this.state)
    saved.profiles.set(player.uuid, this.profile)
    this.startAt(now)
  }

  get inDungeon(): boolean {
    return this.saved.travellers.has(this.player.uuid)
  }

  get delver(): Delver | undefined {
    return this.inDungeon ? this.delverOf(this.player.uuid) : undefined
  }

  /** Their level of the Depths, and 0 anywhere else. */
  get depth(): number {
    return this.delver?.level ?? 0
  }

  rejoin({ player, gameMode, alive, vanished, hasExemptTag }: PlayerCondition, now: number): void {
    this.player = player
    this.profile.name = player.name
    this.gameMode = gameMode
    this.alive = alive
    this.vanished = vanished
    this.hasExemptTag = hasExemptTag
    this.pose = this.shelter = undefined
    this.startAt(now)
  }

  /** Sets the timers that run from joining. */
  startAt(now: number): void {
    this.joinedTick = this.activeTick = this.playCountedTick = now
    this.minedTick = -Infinity
    moveToYoungerWorld(this.state, now)
  }

  observe(pose: Pose, now: number, rules: EligibilityRules): void {
    if (this.pose && (this.pose.yaw !== pose.yaw || this.pose.pitch !== pose.pitch)) this.activeTick = now
    this.pose = pose
    this.shelter = shelterAt(pose, rules)
  }

  /** Nobody's look is read in the Depths, where a step or a deed shows that they are there. */
  observeDelving(now: number): void {
    const deeds = this.delver?.deeds
    if (deeds !== this.deeds) this.activeTick = now
    this.deeds = deeds
  }

  /** They have gone into a dungeon or come out, so what was known of their place is out of date. */
  travel(now: number): void {
    this.pose = this.shelter = undefined
    this.activeTick = now
  }

  countPlayUntil(now: number): void {
    this.profile.playedTicks += Math.max(0, now - this.playCountedTick)
    this.playCountedTick = now
  }
}
