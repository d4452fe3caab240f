import type { Place } from '../core/space.js'
import type { GameMode, Ineligibility } from '../haunting/rules/eligibility.js'
import type { DungeonId, LeaveReason } from './dimension.js'

export interface Player {
  readonly uuid: string
  readonly name: string
}

export interface PlayerCondition {
  readonly player: Player
  readonly gameMode: GameMode
  readonly alive: boolean
  /** Set once they have been found with the endless invisibility that staff in vanish have. */
  readonly vanished?: boolean
  /** Set while they have the entity tag `dread.exempt`. */
  readonly hasExemptTag?: boolean
}

export interface WorldTime {
  /** The world's age in ticks. Cooldowns run on this; `/time set` does not move it. */
  readonly gameTime: number
  readonly dayTime: number
  readonly day: number
  /** False while the daylight cycle is off. */
  readonly dayIsAdvancing: boolean
}

export interface BlockBreak {
  readonly player: Player
  /** The server is polled, so one event can stand for several blocks. */
  readonly count: number
}

interface ScareEvent {
  readonly player: Player
  readonly tick: number
  /** Whether an admin asked for it. */
  readonly forced: boolean
}

export interface Spawn extends ScareEvent {
  readonly place: Place
  /** The id of the behaviour, such as `stalker`. The plugin always sets it. */
  readonly behaviour?: string
}

/** Why a Dread could not appear. */
export type Hindrance = 'cap-reached' | 'terrain-unknown' | 'no-spot' | 'journal-failed' | 'summon-refused'

export interface FakeOut extends ScareEvent {
  /** Any fake-out that shows a figure is a `glimpse`, and any other a `sound`. */
  readonly kind: 'glimpse' | 'sound'
  /** `glimpse`, or the id of the sound scare or of an add-on's behaviour. */
  readonly id: string
  /** Set when this was rolled as a real spawn. */
  readonly insteadOfSpawn: Hindrance | undefined
  /** The same as `id`, under the name that `spawn` has for it. The plugin always sets it. */
  readonly behaviour?: string
}

export type EndReason =
  | 'caught'
  | 'stared-down'
  | 'timed-out'
  | 'escaped'
  | 'left'
  | 'banished'
  /** It had caught them, and a friend has freed them. */
  | 'rescued'
  /** It has left them for someone else of their group. */
  | 'turned'
  /** An add-on has forbidden it, as when the victim has run into a town. */
  | 'vetoed'
  /** Something else removed the entity, or its chunk unloaded. */
  | 'vanished'
  /** The plugin is stopping, the world's clock went back, or the behaviour failed. */
  | 'interrupted'
  | Ineligibility

export interface EncounterEnd extends ScareEvent {
  readonly reason: EndReason
}

export interface Rescue extends ScareEvent {
  /** The friend who freed them. */
  readonly rescuer: Player
}

/** A tile of the Depths. Level 1 is the top. */
export interface DepthsSpot {
  readonly level: number
  readonly x: number
  readonly y: number
}

export interface VaultSolved {
  readonly player: Player
  /** The id of its map. */
  readonly vault: string
  readonly turns: number
  /** The door in the Depths that they came by. Undefined for a vault chosen from the menu. */
  readonly door: DepthsSpot | undefined
  /** Whether it was won in standard mode with no undo, hint or saved slot. Never for a maze. */
  readonly ranked?: boolean
}

export interface DungeonDeath {
  readonly player: Player
  readonly dungeon: DungeonId
  /** `haunting` is Dread's catch, and `outside` is anything else from outside the dungeon's rules. */
  readonly cause?: 'monster' | 'trap' | 'poison' | 'fall' | 'haunting' | 'outside'
  /** The id in creatures.json of the monster that killed them. */
  readonly creature?: string
  /** Where they fell, in the Depths. */
  readonly spot?: DepthsSpot
}

export interface DeathAverted extends Pick<DungeonDeath, 'player' | 'cause' | 'creature'> {
  readonly by: 'ring' | 'egg'
}

export interface MonsterKilled {
  readonly player: Player
  /** Its id in creatures.json. */
  readonly creature: string
  readonly spot: DepthsSpot
}

export interface ChestOpened {
  readonly player: Player
  readonly spot: DepthsSpot
  /** What it held, by the ids in items.json. Only gear has a grade above 0. */
  readonly items: readonly { readonly item: string; readonly grade: number; readonly count: number }[]
}

export interface RewardBought {
  readonly player: Player
  /** The id of a Minecraft item. */
  readonly item: string
  readonly count: number
  /** The banked treasure that they paid for all of it. */
  readonly price: number
}

/** What each event carries. */
export interface EventPayloads {
  /** Up to 20 a second. Ticks can be skipped, so compare times and do not count events. */
  worldTick: WorldTime
  blockBreak: BlockBreak
  /** Also for everyone who is already online when Dread connects. */
  playerJoin: PlayerCondition
  /** A change of game mode or of the exempting tag, a death or a respawn, or the finding that someone has vanished or reappeared. */
  playerChange: PlayerCondition
  /** Also for everyone when Dread loses the server. */
  playerLeave: { readonly player: Player }
  /** A player has clicked in a menu, or typed `/trigger dread set VALUE`. */
  menuChoice: {
    readonly player: Player
    readonly value: number
    /** Set if they chose it while Dread was stopped, which may have been days ago. */
    readonly isLate?: true
  }
  /** They have opted out of the haunting, or back in. An admin can do this for someone who is offline. */
  optOut: { readonly player: Player; readonly optedOut: boolean }
  /** Dread is known to be standing there. */
  spawn: Spawn
  fakeOut: FakeOut
  /** The victim has turned round and seen it. */
  turnRound: ScareEvent
  /** A ward has come between Dread and its victim. It is sent once in an encounter. */
  warded: ScareEvent
  /** Dread has caught them, and holds them down for a friend to free. */
  downed: ScareEvent
  /** It follows `downed`, and the encounter then ends as `rescued`. */
  rescued: Rescue
  /** Follows every `spawn`, once. */
  encounterEnd: EncounterEnd
  /** They are known to stand in a dungeon. */
  dungeonEnter: { readonly player: Player; readonly dungeon: DungeonId }
  /** Their visit is over. They may not be home yet. */
  dungeonLeave: { readonly player: Player; readonly dungeon: DungeonId; readonly reason: LeaveReason }
  /** Dread's catch has woken in the Depths. It follows their `dungeonEnter`. */
  dragged: { readonly player: Player; readonly spot: DepthsSpot }
  /** They have entered the Depths on this level, or come to it from another. */
  depthReached: { readonly player: Player; readonly level: number }
  vaultSolved: VaultSolved
  /** They have died in the Depths, or lost a vault. It is not sent when a Ring or an Egg saves them. */
  dungeonDeath: DungeonDeath
  /** They would have died in the Depths, and a Ring or an Egg has been spent instead. */
  deathAverted: DeathAverted
  /** A player has killed a monster in the Depths. A guardian counts for each who beats it, and so once for each player. */
  monsterKilled: MonsterKilled
  /** A loot chest in the Depths has been opened for the first time. */
  chestOpened: ChestOpened
  /** They have paid for a reward at an altar. It is given to them once they are home. */
  rewardBought: RewardBought
}

export type EventName = keyof EventPayloads
export type DreadEvents = { [Name in EventName]: (event: EventPayloads[Name]) => void }
