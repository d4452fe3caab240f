/** The datapack's void, in which both dungeons stand. It has the overworld's sky and height, from y -64 to 319. */
export const DUNGEON_DIMENSION = 'dread:depths'

export const DUNGEON_IDS = ['depths', 'vaults'] as const
export type DungeonId = (typeof DUNGEON_IDS)[number]

/** The Depths' levels stack downwards from here, and vault plots stand above `VAULTS_BOTTOM_Y`. */
export const DEPTHS_TOP_Y = 250
export const LEVEL_HEIGHT = 6
export const VAULTS_BOTTOM_Y = 260
