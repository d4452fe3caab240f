import type { EventName } from './events.js'

/** A record, so that the compiler notices an event that is missing. */
const EVERY_EVENT: Record<EventName, true> = {
  worldTick: true,
  blockBreak: true,
  playerJoin: true,
  playerChange: true,
  playerLeave: true,
  spawn: true,
  fakeOut: true,
  menuChoice: true,
  optOut: true,
  turnRound: true,
  warded: true,
  downed: true,
  rescued: true,
  encounterEnd: true,
  dungeonEnter: true,
  dungeonLeave: true,
  dragged: true,
  depthReached: true,
  vaultSolved: true,
  dungeonDeath: true,
  deathAverted: true,
  monsterKilled: true,
  chestOpened: true,
  rewardBought: true,
}

export const EVENT_NAMES = Object.keys(EVERY_EVENT) as readonly EventName[]
