import { groundDistance, type Point } from '../../../core/space.js'
import { HALL_REACH } from '../../../haunting/rules/lair/hall.js'
import { presentIn, type Fight, type Reading } from '../../../haunting/rules/lair/state.js'
import type { LairFigure } from '../../../ports/lair-haunting.js'
import type { PlayerSenses } from '../../../ports/player-senses.js'

/** The width, in degrees, of the cone in which a fighter is watching. A wider one would take in the hall from a corner. */
const VIEW_ANGLE = 70
/** Twice the hall's width, which is more than from corner to corner. */
const EARSHOT = 4 * HALL_REACH
/** How long an answer is kept, unless its being old could get someone caught. */
const KEPT_MS = 700
/** The listener could reach someone this many blocks away before a kept answer is out of date. */
const POUNCE = 6

export interface FighterReadingsPorts {
  readonly senses?: Pick<PlayerSenses, 'sneakersNear'> | undefined
  readonly isGentle: (uuid: string) => boolean
}

interface KeptAnswer {
  uuids: readonly string[]
  atMs: number
}

/** What the fighters are doing. Questions cost commands, so it asks only what the round needs. */
export class FighterReadings {
  /** In the hall's own coordinates. */
  private readonly positions = new Map<string, Point>()
  private hasNews = false
  private readonly watchers: KeptAnswer = { uuids: [], atMs: -Infinity }
  private readonly sneakers: KeptAnswer = { uuids: [], atMs: -Infinity }

  constructor(
    private readonly ports: FighterReadingsPorts,
    private readonly fight: Fight,
  ) {}

  positionOf(uuid: string): Point | undefined {
    return this.positions.get(uuid)
  }

  notePosition(uuid: string, at: Point): void {
    this.positions.set(uuid, at)
    this.hasNews = true
  }

  /** Undefined if the server has said nothing since the last time, as when it has frozen. */
  async read(figure: LairFigure | undefined, nowMs: number): Promise<Map<string, Reading> | undefined> {
    const { fight, ports, watchers, sneakers } = this
    const { phase, dread, noise } = fight
    const everyone = presentIn(fight)
    const [first] = everyone
    if (!this.hasNews || !first) return undefined
    this.hasNews = false
    const positions = [...this.positions]

    const isComing = phase === 'stalker' && watchers.uuids.length === 0 && dread.restSeconds <= 1
    const maybeLoud = everyone.some(({ id, now }) => {
      // It is already running at them, so until it is near, their starting to sneak changes little.
      const isGivenAway = noise?.byId === id && noise.isRush && groundDistance(now.at, dread.at) > POUNCE
      return (
        !isGivenAway && !sneakers.uuids.includes(id) && groundDistance(now.at, this.positions.get(id) ?? now.at) > 0
      )
    })
    const isListening = phase === 'listener' && dread.restSeconds <= 1
    const refresh = async (
      kept: KeptAnswer,
      isUrgent: boolean,
      ask: () => Promise<string[] | undefined> | undefined,
    ): Promise<boolean> => {
      if (!isUrgent && nowMs - kept.atMs < KEPT_MS) return true
      const uuids = await ask()
      if (uuids) Object.assign(kept, { uuids, atMs: nowMs })
      return uuids !== undefined
    }
    const needsWatchers = phase === 'stalker' || phase === 'hunt'
    const needsSneakers = isListening || everyone.some(({ held }) => held)
    const answered = await Promise.all([
      !needsWatchers ||
        refresh(watchers, isComing, () =>
          figure?.facedBy(
            VIEW_ANGLE,
            everyone.map(({ id }) => id),
          ),
        ),
      !needsSneakers ||
        refresh(sneakers, isListening && maybeLoud, () => ports.senses?.sneakersNear(first.id, EARSHOT)),
    ])
    if (answered.includes(false)) return undefined
    const readingOf = (id: string, at: Point): Reading => ({
      at,
      isWatching: watchers.uuids.includes(id),
      isSneaking: sneakers.uuids.includes(id),
      isGentle: ports.isGentle(id),
    })
    return new Map(positions.map(([id, at]) => [id, readingOf(id, at)]))
  }

  /** Whoever faced the place where Dread was is not watching it now. */
  forgetWatchers(): void {
    this.watchers.uuids = []
  }
}
