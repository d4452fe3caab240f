import { z } from 'zod'
import { vaultBestSchema } from '../../core/vault-bests.js'
import { freshProfile, type Profile, type SavedState } from '../../ports/saved-state.js'
import { decodeDocument, encodeDocument, MAX_JSON_BYTES } from '../../storage/json-document.js'
import type { SavedFile } from '../../storage/store/saved-file.js'

type Players = Pick<SavedState, 'profiles' | 'pausedUntilMs'>

/** The last moment that a `Date` can hold. It stands for a pause without end, since JSON has no infinity. */
const END_OF_TIME_MS = 8.64e15

const count = z.int('not a whole number from 0 up').min(0)

const FORMAT = {
  format: 'dread players',
  formatVersion: 1,
  head: z.object({ pausedUntilMs: z.number() }),
  entry: z.object({
    uuid: z.string(),
    name: z.string(),
    optedOut: z.boolean(),
    gentle: z.boolean(),
    exempt: z.boolean(),
    welcomed: z.boolean(),
    playedTicks: z.number(),
    lastSoundScare: z.string().optional(),
    encountersSurvived: count.optional(),
    deepestLevel: count.optional(),
    solvedVaults: z.array(z.string()).readonly().optional(),
    vaultBests: z.array(vaultBestSchema).readonly().optional(),
    draggedAtMs: z.number().optional(),
    leftDungeonAtMs: z.number().optional(),
    quitEncounterAtMs: z.number().optional(),
    isUntoldOfFleeing: z.literal(true).optional(),
    language: z.string().optional(),
    isShared: z.literal(true).optional(),
    typed: z.boolean().optional(),
    lastShortNumber: count.optional(),
  }),
  keyOf: ({ uuid }: { uuid: string }) => uuid,
}

export const playersFile: SavedFile<SavedState, Players> = {
  name: 'state/players.json',
  maxBytes: MAX_JSON_BYTES,
  isBackedUp: true,
  restored: 'always',
  lossIfDamaged: 'Opt-outs, exemptions and pauses since that backup are lost.',
  decode(bytes) {
    const { head, entries } = decodeDocument(FORMAT, bytes)
    const profiles = new Map<string, Profile>()
    // V8 gives each spread copy a shape of its own, which makes every later use of a profile several times slower.
    for (const { uuid, ...profile } of entries) profiles.set(uuid, Object.assign(freshProfile(profile.name), profile))
    return { profiles, pausedUntilMs: head.pausedUntilMs }
  },
  load(state, found) {
    Object.assign(state, found)
    return () => encodePlayers(state)
  },
  /** Someone who has opted out since the backup must not be haunted again because an admin went back to it. */
  mergeOnRestore(backedUp, present) {
    for (const [uuid, profile] of present.profiles) {
      const { optedOut, gentle, exempt } = profile
      backedUp.profiles.set(uuid, { ...(backedUp.profiles.get(uuid) ?? profile), optedOut, gentle, exempt })
    }
    return encodePlayers(backedUp)
  },
}

/** No profile depends on another, so each is read only when its turn comes. Copying them all first would stall the game. */
export function encodePlayers({ profiles, pausedUntilMs }: Players): Promise<Buffer> {
  const head = { pausedUntilMs: Math.min(pausedUntilMs, END_OF_TIME_MS) }
  return encodeDocument(FORMAT, head, [...profiles.keys()], (uuid) => Object.assign({ uuid }, profiles.get(uuid)))
}
