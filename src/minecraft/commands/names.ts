// What the plugin names on the server, but for entities. Worlds keep these, so they can be added to but never changed.
import { encodeChoice, TRIGGERS } from '../../ports/choices.js'
import { player } from './syntax.js'

export const TEAM = 'dread'

/** Each player's record and act, for the admin's tab lists and placeholders. Dread only writes them. */
export const PUBLIC_OBJECTIVES = {
  encountersSurvived: 'dread.survived',
  deepestLevel: 'dread.deepest',
  vaultsSolved: 'dread.vaults',
  vaultStars: 'dread.stars',
  act: 'dread.act',
} as const

export const OBJECTIVES = {
  health: 'dread.health',
  /** The datapack's running total of the blocks that each player has broken. */
  mined: 'dread.mined',
  /** Where the datapack shows that it is running. */
  pack: 'dread.pack',
  /** The ticks since each player last lay in a bed, so it is 0 while they do. */
  rest: 'dread.rest',
  /** Players type this one. */
  menu: TRIGGERS.menu,
  /** Over RCON, it stands for each player's UUID, which a function could read only by saving the whole player. */
  number: 'dread.number',
  /** Whether the last of the admin's event commands succeeded. */
  outcome: 'dread.ran',
  ...PUBLIC_OBJECTIVES,
} as const

/** The trigger's values that the datapack keeps while Dread is stopped, and the objective that each is kept in. */
export const KEPT_CHOICES: ReadonlyMap<number, string> = new Map(
  [true, false].flatMap((isOn) => [
    [encodeChoice({ type: 'opt-out', isOn }), 'dread.kept.opt'],
    [encodeChoice({ type: 'gentle', isOn }), 'dread.kept.gentle'],
  ]),
)

/** On the bot while it works, so that the datapack leaves the menu to it. */
export const BOT_TAG = 'dread.bot'

/** How many footsteps in vaults the datapack has told of. */
export const FOOTSTEPS_SCORE = { name: '#footsteps', objective: OBJECTIVES.pack }

/** RCON reads the dungeons' news by two turns, and each leaves its reading under a mark of its own. */
export type NewsTurn = 0 | 1

export function newsMark(turn: NewsTurn): string {
  return `dread_news_${turn}`
}

/** The blocks that are counted without the datapack, most often mined first. */
export const COMMON_BLOCKS: readonly string[] = `
  stone deepslate dirt grass_block netherrack gravel
  sand andesite diorite granite tuff cobblestone cobbled_deepslate sandstone red_sand terracotta clay calcite
  basalt blackstone soul_sand soul_soil end_stone dripstone_block moss_block snow_block obsidian
  coal_ore iron_ore copper_ore gold_ore redstone_ore lapis_ore diamond_ore nether_quartz_ore
  deepslate_coal_ore deepslate_iron_ore deepslate_copper_ore deepslate_gold_ore deepslate_redstone_ore
  deepslate_lapis_ore deepslate_diamond_ore
  oak_log spruce_log birch_log jungle_log acacia_log dark_oak_log`
  .trim()
  .split(/\s+/)

/** The common blocks have short names so that three of them can be read in one command. */
export function minedObjective(block: string): string {
  const index = COMMON_BLOCKS.indexOf(block)
  return index >= 0 ? `dread.m${index}` : `dread.m.${block}`
}

/** Dread never sets it. Whatever does, such as a region plugin or a command block, exempts that player. */
export const EXEMPT_TAG = 'dread.exempt'
/** On a player from entering a dungeon until they are out of it. */
export const INSIDE_TAG = 'dread.in'
/** On a player from a real death in a dungeon until they have been taken home. */
export const FALLEN_TAG = 'dread.fallen'
export const DUNGEON_STORAGE = 'dread:dungeon'

/** The datapack makes these when it has the dungeons. */
export const DUNGEON_OBJECTIVES = {
  /** Players type this one. */
  home: TRIGGERS.home,
  deaths: 'dread.deaths',
  /** The game time at which each player was last hurt. */
  hurtAt: 'dread.hurt_at',
  taken: 'dread.damage.taken',
  absorbed: 'dread.damage.absorbed',
  resisted: 'dread.damage.resisted',
} as const

/** The holder of the pack's score for the danger that it last found: 0 for none, and then as `DANGERS` lists them. */
export const DANGER_HOLDER = '#danger'

/** The arguments of the datapack's rows of buttons: each button's label and its number. */
export const ROW_KEYS = ['a', 'b', 'c', 'd', 'e', 'f'].map((key) => [key, key.toUpperCase()] as const)

export function dungeonFunction(name: string): string {
  return `dread:dungeon/${name}`
}

export function rconFunction(name: string): string {
  return `dread:rcon/${name}`
}

/** Where the datapack leaves what RCON reads, and every key that it makes there. */
export const RCON_STORAGE = 'dread:rcon'
export const RCON_STORAGE_KEYS = ['work', 'replies', 'census'] as const
/** The census is the only value in a compound, under this key, by which it is found in a reply. */
export const CENSUS_MARK = 'dread_census'

export function advancementId(name: string): string {
  return `dread:haunting/${name}`
}

export function bossBar(uuid: string): string {
  return `dread:${player(uuid)}`
}
