// How Dread reaches a server. Everything above this is shared by all transports: the forms, the queue's lanes, the
// census, the reconnect loop and the ports.
import type { EventEmitter } from 'node:events'
import type { Log } from '../../core/log.js'
import type { Place, Point } from '../../core/space.js'
import type { Terrain } from '../../haunting/rules/terrain.js'
import type { EventBus } from '../../ports/bus.js'
import type { WorldTime } from '../../ports/events.js'
import type { Answer } from '../commands/answers.js'
import type { QuestionForm } from '../commands/question.js'
import type { Command, CommandForm, Dialect } from '../commands/syntax.js'
import type { ConnectionFault } from './fault.js'
import type { PlayerList } from './player-list.js'
import type { Lane, LaneQueue } from './queue.js'

export interface Transport {
  readonly address: string
  /** Whom Dread connects as, until a connection gives the real name. */
  readonly name: string
  readonly commandsPerSecond: number
  /** Makes one attempt, and rejects with a `ConnectionFault` if it fails. */
  connect(options: ConnectOptions): Promise<Connection>
}

export interface ConnectOptions {
  readonly bus: EventBus
  readonly log: Log
  /** Ends the attempt, or the connection. */
  readonly signal: AbortSignal
}

/** One connection to a server, from its login until it is lost. */
export interface Connection extends Readings {
  /** What the server calls Dread. */
  readonly name: string
  /** Whether it is on the server as a player. */
  readonly isBot: boolean
  /** The game version that commands are spelt for. */
  readonly version: string
  /** Every command leaves through this queue, which starts closed. */
  readonly queue: LaneQueue
  readonly channel: Channel
  /** How many commands have failed, other than harmlessly. */
  readonly refused: number
  /** Set if only a command that cannot be parsed is a `failure`, and one that runs and fails goes unheard. */
  readonly hidesFailures?: true
  /** What a player types to whisper to Dread, if it is on the server as a player. */
  readonly whisperCommand?: string
  /**
   * While this is set, failures go to it alone. They are those of a command that the admin wrote, and must not be taken
   * for one of Dread's own, such as a dungeon's `fill`.
   */
  takeFailure?: ((key: string) => void) | undefined
  /** While the server will not take its commands: why not, with the cure. */
  readonly missingRights: string | undefined
  /** Resolves to the reason when the connection is over. */
  readonly ended: Promise<ConnectionFault>
  /** Does what this transport needs done before Dread starts work. Resolves to whether the server answers. */
  setUp(): Promise<boolean>
  /** Called each second while Dread works, to put right whatever has disturbed the transport. */
  maintain(): void
  /** Called when Dread is about to stop, to leave things as the next run should find them. */
  windDown(): void
  /** Drops every command that is waiting, and gives up on every answer. The queue can be opened again. */
  halt(): void
  end(fault: ConnectionFault): void
}

/** What each transport finds out in a way of its own. Everything else is asked as a `Question`. */
export interface Readings {
  readonly players: PlayerList
  /** Whether the server is Paper or one of its kin. */
  readonly isBukkit: boolean
  readonly isPeaceful: boolean
  readonly dimensions: readonly string[]
  /** Until this is true, `time` means nothing. */
  readonly knowsTime: boolean
  readonly events: EventEmitter<ConnectionEvents>
  /** The overworld's time. Reading it asks the server nothing. */
  time(): WorldTime
  /** For a transport that has a cheaper way to the census than its questions. Undefined if the server does not say. */
  readCensus?(): Promise<CensusAnswers | undefined>
  /** The blocks round a place, as `GameServer.survey` promises them, or undefined if they cannot be had. */
  survey(place: Place, urgency: 'urgent' | 'routine', reach?: number): Promise<Terrain | undefined>
  /**
   * What no command says of the dungeon dimension's world border. An earlier reading of this age will do. Undefined if
   * this transport cannot find out.
   */
  locateBorder(maxAgeMs: number): Promise<BorderPlacement | undefined>
  /** Asks the datapack to report what players do in dungeons, which then comes as `dungeonAction` events. */
  listenToDungeons(): void
  /**
   * After `listenToDungeons`: the answers to `readTravellers`, in the routine lane. Every `dungeonAction` from
   * before them has been sent by the time that it resolves. It may stop once it has those who are `expected`.
   */
  readTravellers(expected?: readonly string[]): Promise<Answer[] | undefined>
}

export interface CensusAnswers {
  /** As the question `readLiving` is answered. */
  readonly living: Answer[]
  /** The answer to `readDatapack`, then who is asleep, and who has the tag that exempts them. */
  readonly pack: Answer
}

/** The key of a failure of which a transport knows only that the server could not parse the command. */
export const UNPARSED = 'command.unparsed'

export interface ConnectionEvents {
  /** `missingRights` or `knowsTime` may have changed. It also comes about once a second while the server ticks. */
  status: []
  /** A command has failed, with this translation key, or `UNPARSED`. */
  failure: [key: string]
  dungeonAction: [uuid: string, action: DungeonAction]
}

export type DungeonAction =
  | { readonly type: 'stepped'; readonly number: number; readonly position: Point }
  | { readonly type: 'died' }
  /** They clicked a button in chat. */
  | { readonly type: 'chose'; readonly value: number }
  | { readonly type: 'whispered'; readonly text: string }
  | { readonly type: 'touched'; readonly hand: 'hit' | 'use'; readonly hitboxUuid: string }

export interface BorderPlacement {
  readonly x: number
  readonly z: number
  /** The width at which a border that is closing in will stop, and otherwise infinite. */
  readonly finalWidth: number
}

/** A sender for each lane of the queue. */
export interface Channel extends Readonly<Record<Lane, Sender>> {
  /** How many answers have come, late ones included. */
  readonly answered: number
  dialect(): Dialect
  /** For a command that is already spelt. */
  send(lane: Lane, command: Command): void
}

/**
 * Sends forms, with their arguments, in one lane, where they keep their order. A question resolves to undefined if it
 * was dropped, or if the server said nothing for too long.
 */
export interface Sender {
  send<Args extends unknown[]>(form: CommandForm<Args>, ...args: Args): void
  /** For a question with one answer. `none` means that the server ran it, and its conditions did not hold. */
  ask<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<Answer | 'none' | undefined>
  /** For a question with any number of answers. */
  collect<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<Answer[] | undefined>
  /** The same, but it may stop once each of these UUIDs has come as the first field of an answer. */
  collectFrom(form: QuestionForm<[]>, expected: readonly string[]): Promise<Answer[] | undefined>
  /** Whether a question's conditions hold. Also false if the server does not say. */
  confirm<Args extends unknown[]>(form: QuestionForm<Args>, ...args: Args): Promise<boolean>
  /** True once the server has run everything sent before it in this lane, and false if it does not answer. */
  ping(): Promise<boolean>
  /** A ping that calls `onAnswer` after the `failure` events of earlier commands, and before those of later ones. */
  checkpoint(onAnswer: () => void): Promise<void>
}
