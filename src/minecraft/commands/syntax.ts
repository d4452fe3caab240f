// The pieces that commands are made of. Each checks its input, so no outside text can change what a command means.
import { MAX_ID_LENGTH } from '../../config/fields.js'
import { offsetTo, type Point } from '../../core/space.js'
import { WHOLE_UUID } from '../../core/uuid.js'

/** A whole command, without its slash, that is safe to send. Only `command` makes one. */
export type Command = string & { readonly checked: unique symbol }

/** How one server wants its commands spelt. */
export interface Dialect {
  readonly version: string
  /** The commands that it also offers as `minecraft:name`, which no other plugin can have replaced. */
  readonly namespaced: Pick<ReadonlySet<string>, 'has'>
}

export type CommandForm<Args extends unknown[]> = (dialect: Dialect, ...args: Args) => Command

/** Paper disconnects a sender above this. */
export const MAX_COMMAND_LENGTH = 256

/** The characters that get a sender kicked. */
export const ILLEGAL_CHARACTERS = /[\p{Cc}§]/gu

const MAX_MAGNITUDE = 2 ** 31

export class CommandError extends Error {
  override readonly name = 'CommandError'
}

export function command(dialect: Dialect, name: string, ...parts: readonly string[]): Command {
  const text = [dialect.namespaced.has(name) ? `minecraft:${name}` : name, ...parts].join(' ')
  if (text.length > MAX_COMMAND_LENGTH) throw new CommandError(`A ${name} command is ${text.length} characters long`)
  if (text.search(ILLEGAL_CHARACTERS) >= 0) throw new CommandError(`A ${name} command holds an illegal character`)
  return text as Command
}

export function execute(dialect: Dialect, clauses: readonly string[], then: Command): Command {
  return command(dialect, 'execute', ...clauses, 'run', then)
}

/** A command that one entity runs. If the entity is not there, nothing happens and no failure is reported. */
export function runAs(dialect: Dialect, uuid: string, name: string, ...parts: readonly string[]): Command {
  return execute(dialect, [`as ${uuid}`], command(dialect, name, ...parts))
}

/** The same, where the entity stands. */
export function runAt(dialect: Dialect, uuid: string, name: string, ...parts: readonly string[]): Command {
  return execute(dialect, [`as ${uuid} at @s`], command(dialect, name, ...parts))
}

/** Never in exponent form, which the game does not read. */
export function decimal(value: number, places = 2): string {
  if (!(Math.abs(value) < MAX_MAGNITUDE)) throw new CommandError(`${value} is not a number that a command can hold`)
  return String(Number(value.toFixed(places)))
}

export function integer(value: number): string {
  return decimal(value, 0)
}

export function absolute({ x, y, z }: Point): string {
  return [x, y, z].map((value) => decimal(value)).join(' ')
}

/** Always with a point, since the game moves a whole number to the middle of its block. */
export function exact(value: number, places: number): string {
  decimal(value)
  return value.toFixed(places).replace(/(\.\d+?)0+$/, '$1')
}

export function exactly({ x, y, z }: Point, places: number): string {
  return [x, y, z].map((value) => exact(value, places)).join(' ')
}

export function relative({ x, y, z }: Point): string {
  return [x, y, z].map((value) => `~${decimal(value).replace(/^0$/, '')}`).join(' ')
}

export function relativeTo(origin: Point, point: Point): string {
  return relative(offsetTo(origin, point))
}

/** An entity's NBT for a level gaze. The yaw is never negative, which can save a character. */
export function rotationTag(yaw: number): string {
  return `Rotation:[${integer(((yaw % 360) + 360) % 360)}f,0f]`
}

export function isSpellableId(id: string): boolean {
  return id.length <= MAX_ID_LENGTH && /^([a-z0-9_.-]+:)?[a-z0-9_./-]+$/.test(id)
}

export function resource(id: string): string {
  if (!isSpellableId(id)) throw new CommandError(`${JSON.stringify(id)} is not an id`)
  return id
}

export function blockPredicate(name: string): string {
  return matching(name, /^(#|#dread:)?[a-z0-9_]+(\[[a-z_]+=[a-z0-9_]+\])?$/, 'a block')
}

export function blockState(name: string): string {
  return matching(name, /^(minecraft:)?[a-z0-9_]+(\[[a-z_]+=[a-z0-9_]+(,[a-z_]+=[a-z0-9_]+)*\])?$/, 'a block')
}

/**
 * Players are only ever named by UUID, since a name can hold anything on a server with Bedrock players. The game
 * refuses a UUID where only players will do, so such commands run `as` the UUID and then say `@s`.
 */
export function player(uuid: string): string {
  return matching(uuid, WHOLE_UUID, 'a UUID')
}

export function matching(text: string, pattern: RegExp, kind: string): string {
  if (!pattern.test(text)) throw new CommandError(`${JSON.stringify(text)} is not ${kind}`)
  return text
}
