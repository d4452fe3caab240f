// The kinds of value that settings and content are made of.
import { z } from 'zod'
import { mistypedName } from './near-names.js'
import { isSchedule } from './schedule.js'

export const group = z.strictObject

export function number(min: number, max: number): z.ZodNumber {
  return z.number().min(min).max(max)
}

export function whole(min: number, max: number): z.ZodNumber {
  return number(min, max).int()
}

export function text(pattern: RegExp, expected: string): z.ZodString {
  return z.string().regex(pattern, { error: `must be ${expected}` })
}

export function choice<const Names extends readonly string[]>(
  ...names: Names
): z.ZodEnum<z.util.ToEnum<Names[number]>> {
  return z.enum(names)
}

/** A refinement for a group, which refuses it if the number under one key is above that under the other. */
export function inOrder(lowKey: string, highKey: string) {
  return (written: Record<string, unknown>, context: z.RefinementCtx): void => {
    const low = written[lowKey]
    const high = written[highKey]
    if (typeof low !== 'number' || typeof high !== 'number' || low <= high) return
    // Both are given, since one of them may be a default that is nowhere in the file.
    const message = `is ${low}, which is above ${highKey}, ${high}. Lower ${lowKey} or raise ${highKey}`
    context.addIssue({ code: 'custom', path: [lowKey], message })
  }
}

type RangeEnd = z.ZodDefault<z.ZodNumber>

export function range(
  end: z.ZodNumber,
  min: number,
  max: number,
): z.ZodPrefault<z.ZodObject<{ min: RangeEnd; max: RangeEnd }, z.core.$strict>> {
  return group({ min: end.default(min).describe('The least.'), max: end.default(max).describe('The most.') })
    .superRefine(inOrder('min', 'max'))
    .prefault({})
}

const DIMENSION_NICKNAMES = {
  overworld: ['world', 'the_overworld'],
  the_nether: ['nether', 'world_nether'],
  the_end: ['end', 'world_end', 'world_the_end'],
}

/** The longest id that fits every command that can carry one. */
export const MAX_ID_LENGTH = 64

/** A name from the game's registries. `the_nether` means `minecraft:the_nether`, as it does in commands. */
export const resourceId = text(/^([a-z0-9_.-]+:)?[a-z0-9_./-]+$/, 'an id such as "minecraft:the_nether"')
  .overwrite((id) => (id.includes(':') ? id : `minecraft:${id}`))
  .max(MAX_ID_LENGTH)

/** Paper's own extra worlds are `minecraft:` ids too, so only what is plainly meant for a vanilla one is refused. */
export const dimensionId = resourceId.superRefine((id, context) => {
  const name = id.replace(/^minecraft:/, '')
  const meant = Object.entries(DIMENSION_NICKNAMES).find(
    ([real, nicknames]) => nicknames.includes(name) || (!name.startsWith(real) && mistypedName(name, [real])),
  )
  if (meant) context.addIssue({ code: 'custom', message: `is not a dimension. Did you mean "minecraft:${meant[0]}"` })
})

export const uuid = text(
  /^[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}$/,
  "a player's UUID, as in the server's usercache.json; a name is not enough",
).overwrite((id) => id.toLowerCase().replace(/^(\w{8})-?(\w{4})-?(\w{4})-?(\w{4})-?(\w{12})$/, '$1-$2-$3-$4-$5'))

export const schedule = z.string().refine(isSchedule, { error: 'must be a node-cron schedule such as "0 * * * *"' })

export const timeZone = z.string().refine(isTimeZone, { error: 'must be a time zone such as "Europe/Berlin"' })

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name })
    return true
  } catch {
    return false
  }
}
