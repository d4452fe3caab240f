// The four ways that Dread comes in its lair. Each has the answer that it has above ground. Speeds are in blocks a
// second: a player sneaks at 1.3, walks at 4.3 and sprints at 5.6.
import { groundDistance } from '../../../core/space.js'
import { noiseBetween, type Earshot } from '../noise.js'
import { bestOf } from '../staging.js'
import { chase, drawBack, nearestPrey, REACH, seize, slipBehind } from './catching.js'
import { kindle, setFire, standingAt } from './fires.js'
import { stepTowards } from './hall.js'
import { uprightIn, type Fight, type Fighter, type Fire, type Reading, type Round, type FightTurn } from './state.js'

const STALKER = { stares: 4, stareSeconds: 5, speed: 4.6 }
/** A noise that follows another within `alertSeconds` is rushed at, unless it is part of the same stumble. */
const LISTENER = { speed: 2, rushSpeed: 7, stumbleSeconds: 0.75, alertSeconds: 3 }
const SNUFFER = { lights: 6, snuffSeconds: 4, speed: 1.6, speedPerDarkFire: 0.8 }
const HUNT = { seconds: 40, speed: 4.6, watchedSpeed: 2, wardBlocks: 6, fireSeconds: 11, warningSeconds: 2 }
/** Watching for this long in a round counts as an answer to it. */
const ANSWER_SECONDS = 3

export const PLAY_ROUND: Readonly<Record<Round, (turn: FightTurn) => void>> = { stalker, listener, snuffer, hunt }

export function isGuttering(fight: Fight, fighter: Fighter): boolean {
  const isLow = ({ isLit, seconds }: Fire): boolean => isLit && seconds >= HUNT.fireSeconds - HUNT.warningSeconds
  return fight.phase === 'hunt' && fight.fires.some((fire) => isLow(fire) && standingAt(fight, fire).includes(fighter))
}

/** Watching freezes it and wears it down, twice as fast with a friend. After each stare it is behind someone else. */
function stalker(turn: FightTurn): void {
  const { fight, seconds } = turn
  const watchers = watchersOf(turn)
  if (watchers.length === 0) {
    chase(turn, nearestPrey(fight), STALKER.speed)
    return
  }

  const staresDone = (): number => Math.floor(fight.progress * STALKER.stares)
  const before = staresDone()
  fight.progress += (Math.min(2, watchers.length) * seconds) / (STALKER.stares * STALKER.stareSeconds)
  const upright = uprightIn(fight)
  const next = upright[staresDone() % upright.length]
  if (next && staresDone() > before && fight.progress < 1) slipBehind(turn, next)
}

/** It goes to the last noise, and catches only someone who is making one. */
function listener(turn: FightTurn): void {
  const { fight, seconds, events } = turn
  const { dread } = fight
  for (const { at } of kindle(turn)) fight.noise = { at, byId: undefined, atSeconds: fight.seconds, isRush: false }
  fight.progress = fight.fires.filter(({ isLit }) => isLit).length / fight.fires.length
  if (dread.restSeconds > 0) return

  const loud = nearestPrey(
    fight,
    uprightIn(fight).filter((fighter) => isLoud(fighter, seconds)),
  )
  if (loud) {
    const { noise } = fight
    const isAlert = noise?.byId !== undefined && fight.seconds - noise.atSeconds <= LISTENER.alertSeconds
    const isSameStumble = isAlert && !noise.isRush && fight.seconds - noise.atSeconds < LISTENER.stumbleSeconds
    if (!isAlert) events.push({ type: 'heard', id: loud.id })
    if (!isSameStumble) fight.noise = { at: loud.now.at, byId: loud.id, atSeconds: fight.seconds, isRush: isAlert }
    dread.quarryId = loud.id
  }
  const { noise } = fight
  if (!noise) return
  const blocks = (noise.isRush ? LISTENER.rushSpeed : LISTENER.speed) * seconds
  dread.at = stepTowards(dread.at, noise.at, Math.max(0, Math.min(blocks, groundDistance(dread.at, noise.at) - 1)))
  if (loud && groundDistance(dread.at, loud.now.at) <= REACH) seize(turn, loud)
}

/** It is the faster for each fire that is out, and each new light throws it back. */
function snuffer(turn: FightTurn): void {
  const { fight, seconds } = turn
  const beat = (at: number): number => Math.floor(at / SNUFFER.snuffSeconds)
  if (beat(fight.seconds) > beat(fight.seconds - seconds)) {
    // Never one that someone is at, or they could stand there and light it over and over.
    const unguarded = fight.fires.filter((fire) => fire.isLit && standingAt(fight, fire).length === 0)
    const fire = bestOf(unguarded, ({ at }) => groundDistance(at, fight.dread.at))
    if (fire) setFire(turn, fire, false)
  }
  const lit = kindle(turn).length
  fight.progress = Math.round(fight.progress * SNUFFER.lights + lit) / SNUFFER.lights
  const dark = fight.fires.filter(({ isLit }) => !isLit).length
  if (lit > 0 && fight.progress < 1) drawBack(turn)
  else if (dark > 0) chase(turn, nearestPrey(fight), SNUFFER.speed + SNUFFER.speedPerDarkFire * dark)
}

/** One watcher slows it. Two hold it, and the time goes twice as fast. A lit fire is a ward until it burns out. */
function hunt(turn: FightTurn): void {
  const { fight, seconds } = turn
  const { dread } = fight
  const watchers = watchersOf(turn).length
  fight.progress += ((watchers >= 2 ? 2 : 1) * seconds) / HUNT.seconds
  const sheltered = fight.fires.flatMap((fire) => {
    const there = fire.isLit ? standingAt(fight, fire) : []
    if (there.length > 0) fire.seconds += seconds
    if (fire.seconds >= HUNT.fireSeconds) setFire(turn, fire, false)
    return there
  })
  for (const { answered } of sheltered) answered.add(fight.round)
  if (watchers >= 2 || dread.restSeconds > 0) return

  const speed = watchers === 1 ? HUNT.watchedSpeed : HUNT.speed
  const exposed = nearestPrey(
    fight,
    uprightIn(fight).filter((fighter) => !sheltered.includes(fighter)),
  )
  const awaited = nearestPrey(fight, sheltered)
  if (exposed) chase(turn, exposed, speed)
  else if (awaited) {
    const toEdge = groundDistance(dread.at, awaited.now.at) - HUNT.wardBlocks
    dread.quarryId = awaited.id
    dread.at = stepTowards(dread.at, awaited.now.at, Math.sign(toEdge) * Math.min(Math.abs(toEdge), speed * seconds))
  }
}

function watchersOf({ fight, seconds }: FightTurn): Fighter[] {
  const watchers = uprightIn(fight).filter(({ now }) => now.isWatching)
  for (const watcher of watchers) {
    watcher.watchedSeconds += seconds
    if (watcher.watchedSeconds >= ANSWER_SECONDS) watcher.answered.add(fight.round)
  }
  return watchers
}

function isLoud({ before, now }: Fighter, seconds: number): boolean {
  const earshot = ({ at, isSneaking }: Reading, realSeconds: number): Earshot => ({
    position: at,
    realSeconds,
    isSneaking,
    blocksBroken: 0,
  })
  return noiseBetween(earshot(before, 0), earshot(now, seconds)) !== undefined
}
