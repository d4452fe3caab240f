// The ways in which a scripted delver plays, at the speeds of a person in Minecraft.

export interface Style {
  /** The time that it takes over a tile of four blocks. */
  readonly stepMs: number
  /** The share of blows that it tries to step away from. */
  readonly dodges: number
  readonly fights: boolean
  /** It visits each level's hub, goes back there when hurt or rich, and goes no deeper than its strength allows. */
  readonly isWary: boolean
  /** It buys both blessings of a level before it goes on. */
  readonly waitsForBlessings: boolean
  /** When it wants to be at the altar and can pay for its pack, it dies at once instead of walking. */
  readonly diesForALift: boolean
}

const WALK_MS = 1000
const JOG_MS = 750
/** A sprint, cutting corners. */
const SPRINT_MS = 500

const careful: Style = {
  stepMs: WALK_MS,
  dodges: 0.6,
  fights: true,
  isWary: true,
  waitsForBlessings: true,
  diesForALift: false,
}

export const STYLES = {
  careful,
  expert: { ...careful, stepMs: JOG_MS, dodges: 0.9, waitsForBlessings: false },
  reckless: { ...careful, stepMs: JOG_MS, dodges: 0, isWary: false, waitsForBlessings: false },
  neverFights: { ...careful, stepMs: SPRINT_MS, dodges: 1, fights: false, isWary: false, waitsForBlessings: false },
  diesOnPurpose: { ...careful, diesForALift: true },
} as const satisfies Record<string, Style>
