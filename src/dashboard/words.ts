import type { Blocker } from '../haunting/rules/eligibility.js'
import type { DungeonId, LeaveReason } from '../ports/dimension.js'
import type { DungeonDeath, EndReason, Hindrance } from '../ports/events.js'

export const BLOCKERS: Readonly<Record<Blocker, string>> = {
  'in-scare': 'Being scared right now.',
  vetoed: 'An add-on forbids it.',
  cooldown: 'Cooling down after their last scare.',
  'shared-dread': 'Left in peace, since Dread has come for someone they are with.',
  quiet: 'Left in peace, since their encounter has only just ended.',
  'build-up': 'The director is letting the tension build.',
  rest: 'Resting, since the tension has peaked.',
  peace: 'At peace, since they have come through the last act.',
  'hourly-limit': 'They have had as many scares as an hour may hold.',
  'awaiting-moment': 'A scare is due, and waits for its moment.',
  'awaiting-sleep': 'A scare is due, and waits for them to sleep.',
  'awaiting-network': 'Left alone until their progress has come from the other servers.',
  'join-grace': 'Left alone, since they have only just joined.',
  idle: 'Idle: they have not turned or mined for a while.',
  'opted-out': 'They have opted out.',
  exempt: 'An admin has exempted them.',
  'exempt-tag': 'They have the tag dread.exempt.',
  creative: 'They are in creative mode.',
  spectator: 'They are a spectator.',
  'in-vanish': 'They are in vanish, and a scare would give them away.',
  dead: 'They are dead.',
  'in-dungeon': 'They are in a vault, or on their way to or from a dungeon.',
  'in-hub': 'They are in a hub of the Depths, where Dread cannot come.',
  paused: 'An admin has paused Dread.',
  'outside-hours': 'It is outside the haunting hours.',
  'excluded-dimension': 'They were last seen in an excluded dimension.',
  'safe-zone': 'They were last seen in a safe zone.',
}

export const ROLLED = 'Being rolled at every check.'
export const NO_CHANCE = 'Being rolled, but the settings give them no chance at all.'

export const ENDINGS: Readonly<Record<EndReason, string>> = {
  caught: 'Caught',
  'stared-down': 'Stared it down',
  'timed-out': 'Outlasted it',
  escaped: 'Got away',
  left: 'Left the game',
  banished: 'Banished by an admin',
  rescued: 'Freed by a friend',
  turned: 'It turned on someone else',
  vetoed: 'Forbidden by an add-on',
  vanished: 'It vanished',
  interrupted: 'Interrupted',
  'opted-out': 'Opted out',
  exempt: 'Exempted',
  'exempt-tag': 'Exempted by a tag',
  creative: 'Went creative',
  spectator: 'Became a spectator',
  'in-vanish': 'Went into vanish',
  dead: 'Died',
  'in-dungeon': 'Went to a dungeon',
  'in-hub': 'Reached the hub',
  paused: 'Dread was paused',
  'outside-hours': 'The haunting hours ended',
  'excluded-dimension': 'Reached an excluded dimension',
  'safe-zone': 'Reached a safe zone',
  'join-grace': 'Had only just joined',
  idle: 'Went idle',
}

export const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  'cap-reached': 'there were already dread.maxDreads of them',
  'terrain-unknown': 'the ground did not load in time',
  'no-spot': 'there was nowhere to stand behind them',
  'journal-failed': 'the journal could not be written',
  'summon-refused': 'the server refused the summon',
}

export const DUNGEONS: Readonly<Record<DungeonId, string>> = { depths: 'the Depths', vaults: 'a vault' }

export const DEATHS: Readonly<Record<NonNullable<DungeonDeath['cause']>, string>> = {
  monster: 'Killed by a monster',
  trap: 'Killed by a trap',
  poison: 'Killed by poison',
  fall: 'Killed by a fall',
  haunting: 'Caught by Dread',
  outside: 'Killed by something from outside the dungeon',
}

export const SAVIOURS = { ring: 'the One Ring', egg: 'an Egg of Sanctuary' } as const

export const LEAVINGS: Readonly<Record<LeaveReason, string>> = {
  finished: '',
  interrupted: 'The dungeon could not go on',
  'opted-out': 'They opted out',
  fetched: 'An admin fetched them',
  died: 'They died',
  mismatch: 'Their game mode was changed',
  'found-outside': 'They were found outside it',
  'moved-on': 'For the other dungeon',
}
