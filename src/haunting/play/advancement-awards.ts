import type { Settings } from '../../config/settings/index.js'
import type { Advancements } from '../../ports/advancements.js'
import { listen, type EventBus } from '../../ports/bus.js'
import type { Player } from '../../ports/events.js'
import { advancementsFor, type Advancement, type EncounterRecord } from '../rules/advancements.js'

export interface AwardPorts {
  readonly bus: EventBus
  readonly advancements: Advancements
  readonly rules: () => Settings['dread']['advancements']
  readonly hasOptedOut: (uuid: string) => boolean
  readonly steadyMs: () => number
}

interface Owed {
  readonly earned: Set<Advancement>
  /** Infinite while they are offline. */
  dueMs: number
}

/** For what is earned in the Depths, where a toast gives nothing away and so need not wait. */
export function awardAtOnce(
  { advancements, rules }: Pick<AwardPorts, 'advancements' | 'rules'>,
  uuid: string,
  earned: Advancement,
): void {
  const { enabled, lair } = rules()
  if (enabled || (lair && earned === 'lair'))
    for (const each of ['root', earned] as const) advancements.grant(uuid, each)
}

/**
 * Grants advancements for what the bus tells of. Each waits a while, since a toast at once would say that it is safe.
 * Returns what stops it.
 */
export function awardAdvancements({ bus, advancements, rules, hasOptedOut, steadyMs }: AwardPorts): () => void {
  const encounters = new Map<string, EncounterRecord>()
  const owed = new Map<string, Owed>()
  const afterDelay = (): number => steadyMs() + rules().delaySeconds * 1000

  const note = ({ uuid }: Player, news: Partial<EncounterRecord>): void => {
    const record = encounters.get(uuid)
    if (record) encounters.set(uuid, { ...record, ...news })
  }
  const owe = ({ uuid }: Player, earned: readonly Advancement[]): void => {
    if (earned.length === 0 || !rules().enabled) return
    owed.set(uuid, { earned: new Set([...(owed.get(uuid)?.earned ?? []), ...earned]), dueMs: afterDelay() })
  }
  const postpone = ({ uuid }: Player, dueMs: number): void => {
    const debt = owed.get(uuid)
    if (debt) debt.dueMs = dueMs
  }

  return listen(bus, {
    spawn: ({ player, behaviour }) => encounters.set(player.uuid, { behaviour, wasNoticed: false, wasWarded: false }),
    turnRound: ({ player }) => note(player, { wasNoticed: true }),
    warded: ({ player }) => note(player, { wasWarded: true }),
    rescued({ player, rescuer }) {
      owe(player, ['root', 'caught', 'rescued'])
      owe(rescuer, ['root', 'rescuer'])
    },
    encounterEnd({ player, reason }) {
      const record = encounters.get(player.uuid)
      encounters.delete(player.uuid)
      if (record) owe(player, advancementsFor(record, reason))
    },
    playerLeave: ({ player }) => postpone(player, Infinity),
    playerJoin: ({ player }) => postpone(player, afterDelay()),
    worldTick() {
      for (const [uuid, { earned, dueMs }] of owed) {
        if (steadyMs() < dueMs || encounters.has(uuid)) continue
        owed.delete(uuid)
        if (rules().enabled && !hasOptedOut(uuid)) for (const each of earned) advancements.grant(uuid, each)
      }
    },
  })
}
