import { z } from 'zod'
import { group, number, whole } from '../fields.js'
import type { Problem } from '../problems.js'
import { keyName } from '../quoting.js'

const MAX_BORDER_CENTRE = 29_999_984

const PASSWORD_KEY = /pass(word|wd)?$/i
const PASSWORD_CURE =
  'Name a file that holds the RCON password in server.rcon.serverProperties or server.rcon.passwordFile, or put it in the environment variable DREAD_RCON_PASSWORD.'

export const rconSettings = group({
  port: whole(1, 65_535)
    .optional()
    .describe('The RCON port. The default is the one in `serverProperties`, or else 25575.'),
  serverProperties: z
    .string()
    .min(1)
    .optional()
    .describe("The server's `server.properties`, by its path from this file, to read the password and the port from."),
  passwordFile: z
    .string()
    .min(1)
    .optional()
    .describe('A file that holds only the password, by its path from this file.'),
  passwordVariable: z
    .string()
    // A message that begins "must be" quotes the value, which may be the password itself.
    .regex(/^[A-Za-z_]\w*$/, { error: 'needs the name of an environment variable, and not the password or a $' })
    .default('DREAD_RCON_PASSWORD')
    .describe('The environment variable that holds the password, if neither file is named.'),
  borderCentre: group({
    x: number(-MAX_BORDER_CENTRE, MAX_BORDER_CENTRE).describe('As given to `/worldborder center`.'),
    z: number(-MAX_BORDER_CENTRE, MAX_BORDER_CENTRE).describe('As given to `/worldborder center`.'),
  })
    .optional()
    .describe("The world border's centre, which RCON cannot read. The dungeons need it if the border is narrowed."),
})

/** The usual wording would offer "passwordFile" as the key that was meant, or quote what stands in place of the group. */
export function rewordedForPassword(problem: Problem): Problem {
  const { path, part } = problem
  const key = keyName(path)
  if (part === 'key' && PASSWORD_KEY.test(String(path.at(-1)))) {
    if (path[0] === 'network') return { ...problem, message: `${key} is not a key. Put it in network.url.` }
    return { ...problem, message: `${key} is refused, since this file gets shared. Remove it. ${PASSWORD_CURE}` }
  }
  if (part === 'value' && key === 'server.rcon') {
    return { ...problem, message: `${key} must be a group of keys in { }. ${PASSWORD_CURE}` }
  }
  return problem
}
