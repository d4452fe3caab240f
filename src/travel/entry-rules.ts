import { MS_PER_MINUTE } from '../core/time.js'
import { messageOf } from '../core/errors.js'
import type { Dread } from '../haunting/play/dread.js'
import type { Log } from '../core/log.js'
import type { Store } from '../ports/saved-state.js'
import type { DungeonsSettings } from '../config/settings/dungeons.js'
import type { DungeonId } from '../ports/dimension.js'
import type { EntryRefusal } from '../ports/dungeon.js'

// Who may enter a dungeon, and when. Whether they are falling or lately hurt is for the server to say, at the moment of
// the move: see minecraft/packs/datapack/dungeons/danger.ts.

/** A profile keeps when each wait began, and not its end, so that a changed setting applies to those who are waiting. */
const WAITS = {
  cooldown: { since: 'leftDungeonAtMs', minutes: 'cooldownMinutes' },
  'quit-encounter': { since: 'quitEncounterAtMs', minutes: 'shutMinutes' },
} as const

type Wait = keyof typeof WAITS

export interface EntryRulesPorts {
  readonly dread: Pick<Dread, 'settings' | 'onlinePlayer'>
  readonly store: Store
  readonly log: Log
  /** Wall-clock time, so that a wait runs out while the player, the plugin or the server is away. */
  readonly nowMs: () => number
}

/** Whether a player may begin a visit by their own choice, as far as that is known without asking the server. */
export class EntryRules {
  /** The drags and admins' orders that are under way. */
  private readonly orders = new Set<{ readonly uuid: string; readonly dungeon: DungeonId }>()

  constructor(private readonly ports: EntryRulesPorts) {}

  get settings(): DungeonsSettings {
    return this.ports.dread.settings.dungeons
  }

  /** For as long as `send` runs, going into that dungeon is not the player's choice. */
  async compel<Result>(uuid: string, dungeon: DungeonId, send: () => Promise<Result>): Promise<Result> {
    const order = { uuid, dungeon }
    this.orders.add(order)
    try {
      return await send()
    } finally {
      this.orders.delete(order)
    }
  }

  /** Without a dungeon, an order for either counts. */
  isCompelled(uuid: string, dungeon?: DungeonId): boolean {
    return [...this.orders].some((order) => order.uuid === uuid && order.dungeon === (dungeon ?? order.dungeon))
  }

  /** If both waits apply it names the longer, so that the player can go once the time that they were told is up. */
  refusalFor(uuid: string): EntryRefusal | undefined {
    if (this.settings.entry === 'dragged') return 'only-dragged'
    // A wait that began on their last backend may have yet to come.
    if (this.ports.dread.onlinePlayer(uuid)?.awaitsNetwork) return 'travelling'
    const cooldown = this.secondsLeft(uuid, 'cooldown')
    const shut = this.secondsLeft(uuid, 'quit-encounter')
    if (cooldown > shut) return 'cooldown'
    return shut > 0 ? 'quit-encounter' : undefined
  }

  secondsToWait(uuid: string, refusal: EntryRefusal): number | undefined {
    if (refusal === 'hurt') return this.settings.calmSeconds
    return refusal === 'cooldown' || refusal === 'quit-encounter' ? this.secondsLeft(uuid, refusal) : undefined
  }

  startWait(uuid: string, wait: Wait): void {
    const { store, log, nowMs } = this.ports
    const { since, minutes } = WAITS[wait]
    const profile = store.memory.profiles.get(uuid)
    if (!profile || this.settings[minutes] === 0) return
    profile[since] = Math.round(nowMs())
    store.save().catch((error: unknown) => log.warn({ cause: messageOf(error) }, "Could not save a player's wait"))
  }

  private secondsLeft(uuid: string, wait: Wait): number {
    const { since, minutes } = WAITS[wait]
    const profile = this.ports.store.memory.profiles.get(uuid)
    if (profile?.[since] === undefined) return 0
    const nowMs = Math.round(this.ports.nowMs())
    // A clock that was set back between two runs must not make the wait longer than its setting.
    const sinceMs = Math.min(profile[since], nowMs)
    profile[since] = sinceMs
    return Math.max(0, Math.ceil((sinceMs + this.settings[minutes] * MS_PER_MINUTE - nowMs) / 1000))
  }
}
