import type { Cell, Point } from '../core/space.js'
import type { Appearance } from '../haunting/rules/appearance.js'

/** Dread's own figure, standing in its lair. */
export interface LairFigure {
  /** Its head follows this player. */
  turnTo(uuid: string): void
  /** One command, and none if it is there already and looks that way. */
  move(cell: Cell, yaw: number): void
  /** With nothing seen of the way there. */
  jump(cell: Cell, yaw: number): void
  change(appearance: Appearance): void
  stride(): void
  /** Those of these UUIDs who face it. Undefined if the server does not answer. */
  facedBy(viewAngle: number, among: readonly string[]): Promise<string[] | undefined>
  /** Puts it back if it has missed a move. False only once it is known to be gone. */
  check(): Promise<boolean>
  dismiss(): void
}

/** The haunting, as the lair in the Depths sees it. */
export interface LairHaunting {
  /** It appears in the dimension of that player, and is journalled like any figure. Undefined if it cannot. */
  summon(uuid: string, cell: Cell, yaw: number): Promise<LairFigure | undefined>
  /** A cue of scares.json, unless it is too harsh for them. The offset is from their feet. */
  playCue(uuid: string, cue: string, offset: Point): void
  /** Begins their long peace, and returns its hours. Undefined for someone who is offline. */
  endStory(uuid: string): number | undefined
}
