// The course of a fight in Dread's lair: they gather, answer it in four rounds, and win or fall.
import { USUAL_APPEARANCE, type Appearance } from '../appearance.js'
import { drawBack, fell, tendHeld } from './catching.js'
import { setFire } from './fires.js'
import { PLAY_ROUND } from './rounds.js'
import {
  presentIn,
  ROUNDS,
  type Fight,
  type FightEvent,
  type Fighter,
  type Reading,
  type Round,
  type FightTurn,
} from './state.js'

const GATHERING_SECONDS = 10
/** A round that lasts this long is lost, so nobody can keep the lair by hiding in it. */
export const ROUND_LIMIT_SECONDS = 180
/** Time to read what a round asks for. */
const LESSON_SECONDS = 5
/** How many rounds someone must have answered to share in the ending. */
const ROUNDS_TO_ANSWER = 2

/** Plays the `seconds` since the last turn. A fighter with no reading is taken to be as they were. */
export function takeTurn(fight: Fight, seconds: number, readings: ReadonlyMap<string, Reading>): FightEvent[] {
  const turn: FightTurn = { fight, seconds, events: [] }
  const { dread } = fight
  fight.seconds += seconds
  dread.restSeconds -= seconds
  for (const fighter of presentIn(fight)) {
    fighter.before = fighter.now
    fighter.now = readings.get(fighter.id) ?? fighter.now
    fighter.sparedSeconds -= seconds
  }
  if (fight.phase === 'won' || presentIn(fight).length === 0) return []

  if (fight.phase === 'gathering') {
    if (fight.seconds >= GATHERING_SECONDS) beginRound(turn, 0)
  } else if (fight.seconds >= ROUND_LIMIT_SECONDS) {
    for (const fighter of presentIn(fight)) fell(turn, fighter)
  } else if (fight.phase === 'hunt' && isGentle(fight)) {
    beginRound(turn, fight.round)
  } else {
    if (dread.isGloating && dread.restSeconds <= 0) drawBack(turn)
    tendHeld(turn)
    PLAY_ROUND[fight.phase](turn)
    if (fight.progress >= 1 && presentIn(fight).length > 0) beginRound(turn, fight.round + 1)
  }
  return turn.events
}

/** From 1, down to 0 when it is beaten. */
export function strengthOf({ round, progress }: Fight): number {
  return Math.max(0, Math.min(1, 1 - (round + progress) / ROUNDS.length))
}

export function appearanceIn(fight: Fight): Appearance {
  const { phase, dread } = fight
  if (phase === 'listener') return { ...USUAL_APPEARANCE, posture: 'crawling', face: 'mouth' }
  if ((phase === 'hunt' || dread.isGloating) && !isGentle(fight)) return { ...USUAL_APPEARANCE, posture: 'lunging' }
  return USUAL_APPEARANCE
}

/** Everyone sees the same Dread, so one fighter in gentle mode softens it for all. */
function isGentle(fight: Fight): boolean {
  return presentIn(fight).some(({ now }) => now.isGentle)
}

function beginRound(turn: FightTurn, round: number): void {
  const { fight, events } = turn
  const planned = ROUNDS[round]
  Object.assign(fight, { round, seconds: 0, progress: 0, noise: undefined })
  for (const fighter of fight.fighters) fighter.watchedSeconds = 0
  for (const fire of fight.fires) setFire(turn, fire, planned !== 'stalker' && planned !== 'listener')
  if (!planned) {
    fight.phase = 'won'
    for (const fighter of fight.fighters) fighter.held = undefined
    events.push({ type: 'won', victorIds: fight.fighters.filter(hasTakenPart).map(({ id }) => id) })
    return
  }
  // Gentle mode has no hunt.
  const phase: Round = planned === 'hunt' && isGentle(fight) ? 'stalker' : planned
  fight.phase = phase
  events.push({ type: 'began', phase })
  if (round > 0) drawBack(turn)
  fight.dread.restSeconds = LESSON_SECONDS
}

/** One who fell counts, and one who left does not. */
function hasTakenPart({ standing, answered, hasActed }: Fighter): boolean {
  return standing !== 'left' && hasActed && answered.size >= ROUNDS_TO_ANSWER
}
