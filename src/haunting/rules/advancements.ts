import { isSurvival } from './survival.js'

/** Each is earned by surviving the real behaviour of that id. */
const BEHAVIOURS = [
  'watcher',
  'peeker',
  'window',
  'stalker',
  'bedside',
  'mimic',
  'listener',
  'snuffer',
  'hunt',
] as const

export const ADVANCEMENTS = ['root', ...BEHAVIOURS, 'caught', 'ward', 'rescued', 'rescuer', 'escort', 'lair'] as const
export type Advancement = (typeof ADVANCEMENTS)[number]

/** What happened in an encounter, besides how it ended. */
export interface EncounterRecord {
  readonly behaviour: string | undefined
  readonly wasNoticed: boolean
  readonly wasWarded: boolean
}

/** Someone who never noticed it has survived nothing, and an advancement would tell them that it had been there. */
export function advancementsFor({ behaviour, wasNoticed, wasWarded }: EncounterRecord, reason: string): Advancement[] {
  if (reason === 'caught') return ['root', 'caught']
  if (!wasNoticed || !isSurvival(reason)) return []
  return ['root', ...BEHAVIOURS.filter((id) => id === behaviour), ...(wasWarded ? (['ward'] as const) : [])]
}
