import { PLACEHOLDER, PLACEHOLDER_LENGTHS } from '../../config/settings/event-commands.js'
import type { Happening } from '../happenings.js'

/** One word that means nothing else in a command, in JSON or in NBT. Floodgate puts `.` or `*` before Bedrock names. */
const PLAIN_WORD = /^[.*]?\w[\w.-]*$/

export function placeholderValues({ player, facts }: Happening): Record<string, string> {
  const values = Object.entries({ ...facts, player: player.name, uuid: player.uuid })
  return Object.fromEntries(
    values.filter(([name]) => PLACEHOLDER_LENGTHS.has(name)).map(([name, value]) => [name, String(value)]),
  )
}

/**
 * The command with its placeholders filled in, or else the placeholder whose value cannot go in one. Such a value is not
 * mended, since a mended name could be another player's.
 */
export function fillIn(
  template: string,
  values: Readonly<Record<string, string>>,
): { readonly line: string } | { readonly unfit: string } {
  for (const [written, name = ''] of template.matchAll(PLACEHOLDER)) {
    const value = values[name] ?? ''
    if (!PLAIN_WORD.test(value) || value.length > (PLACEHOLDER_LENGTHS.get(name) ?? 0)) return { unfit: written }
  }
  return { line: template.replace(PLACEHOLDER, (_, name: string) => values[name] ?? '') }
}
