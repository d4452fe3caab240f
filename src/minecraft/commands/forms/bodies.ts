import type { Point } from '../../../core/space.js'
import { DUNGEON_DIMENSION } from '../../../ports/dimension.js'
import { MAX_NAME_LENGTH, type Body } from '../../../ports/dungeon-stage.js'
import { BODIES, NO_LOOT, scaleAttribute, STAYS_PUT } from '../entities.js'
import { TEAM } from '../names.js'
import type { Question } from '../question.js'
import {
  command,
  decimal,
  exactly,
  execute,
  integer,
  resource,
  rotationTag,
  runAs,
  runAt,
  type Command,
  type Dialect,
} from '../syntax.js'
import { clipped, fitting, textTag } from '../text.js'

/** A client slides a display to its new place over this many ticks. */
const SLIDE_TICKS = 3

/** In a chunk that is not loaded it does nothing, where the game might hide the entity away. */
function summon(dialect: Dialect, id: number, type: string, at: Point, data: string): Command {
  const fields = `{${BODIES.identity(id)},${data}}`
  const place = `in ${DUNGEON_DIMENSION} positioned ${exactly(at, 2)} if loaded ~ ~ ~`
  return execute(dialect, [place], command(dialect, 'summon', type, '~ ~ ~', fields))
}

function merge(dialect: Dialect, id: number, data: string): Command {
  return runAs(dialect, BODIES.uuid(id), 'data', 'merge entity @s', `{${data}}`)
}

/**
 * Holds only what must be true from its first tick, as its yaw must: a client turns a mob's body long after its head.
 * The rest does not fit, and follows in `settleMob`.
 */
export function summonMob(dialect: Dialect, id: number, mob: string, at: Point, yaw: number): Command {
  return summon(dialect, id, resource(mob), at, `${rotationTag(yaw)},NoAI:1b,${NO_LOOT}`)
}

export function settleMob(dialect: Dialect, id: number): Command {
  return merge(dialect, id, `Invulnerable:1b,Silent:1b,${STAYS_PUT}`)
}

export function scaleMob(dialect: Dialect, id: number, scale: number): Command {
  return runAt(dialect, BODIES.uuid(id), 'attribute', '@s', scaleAttribute(dialect), 'base set', decimal(scale))
}

export function enrolMob(dialect: Dialect, id: number): Command {
  return runAt(dialect, BODIES.uuid(id), 'team', 'join', TEAM, '@s')
}

/** The longest ids leave no room for the yaw, which `settleDisplay` also sets. */
export function summonItem(dialect: Dialect, id: number, item: string, at: Point, yaw: number): Command {
  const data = `item:{id:"${resource(item)}"}`
  const turned = fitting(() => summon(dialect, id, 'item_display', at, `${rotationTag(yaw)},${data}`))
  return turned ?? summon(dialect, id, 'item_display', at, data)
}

export function summonLabel(dialect: Dialect, id: number, at: Point): Command {
  return summon(dialect, id, 'text_display', at, 'billboard:"center",alignment:"center"')
}

export function settleDisplay(dialect: Dialect, id: number, yaw: number): Command {
  const lit = 'brightness:{sky:15,block:15}'
  return merge(dialect, id, `${lit},teleport_duration:${SLIDE_TICKS},${rotationTag(yaw)}`)
}

export function scaleDisplay(dialect: Dialect, id: number, scale: number): Command {
  const each = `${decimal(scale)}f`
  return runAt(
    dialect,
    BODIES.uuid(id),
    'data',
    `modify entity @s transformation.scale set value [${each},${each},${each}]`,
  )
}

export function summonHitbox(dialect: Dialect, id: number, at: Point, size: NonNullable<Body['hitbox']>): Command {
  return summon(dialect, id, 'interaction', at, `width:${decimal(size.width)}f,height:${decimal(size.height)}f`)
}

/** An empty name is not shown. */
export function nameBody(dialect: Dialect, id: number, name: string): Command {
  return clipped(shortened(name), (part) =>
    merge(dialect, id, `CustomName:${textTag(dialect.version, part)},CustomNameVisible:${Number(part !== '')}b`),
  )
}

export function writeLabel(dialect: Dialect, id: number, text: string): Command {
  return clipped(shortened(text), (part) => merge(dialect, id, `text:${textTag(dialect.version, part)}`))
}

/** By whole characters, since half of a pair would be shown as a question mark. */
function shortened(text: string): string {
  return Array.from(text).slice(0, MAX_NAME_LENGTH).join('')
}

export function lightBody(dialect: Dialect, id: number, glows: boolean): Command {
  return merge(dialect, id, `Glowing:${Number(glows)}b`)
}

export function moveBody(dialect: Dialect, id: number, to: Point, yaw: number): Command {
  return runAt(dialect, BODIES.uuid(id), 'tp', '@s', exactly(to, 2), integer(yaw % 360), '0')
}

/** Only this kind of damage reaches an invulnerable mob. It flashes red, and would last for hundreds of them. */
export function flinchMob(dialect: Dialect, id: number): Command {
  return runAt(dialect, BODIES.uuid(id), 'damage', '@s 0.001 minecraft:generic_kill')
}

export function flinchDisplay(dialect: Dialect, id: number): Command {
  return runAt(dialect, BODIES.uuid(id), 'particle', 'minecraft:crit ~ ~ ~ 0.3 0.3 0.3 0 8')
}

export function killBody(dialect: Dialect, id: number): Command {
  return runAt(dialect, BODIES.uuid(id), 'kill', '@s')
}

export function findBodies(): Question {
  const fields = [{ selector: `@e[tag=${BODIES.tag},distance=0..]` }]
  return { clauses: [`in ${DUNGEON_DIMENSION}`], fields }
}
