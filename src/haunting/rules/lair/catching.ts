// How Dread comes, catches and draws back, and how a friend frees whoever it holds down.
import { groundDistance, turnBetween, yawTowards, type Point } from '../../../core/space.js'
import { bestOf } from '../staging.js'
import { MIDDLE, POSTS, stepTowards } from './hall.js'
import { presentIn, SPARED_SECONDS, uprightIn, type Fight, type Fighter, type FightTurn } from './state.js'

export const REACH = 1.3
const HELD_SECONDS = 15
export const RESCUE_SECONDS = 3
const RESCUE_REACH = 3
const GLOAT_SECONDS = 1
/** Time to hear where it is, and turn round. */
const REAPPEARED_SECONDS = 2
/** It never reappears nearer than this to anyone, if the hall has room. */
const CLEARANCE = 6

export function nearestPrey(fight: Fight, among: readonly Fighter[] = uprightIn(fight)): Fighter | undefined {
  const fairGame = among.filter(({ sparedSeconds }) => sparedSeconds <= 0)
  return bestOf(fairGame, ({ now }) => -groundDistance(now.at, fight.dread.at))
}

/** At that many blocks a second. It catches them if it gets there. */
export function chase(turn: FightTurn, prey: Fighter | undefined, speed: number): void {
  const { dread } = turn.fight
  if (!prey || dread.restSeconds > 0) return
  const gap = groundDistance(dread.at, prey.now.at)
  dread.quarryId = prey.id
  dread.at = stepTowards(dread.at, prey.now.at, Math.max(0, Math.min(speed * turn.seconds, gap - 1)))
  if (groundDistance(dread.at, prey.now.at) <= REACH) seize(turn, prey)
}

/** It holds them down only if there is someone who could free them. */
export function seize(turn: FightTurn, prey: Fighter): void {
  const { fight, events } = turn
  events.push({ type: 'caught', id: prey.id })
  Object.assign(fight.dread, { quarryId: prey.id, restSeconds: GLOAT_SECONDS, isGloating: true })
  fight.noise = undefined
  if (uprightIn(fight).length === 1) takeChance(turn, prey)
  else prey.held = { at: prey.now.at, secondsLeft: HELD_SECONDS, freedSeconds: 0, rescuerId: undefined }
}

export function tendHeld(turn: FightTurn): void {
  const { fight, seconds, events } = turn
  const upright = uprightIn(fight)
  for (const fighter of presentIn(fight)) {
    const { held } = fighter
    if (!held) continue
    const rescuer = upright.find(({ now }) => now.isSneaking && groundDistance(now.at, held.at) <= RESCUE_REACH)
    held.rescuerId = rescuer?.id
    held.freedSeconds = rescuer ? held.freedSeconds + seconds : 0
    held.secondsLeft -= seconds
    if (rescuer && held.freedSeconds >= RESCUE_SECONDS) {
      Object.assign(fighter, { held: undefined, sparedSeconds: SPARED_SECONDS })
      creditDeed(fight, rescuer)
      events.push({ type: 'freed', id: fighter.id, rescuerId: rescuer.id })
    } else if (held.secondsLeft <= 0 || upright.length === 0) takeChance(turn, fighter)
  }
}

export function creditDeed({ round }: Fight, fighter: Fighter): void {
  fighter.answered.add(round)
  fighter.hasActed = true
}

export function fell({ events }: FightTurn, fighter: Fighter): void {
  fighter.standing = 'fallen'
  events.push({ type: 'fell', id: fighter.id })
}

/** It reappears as far from everyone as it can. */
export function drawBack(turn: FightTurn): void {
  reappear(
    turn,
    bestOf(POSTS, (post) => clearanceAt(turn.fight, post)),
  )
}

/** It reappears as far round from where they last saw it as it can, so that no corner lets them see both places. */
export function slipBehind(turn: FightTurn, { id, now }: Fighter): void {
  const { fight } = turn
  const lastYaw = yawTowards(now.at, fight.dread.at)
  const clear = POSTS.filter((post) => clearanceAt(fight, post) >= CLEARANCE)
  fight.dread.quarryId = id
  if (clear.length === 0) drawBack(turn)
  else
    reappear(
      turn,
      bestOf(clear, (post) => turnBetween(lastYaw, yawTowards(now.at, post))),
    )
}

function reappear({ fight: { dread }, events }: FightTurn, at = MIDDLE): void {
  events.push({ type: 'reappeared', from: dread.at })
  Object.assign(dread, { at, restSeconds: REAPPEARED_SECONDS, isGloating: false })
}

function clearanceAt(fight: Fight, post: Point): number {
  return Math.min(...presentIn(fight).map(({ now }) => groundDistance(now.at, post)))
}

function takeChance(turn: FightTurn, fighter: Fighter): void {
  Object.assign(fighter, { held: undefined, sparedSeconds: SPARED_SECONDS, chances: fighter.chances - 1 })
  if (fighter.chances > 0) turn.events.push({ type: 'let-go', id: fighter.id })
  else fell(turn, fighter)
}
