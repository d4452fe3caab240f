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
  /** Also offers every command as `minecraft:<name>`, as Paper does. */
  paper?: boolean
  /** With `paper`: bare names that a plugin has taken over. They print a usage message and do nothing. */
  replaced?: readonly string[]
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

export type SandboxErrorCode = 'port-busy' | 'bad-datapack' | 'failed'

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
  | { kind: 'restart'; downMs: number }
  | { kind: 'stop' }

export interface Answers {
  start: number
  run: CommandResult
  entities: SandboxEntity[]
  block: string
  functionLinesRun: number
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
