import { groundDistance } from '../../../core/space.js'
import { creditDeed } from './catching.js'
import { uprightIn, type Fight, type Fighter, type Fire, type FightTurn } from './state.js'

const FIRESIDE = 3
const KINDLING_SECONDS = 1

export function standingAt(fight: Fight, fire: Fire): Fighter[] {
  return uprightIn(fight).filter(({ now }) => groundDistance(now.at, fire.at) <= FIRESIDE)
}

export function setFire({ events }: FightTurn, fire: Fire, isLit: boolean): void {
  if (fire.isLit !== isLit) events.push({ type: isLit ? 'lit' : 'snuffed', fire })
  fire.isLit = isLit
  fire.seconds = 0
}

/** Lights each fire that someone has stood at for long enough, and returns those. */
export function kindle(turn: FightTurn): Fire[] {
  const { fight, seconds } = turn
  const dark = fight.fires.filter(({ isLit }) => !isLit)
  for (const fire of dark) {
    const tenders = standingAt(fight, fire)
    fire.seconds = tenders.length > 0 ? fire.seconds + seconds : 0
    if (fire.seconds < KINDLING_SECONDS) continue
    setFire(turn, fire, true)
    for (const tender of tenders) creditDeed(fight, tender)
  }
  return dark.filter(({ isLit }) => isLit)
}
