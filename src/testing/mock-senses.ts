import { distance, type Place, type Point } from '../core/space.js'
import { ticks } from '../core/time.js'
import type { Sleep } from '../haunting/behaviours/behaviour.js'
import { WATCH_RANGE } from '../ports/game-server.js'
import { COMPANY_RANGE, FIGHT_SECONDS, isEmbodied, JUST_WOKE_SECONDS } from '../ports/player-senses.js'
import type { PlayerSenses, Situation } from '../ports/player-senses.js'
import type { MockPlayer } from './mock-player.js'
import type { MockServer } from './mock-server.js'

/** What a `MockServer`'s players are doing. */
export class MockSenses implements PlayerSenses {
  constructor(private readonly server: MockServer) {}

  readSituation(uuid: string): Promise<Situation | undefined> {
    return this.read(uuid, (player) => ({
      danger: this.dangerOf(player),
      companions: this.near(player, COMPANY_RANGE).flatMap((each) => (each === player ? [] : [each.uuid])),
      bed: player.bed,
    }))
  }

  readPosition(uuid: string): Promise<Point | undefined> {
    return this.read(uuid, ({ pose }) => pose.position)
  }

  readLook(uuid: string): Promise<{ readonly yaw: number; readonly pitch: number } | undefined> {
    return this.read(uuid, ({ pose: { yaw, pitch } }) => ({ yaw, pitch }))
  }

  sneakersNear(uuid: string, radius: number): Promise<string[] | undefined> {
    return this.read(uuid, (player) =>
      this.near(player, radius).flatMap((each) => (each.isSneaking ? [each.uuid] : [])),
    )
  }

  playersNear(uuid: string, radius: number): Promise<string[] | undefined> {
    return this.read(uuid, (player) => this.near(player, radius).map((each) => each.uuid))
  }

  playersAt(place: Place, radius: number): Promise<string[] | undefined> {
    return this.server.link.ask(undefined, () => this.near({ pose: place }, radius).map((each) => each.uuid))
  }

  playersFacing(figureId: number, viewAngle: number, among: readonly string[]): Promise<string[] | undefined> {
    return this.server.link.ask(undefined, () => {
      const figure = this.server.figures.find(({ id }) => id === figureId)
      const near = figure ? this.near({ pose: figure }, WATCH_RANGE) : []
      return near
        .filter((each) => among.includes(each.uuid) && figure?.isFacedBy(each, viewAngle))
        .map(({ uuid }) => uuid)
    })
  }

  async isInPlainSight(uuid: string): Promise<boolean> {
    this.server.find(uuid)?.answerCheck()
    return (await this.read(uuid, ({ condition }) => isEmbodied(condition))) ?? false
  }

  sleepOf(uuid: string): Sleep {
    const player = this.server.find(uuid)
    if (player?.isAsleep) return 'asleep'
    return player && this.isWithin(JUST_WOKE_SECONDS, player.wokeTick) ? 'just-woke' : 'awake'
  }

  private read<Answer>(uuid: string, answer: (player: MockPlayer) => Answer): Promise<Answer | undefined> {
    const player = this.server.find(uuid)
    return this.server.link.ask(undefined, () => player && answer(player))
  }

  private dangerOf({ isFlying, isFalling, foughtTick }: MockPlayer): Situation['danger'] {
    if (isFlying) return 'flying'
    if (isFalling) return 'falling'
    return this.isWithin(FIGHT_SECONDS, foughtTick) ? 'fighting' : undefined
  }

  private isWithin(seconds: number, sinceTick: number): boolean {
    return this.server.clock.gameTime - sinceTick < ticks(seconds)
  }

  private near({ pose }: { readonly pose: Place }, radius: number): MockPlayer[] {
    const isNear = ({ dimension, position }: Place): boolean =>
      dimension === pose.dimension && distance(position, pose.position) <= radius
    return this.server
      .players()
      .filter(isEmbodied)
      .flatMap(({ player }) => this.server.find(player.uuid) ?? [])
      .filter((other) => isNear(other.pose))
  }
}
