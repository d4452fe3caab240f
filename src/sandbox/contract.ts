export interface SandboxOptions {
  /** 0 takes any free one. */
  port: number
  operators?: readonly string[]
  /** A datapack's folder. It need not exist until `reload`. */
  datapack?: string
  /** A file that gets each command that a client sent, one a line, without the slash and before any check. */
  commandLog?: string
  maxPlayers?: number
  whitelist?: readonly string[]
  banned?: readonly string[]
  /** The names that join with the kind of UUID that Floodgate gives a Bedrock player. */
  floodgate?: readonly string[]
  /** Also offers every command as `minecraft:<name>`, as Paper does. */
  paper?: boolean
  /** With `paper`: bare names that a plugin has taken over. They print a usage message and do nothing. */
  replaced?: readonly string[]
  rcon?: RconOptions
  /** After this long with no player, ticks stop until one joins. Commands still run. By default it never pauses. */
  pauseWhenEmptySeconds?: number
}

export interface RconOptions {
  /** 0 takes any free one. */
  port: number
  password: string
  /** A file that gets each command that came over RCON, one a line. */
  commandLog?: string
  /** `broadcast-rcon-to-ops`, which is on by default. */
  broadcastToOps?: boolean
}

/** Another RCON client, whose command overlaps with requests and so shares their buffer. */
export interface CrossTalk {
  command: string
  /** Where its output lands in the reply. With `instead`, it empties the buffer after the request's command has run. */
  lands: 'before' | 'after' | 'instead'
  /** It overlaps with one request in this many. By default, with each. */
  every?: number
}

export interface Ports {
  port: number
  rconPort: number | undefined
}

export interface CommandResult {
  ok: boolean
  result: number
  /** What the console printed, in English. */
  output: string[]
}

export interface SandboxEntity {
  uuid: string
  /** Without its namespace, such as `wither_skeleton`. */
  type: string
  /** With its namespace, such as `minecraft:overworld`. */
  dimension: string
  position: { x: number; y: number; z: number }
  tags: string[]
  loaded: boolean
  /** A killed mob stays for the second that its death takes. */
  dying: boolean
}

export type SandboxErrorCode = 'port-busy' | 'rcon-port-busy' | 'bad-datapack' | 'failed'

export class SandboxError extends Error {
  override readonly name = 'SandboxError'

  constructor(
    readonly code: SandboxErrorCode,
    message: string,
  ) {
    super(message)
  }
}

export type Request =
  | { kind: 'start'; options: SandboxOptions }
  | { kind: 'run'; command: string }
  | { kind: 'entities' }
  | { kind: 'block'; dimension: string; x: number; y: number; z: number }
  | { kind: 'functionLinesRun' }
  | { kind: 'takeMostLinesInATick' }
  | { kind: 'playerNbtReads' }
  | { kind: 'hang'; isHung: boolean }
  | { kind: 'crossTalk'; crossTalk: CrossTalk | undefined }
  | { kind: 'restart'; downMs: number }
  | { kind: 'stop' }

export interface Answers {
  start: Ports
  run: CommandResult
  entities: SandboxEntity[]
  block: string
  functionLinesRun: number
  takeMostLinesInATick: number
  playerNbtReads: number
  hang: null
  crossTalk: null
  restart: null
  stop: null
}

export interface ParentMessage {
  id: number
  request: Request
}

export type ChildMessage =
  | { kind: 'answer'; id: number; value: unknown }
  | { kind: 'error'; id: number; code: SandboxErrorCode; message: string }
  | { kind: 'fault'; text: string }
