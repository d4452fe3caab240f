// A click reaches the plugin as one whole number, set with /trigger. These numbers are a contract: players' chat keeps
// old menus clickable, and the manual tells players some of them.
import type { ScareKind } from '../haunting/rules/spawn-probability.js'
import { DUNGEON_IDS, type DungeonId } from './dimension.js'
import { ACTIONS_A_DUNGEON, MAX_ARGUMENT, type Action } from './dungeon-stage.js'

/** The scoreboard triggers that players can set. */
export const TRIGGERS = { menu: 'dread', home: 'dread.home' } as const
export const MENU_COMMAND = `/trigger ${TRIGGERS.menu}`
export const SET_COMMAND = `${MENU_COMMAND} set`
export const HOME_COMMAND = `/trigger ${TRIGGERS.home}`

export type PlayerChoice =
  | { readonly type: 'menu' | 'help' | 'leaderboard' | 'languages' }
  /** See `languageNumber`. */
  | { readonly type: 'language'; readonly number: number }
  | { readonly type: 'opt-out' | 'gentle' | 'typed'; readonly isOn: boolean }
  | { readonly type: 'visit'; readonly dungeon: DungeonId }
  | ({ readonly type: 'act'; readonly dungeon: DungeonId } & Action)

/** What an admin can ask for, from a menu or from the console. */
export type Order =
  | { readonly type: 'overview' | 'reload' | 'banish-all' }
  | { readonly type: 'players'; readonly page: number }
  | { readonly type: 'pause'; readonly minutes: number }
  | { readonly type: 'status' | 'banish' | 'fetch'; readonly uuid: string }
  | { readonly type: 'force'; readonly uuid: string; readonly kind: ScareKind }
  /** A page of the behaviours that can be forced. Here and in `scare`, no `uuid` means everyone online. */
  | { readonly type: 'behaviours'; readonly uuid?: string; readonly page: number }
  /** A button has no room for an id, so the behaviour is named by its place in that list. */
  | { readonly type: 'scare'; readonly uuid?: string; readonly index: number }
  | { readonly type: 'send'; readonly uuid: string; readonly dungeon: DungeonId }
  | { readonly type: 'exempt'; readonly uuid: string; readonly isOn: boolean }

export type Choice = PlayerChoice | Order

/** The last two digits are the action, and the rest its argument. */
const ACTIONS = 100
/** Each dungeon has the `ACTIONS_A_DUNGEON` actions from here on for its own buttons. */
const FIRST_ACTION: Readonly<Record<DungeonId, number>> = { depths: 30, vaults: 60 }

const PLAIN = new Map<number, Choice>([
  [1, { type: 'menu' }],
  [2, { type: 'help' }],
  [3, { type: 'opt-out', isOn: true }],
  [4, { type: 'opt-out', isOn: false }],
  [5, { type: 'gentle', isOn: true }],
  [6, { type: 'gentle', isOn: false }],
  [7, { type: 'leaderboard' }],
  [8, { type: 'languages' }],
  [10, { type: 'overview' }],
  [11, { type: 'reload' }],
  [12, { type: 'banish-all' }],
  [18, { type: 'typed', isOn: true }],
  [19, { type: 'typed', isOn: false }],
  [90, { type: 'visit', dungeon: 'depths' }],
  [91, { type: 'visit', dungeon: 'vaults' }],
])

/** The largest number that typed mode asks anyone to type. */
export const LONGEST_TYPED = 999
/**
 * The numbers that typed mode lends to choices whose own number is too long to type, in order. Each is one of `PLAIN`
 * with a digit in front. That digit would be an argument, which those actions do not take, so the number is free.
 */
export const SHORT_NUMBERS: readonly number[] = Array.from({ length: LONGEST_TYPED + 1 }, (_, number) => number).filter(
  (number) => number >= ACTIONS && PLAIN.has(number % ACTIONS),
)

const WITH_NUMBER = new Map<number, (argument: number) => Choice>([
  [9, (number) => ({ type: 'language', number })],
  [13, (page) => ({ type: 'players', page })],
  [14, (minutes) => ({ type: 'pause', minutes })],
  [15, (page) => ({ type: 'behaviours', page })],
  [16, (index) => ({ type: 'scare', index })],
])

const WITH_PLAYER = new Map<number, (uuid: string) => Choice>([
  [20, (uuid) => ({ type: 'status', uuid })],
  [21, (uuid) => ({ type: 'force', uuid, kind: 'spawn' })],
  [22, (uuid) => ({ type: 'force', uuid, kind: 'fakeOut' })],
  [23, (uuid) => ({ type: 'banish', uuid })],
  [24, (uuid) => ({ type: 'exempt', uuid, isOn: true })],
  [25, (uuid) => ({ type: 'exempt', uuid, isOn: false })],
  [92, (uuid) => ({ type: 'send', uuid, dungeon: 'depths' })],
  [93, (uuid) => ({ type: 'send', uuid, dungeon: 'vaults' })],
  [94, (uuid) => ({ type: 'fetch', uuid })],
])

/** The argument of these holds a number below this, and in what is left, fewer digits of a player who is online. */
export const MAX_LISTED = 512
const SHORT_PLAYER_NUMBERS = 2 ** 15

const WITH_BOTH = new Map<number, (uuid: string, number: number) => Choice>([
  [26, (uuid, page) => ({ type: 'behaviours', uuid, page })],
  [27, (uuid, index) => ({ type: 'scare', uuid, index })],
])

/**
 * Names a player in a button by the end of their UUID, because Bedrock players' UUIDs all begin alike. A place in a
 * list would not do: an old button would come to mean someone else.
 */
function playerNumber(uuid: string): number {
  return parseInt(uuid.slice(-6), 16)
}

/**
 * Names a language in a button by the letters of its code, so that the button holds whatever languages an admin adds
 * or removes. No code is 0, which stands for the server's language.
 */
export function languageNumber(code: string | undefined): number {
  const letters = code?.match(/[a-z]/g) ?? []
  return letters.reduce((sum, letter) => (sum * 27 + parseInt(letter, 36) - 9) % MAX_ARGUMENT, 0)
}

export function encodeChoice(choice: Choice): number {
  if (choice.type === 'act') {
    const { dungeon, code, argument } = choice
    const isWithin = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most
    if (isWithin(code, ACTIONS_A_DUNGEON - 1) && isWithin(argument, MAX_ARGUMENT)) {
      return argument * ACTIONS + FIRST_ACTION[dungeon] + code
    }
  }
  // The tables map numbers to choices, so this tries each action until one decodes to the choice.
  const uuids = 'uuid' in choice && choice.uuid !== undefined ? [choice.uuid] : []
  const argument = argumentOf(choice, uuids[0])
  const isSame = (other: object | undefined): boolean =>
    Object.entries(choice).every(([key, value]) => (other as Record<string, unknown> | undefined)?.[key] === value)
  const values = [...PLAIN.keys(), ...WITH_NUMBER.keys(), ...WITH_PLAYER.keys(), ...WITH_BOTH.keys()].map(
    (each) => argument * ACTIONS + each,
  )
  const value = values.find((each) => isSame(decodeChoice(each, uuids)))
  if (value === undefined) throw new RangeError(`No menu value stands for ${JSON.stringify(choice)}`)
  return value
}

/** What a player types to make a choice. */
export function commandFor(choice: Choice): string {
  return `${SET_COMMAND} ${encodeChoice(choice)}`
}

function argumentOf(choice: Choice, uuid: string | undefined): number {
  if (choice.type === 'language') return choice.number
  const number = 'page' in choice ? choice.page : 'index' in choice ? choice.index : undefined
  if (uuid === undefined) return number ?? ('minutes' in choice ? choice.minutes : 0)
  return number === undefined ? playerNumber(uuid) : (playerNumber(uuid) % SHORT_PLAYER_NUMBERS) * MAX_LISTED + number
}

/** Undefined for a number that means nothing, or that does not pick out exactly one of the players. */
export function decodeChoice(value: number, uuids: Iterable<string>, online = uuids): Choice | undefined {
  const action = value % ACTIONS
  const argument = Math.floor(value / ACTIONS)
  for (const dungeon of DUNGEON_IDS) {
    const code = action - FIRST_ACTION[dungeon]
    if (code >= 0 && code < ACTIONS_A_DUNGEON && argument <= MAX_ARGUMENT)
      return { type: 'act', dungeon, code, argument }
  }
  const withBoth = WITH_BOTH.get(action)
  if (withBoth) {
    const short = Math.floor(argument / MAX_LISTED)
    const uuid = theOnly(online, (each) => playerNumber(each) % SHORT_PLAYER_NUMBERS === short)
    return uuid === undefined ? undefined : withBoth(uuid, argument % MAX_LISTED)
  }
  const withPlayer = WITH_PLAYER.get(action)
  if (!withPlayer) return PLAIN.get(value) ?? WITH_NUMBER.get(action)?.(argument)
  const uuid = theOnly(uuids, (each) => playerNumber(each) === argument)
  return uuid === undefined ? undefined : withPlayer(uuid)
}

function theOnly(uuids: Iterable<string>, isMeant: (uuid: string) => boolean): string | undefined {
  const [uuid, ...others] = [...uuids].filter(isMeant)
  return others.length === 0 ? uuid : undefined
}

export function isOrder(choice: Choice): choice is Order {
  const preferences = ['opt-out', 'gentle', 'typed', 'language']
  return !['menu', 'help', 'leaderboard', 'languages', 'visit', 'act', ...preferences].includes(choice.type)
}
