import type { Place, Point } from '../core/space.js'
import type { Sleep } from '../haunting/behaviours/behaviour.js'
import type { PlayerCondition } from './events.js'

/** How near another player must be to count as company, in blocks. */
export const COMPANY_RANGE = 16

/** How long a blow, given or taken, counts as a fight. The game remembers an attacker for as long. */
export const FIGHT_SECONDS = 5
export const JUST_WOKE_SECONDS = 10

export interface Situation {
  /** Set when a scare could be what kills them. Lava is judged from the terrain instead. */
  readonly danger: 'fighting' | 'falling' | 'flying' | undefined
  /** The UUIDs of the other living players within `COMPANY_RANGE`, but for spectators and those in vanish. */
  readonly companions: readonly string[]
  /** Where they would respawn, if they have set that. */
  readonly bed: Place | undefined
}

/** What the haunting can find out about a player besides where they are. As with `GameServer`, no promise rejects. */
export interface PlayerSenses {
  readSituation(uuid: string): Promise<Situation | undefined>
  /** Each of these two costs one read of the player. */
  readPosition(uuid: string): Promise<Point | undefined>
  readLook(uuid: string): Promise<{ readonly yaw: number; readonly pitch: number } | undefined>
  /** The UUIDs of those who are sneaking within that many blocks of a player, the player included. */
  sneakersNear(uuid: string, radius: number): Promise<string[] | undefined>
  /** The same for everyone there, sneaking or not. As with `playersAt`, it costs one command and no read. */
  playersNear(uuid: string, radius: number): Promise<string[] | undefined>
  playersAt(place: Place, radius: number): Promise<string[] | undefined>
  /** Which of these have a figure within a cone that many degrees wide, whatever is in between. It costs a command each. */
  playersFacing?(figureId: number, viewAngle: number, among: readonly string[]): Promise<string[] | undefined>
  /**
   * Those lists leave out the dead, spectators, and anyone known to be in vanish. This finds out whether someone is, for
   * one read, and sends a `playerChange` for any difference. Resolves to whether they are there for all to see.
   */
  isInPlainSight(uuid: string): Promise<boolean>
  /** It asks the server nothing, and can be a second or two old. `just-woke` lasts for `JUST_WOKE_SECONDS`. */
  sleepOf(uuid: string): Sleep
}

/** Whether others can see them standing there. */
export function isEmbodied({ alive, gameMode, vanished }: PlayerCondition): boolean {
  return alive && gameMode !== 'spectator' && !vanished
}
