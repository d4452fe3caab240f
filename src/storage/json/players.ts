import { z } from 'zod'
import type { Memory, Profile } from '../../plugin/memory.js'
import { Damage } from '../damage.js'
import type { StateFile } from '../state-file.js'
import { MAX_JSON_BYTES } from './bounds.js'
import { checked, entriesByKey, formatDocument, parseDocument } from './document.js'

export type Players = Pick<Memory, 'profiles' | 'pausedUntilMs'>

const FORMAT = { format: 'dread players', formatVersion: 1 }

/** The last moment that a `Date` can hold. It stands for a pause without end, since JSON has no infinity. */
const END_OF_TIME_MS = 8.64e15

const pauseSchema = z.object({ pausedUntilMs: z.number() })
const entrySchema = z.object({
  uuid: z.string(),
  name: z.string(),
  optedOut: z.boolean(),
  gentle: z.boolean(),
  exempt: z.boolean(),
  welcomed: z.boolean(),
  playedTicks: z.number(),
  lastSoundScare: z.string().optional(),
  encountersSurvived: z.int().min(0).exactOptional(),
  deepestLevel: z.int().min(0).exactOptional(),
  solvedVaults: z.array(z.string()).exactOptional(),
  draggedAtMs: z.number().exactOptional(),
})

export const playersFile: StateFile<Players> = {
  name: 'state/players.json',
  maxBytes: MAX_JSON_BYTES,
  decode(bytes) {
    const document = parseDocument(bytes, FORMAT)
    const profiles = entriesByKey<Profile>(document, (entry, place) => {
      const { uuid, lastSoundScare, ...profile } = checked(entrySchema, entry, place)
      return [uuid, { ...profile, lastSoundScare }]
    })
    return { profiles, ...checked(pauseSchema, document) }
  },
}

export function formatPlayers({ profiles, pausedUntilMs }: Players): string {
  const pause = checked(pauseSchema, { pausedUntilMs: Math.min(pausedUntilMs, END_OF_TIME_MS) })
  const entries = Array.from(profiles, ([uuid, profile]) => formatEntry(uuid, profile))
  return formatDocument({ ...FORMAT, ...pause }, entries)
}

/** Spelt out because every save does this for every player, and `JSON.stringify` takes twice as long. */
function formatEntry(uuid: string, profile: Profile): string {
  const { name, optedOut, gentle, exempt, welcomed, playedTicks, lastSoundScare } = profile
  if (!Number.isFinite(playedTicks)) throw new Damage(`gives player ${uuid} a playedTicks that is not a number`)
  const scare = lastSoundScare === undefined ? '' : `,"lastSoundScare":${JSON.stringify(lastSoundScare)}`
  return (
    `{"uuid":${JSON.stringify(uuid)},"name":${JSON.stringify(name)},"optedOut":${String(optedOut)},` +
    `"gentle":${String(gentle)},"exempt":${String(exempt)},"welcomed":${String(welcomed)},` +
    `"playedTicks":${playedTicks}${scare}${formatHistory(profile)}}`
  )
}

function formatHistory({ encountersSurvived, deepestLevel, solvedVaults, draggedAtMs }: Profile): string {
  if ((encountersSurvived ?? deepestLevel ?? solvedVaults ?? draggedAtMs) === undefined) return ''
  return `,${JSON.stringify({ encountersSurvived, deepestLevel, solvedVaults, draggedAtMs }).slice(1, -1)}`
}
