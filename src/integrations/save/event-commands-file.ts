import { z } from 'zod'
import type { CommandHistory } from '../../ports/admin-tools.js'
import type { SavedState } from '../../ports/saved-state.js'
import { checkedJson, decodeDocument, encodeLines, MAX_JSON_BYTES } from '../../storage/json-document.js'
import type { SavedFile } from '../../storage/store/saved-file.js'

const entry = z.object({
  uuid: z.string(),
  earned: z.array(z.object({ name: z.string(), atMs: z.number() })),
  owed: z.array(
    z.object({
      name: z.string(),
      values: z.record(z.string(), z.string()),
      earnedAtMs: z.number(),
      sent: z.int().min(0),
    }),
  ),
})

const FORMAT = {
  format: 'dread event commands',
  formatVersion: 1,
  head: z.object({}),
  entry,
  keyOf: ({ uuid }: z.output<typeof entry>) => uuid,
}

/** There is no such file until someone has earned an event command. */
export const eventCommandsFile: SavedFile<SavedState, Map<string, CommandHistory>> = {
  name: 'state/event-commands.json',
  maxBytes: MAX_JSON_BYTES,
  isBackedUp: true,
  isOptional: true,
  // Going back to a backup takes nothing from players, so it must not give them their prizes again.
  restored: 'if-damaged',
  lossIfDamaged: 'Event commands since that backup can be earned again.',
  decode: (bytes) =>
    new Map(
      decodeDocument(FORMAT, bytes).entries.map(({ uuid, earned, owed }) => [
        uuid,
        { earnedAtMs: new Map(earned.map(({ name, atMs }) => [name, atMs])), owed },
      ]),
    ),
  load(state, found) {
    if (found) state.commandHistories = found
    return () => state.commandHistories && encodeLines(FORMAT, {}, [...state.commandHistories].filter(isKept), lineOf)
  },
}

function isKept([, { earnedAtMs, owed }]: [string, CommandHistory]): boolean {
  return earnedAtMs.size > 0 || owed.length > 0
}

function lineOf([uuid, { earnedAtMs, owed }]: [string, CommandHistory]): string {
  const earned = [...earnedAtMs].map(([name, atMs]) => ({ name, atMs }))
  return checkedJson(entry, { uuid, earned, owed }, uuid)
}
