// How what is shared is written, in the store and in the backend's own file.
import { z } from 'zod'
import { vaultBestSchema } from '../core/vault-bests.js'
import { storyFromJson } from '../haunting/save/stories-file.js'
import { COUNTS, eachOf, WAITS, type SharedPlayer, type ValueName } from './rules/shared-player.js'
import type { Plain, Stamped } from './rules/stamped.js'

/** Raise it with any new field, which an older backend would otherwise drop as it writes. */
const FORMAT_VERSION = 1
const MAX_TEXT_LENGTH = 1_000_000

export const PAUSE_KEY = 'pause'
export const playerKey = (uuid: string): string => `player ${uuid}`
export const backendKey = (name: string): string => `backend ${name}`
export const uuidIn = (key: string): string | undefined => /^player ([0-9a-f-]{36})$/.exec(key)?.[1]

const amount = z.number().min(0).max(Number.MAX_SAFE_INTEGER)
const line = z.string().regex(/^\P{Cc}{0,200}$/u)
const stamped = <Value extends Plain>(value: z.ZodType<Value>) => z.object({ at: amount, value })
const tally = z.record(z.string().regex(/^[@~=][\w.-]{1,64}$/), z.int().min(0))

export const pauseSchema = stamped(amount)

const values = {
  optedOut: stamped(z.boolean()),
  exempt: stamped(z.boolean()),
  gentle: stamped(z.boolean()),
  name: stamped(line),
  language: stamped(line.nullable()),
  typed: stamped(z.boolean().nullable()),
  lastSoundScare: stamped(line.nullable()),
  ...eachOf(WAITS, () => stamped(amount.nullable())),
  host: stamped(line.nullable()),
} satisfies Record<ValueName, z.ZodType<Stamped>>

export const playerSchema: z.ZodType<SharedPlayer> = z.object({
  counts: z.object(eachOf(COUNTS, () => z.object({ added: tally, spent: tally }))),
  values: z.object(values).partial(),
  welcomed: z.boolean(),
  deepestLevel: z.int().min(0),
  solvedVaults: z.array(line),
  vaultBests: z.array(vaultBestSchema).default([]),
  prizes: z.array(z.object({ name: line, atMs: amount })).default([]),
  cooldownEndMs: amount,
  quietEndMs: amount,
  story: stamped(z.string().refine((json) => storyFromJson(json) !== undefined))
    .extend({ playedTicks: amount })
    .optional(),
})

const envelope = z.object({ formatVersion: z.int().min(1), data: z.unknown() })

export function encode(data: unknown): string {
  return JSON.stringify({ formatVersion: FORMAT_VERSION, data })
}

export function decode<Data extends object>(schema: z.ZodType<Data>, text: string): Data | 'newer' | 'damaged' {
  const found = envelope.safeParse(text.length > MAX_TEXT_LENGTH ? undefined : jsonIn(text)).data
  if (!found) return 'damaged'
  return found.formatVersion > FORMAT_VERSION ? 'newer' : (schema.safeParse(found.data).data ?? 'damaged')
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
