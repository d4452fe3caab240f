// Tags and pieces of commands that several of the dungeons' functions use.
import { DUNGEON_DIMENSION } from '../../../../ports/dimension.js'
import { DUNGEON_OBJECTIVES, DUNGEON_STORAGE } from '../../../commands/names.js'

/** On a player from entering a dungeon until their things have been handed back. */
export const AWAY = 'dread.away'
/** On a dropped item whose owner could not be found. */
export const UNOWNED = 'dread.unowned'

export const { home: HOME, deaths: DEATHS } = DUNGEON_OBJECTIVES
export const STORAGE = `storage ${DUNGEON_STORAGE}`
export const IN_DUNGEON = `execute in ${DUNGEON_DIMENSION}`
/** In a macro, picks one player's entries from a list in storage. */
export const THEIRS = '[{UUID:$(UUID)}]'

/** On the marker that stands for a moment where someone in a vault is. */
export const FOOTSTEP = 'dread.footstep'
export const THE_FOOTSTEP = `@e[type=marker,tag=${FOOTSTEP},distance=..0.01,limit=1]`

/** `@a` would take in the dead. */
export const living = (filter: string): string => `@e[type=player,${filter}]`
