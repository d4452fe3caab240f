import { InputError, messageOf } from '../core/errors.js'
import type { Dread } from '../haunting/play/dread.js'
import type { Configuration } from '../haunting/play/dread-ports.js'
import type { Dungeons } from '../travel/dungeons.js'
import type { Player } from '../ports/events.js'
import type { GameServer } from '../ports/game-server.js'
import type { SavedState } from '../ports/saved-state.js'
import { leaderboardOf } from '../players/records.js'
import type { Settings } from '../config/settings/index.js'
import type { PlayerStatus } from '../ports/player-status.js'
import { MAX_LISTED, type Order } from '../ports/choices.js'
import type { ListedBehaviour, Messenger, Notice, ServerHealth } from '../ports/notices.js'

/** Chat shows ten lines until it is opened. */
const LINES_A_PAGE = 8
const SETTINGS_NEEDING_RESTART = ['server', 'storage', 'log', 'dashboard', 'network', 'addOns'] as const

export interface AdminCommandsPorts {
  readonly dread: Dread
  readonly dungeons: Dungeons
  readonly server: GameServer & Messenger
  readonly memory: SavedState
  readonly network?: { readonly isDown: boolean } | undefined
  /** Reads the settings and scares afresh, or throws an InputError. */
  readonly readConfiguration: () => Promise<Configuration>
  /** Keeps a change of admins in the settings file, or throws an InputError. */
  readonly saveAdmin: (uuid: string, isAdmin: boolean) => Promise<void>
}

/** Carries out admins' orders. Whoever passes one on has already checked that it may be given. */
export class AdminCommands {
  private readonly startedWith: Settings
  private lastSettingsJob: Promise<unknown> = Promise.resolve()

  constructor(private readonly ports: AdminCommandsPorts) {
    this.startedWith = ports.dread.settings
  }

  async carryOut(order: Order): Promise<Notice> {
    const { dread, dungeons, server, memory } = this.ports
    if (order.type === 'status' || order.type === 'force') {
      // While the bot is not working everyone seems to be offline. The overview gives the real reason.
      if (!server.health()) return this.carryOut({ type: 'overview' })
      await dread.refresh(order.uuid)
    }
    switch (order.type) {
      case 'overview': {
        const statuses = this.statuses()
        const scares = statuses.filter(({ blocker }) => blocker === 'in-scare').length
        const pauseSeconds = dread.pauseSecondsLeft()
        return { type: 'overview', online: statuses.length, scares, pauseSeconds, health: this.health() }
      }
      case 'players': {
        const { entries, ...paging } = pageOf(this.statuses(), order.page)
        return { type: 'players', statuses: entries, ...paging }
      }
      case 'behaviours': {
        const { entries, ...paging } = pageOf(this.behaviours().slice(0, MAX_LISTED), order.page)
        const player = order.uuid === undefined ? undefined : this.player(order.uuid)
        return { type: 'behaviours', player, behaviours: entries, ...paging }
      }
      case 'scare':
        return server.health() ? this.scare(order) : this.carryOut({ type: 'overview' })
      case 'status': {
        const status = dread.status(order.uuid)
        const offered = dungeons.offered()
        if (!status) return { type: 'refused', player: this.player(order.uuid), refusal: 'offline' }
        return {
          type: 'status',
          status,
          isExempt: !!memory.profiles.get(order.uuid)?.exempt,
          health: this.health(),
          ...(offered.length > 0 && { dungeons: offered }),
        }
      }
      case 'force': {
        const player = this.player(order.uuid)
        const refusal = dread.force(order.uuid, order.kind)
        return refusal !== undefined
          ? { type: 'refused', player, refusal }
          : { type: 'forced', player, kind: order.kind }
      }
      case 'banish':
        return { type: 'banished', count: dread.banish(order.uuid) }
      case 'banish-all':
        return { type: 'banished', count: dread.banish() }
      case 'pause': {
        const seconds = Math.round(order.minutes * 60)
        return onceSaved(dread.pause(seconds), { type: 'paused', seconds })
      }
      case 'exempt': {
        const { uuid, isOn } = order
        return onceSaved(dread.setPreferences(uuid, { exempt: isOn }), {
          type: 'exempted',
          player: this.player(uuid),
          isOn,
        })
      }
      case 'send': {
        const { uuid, dungeon } = order
        const refusal = await dungeons.invite(uuid, dungeon, 'admin')
        return refusal !== undefined
          ? { type: 'not-entered', dungeon, refusal }
          : { type: 'sent', player: this.player(uuid), dungeon }
      }
      case 'fetch': {
        const isAway = memory.travellers.has(order.uuid)
        const outcome = (await dungeons.sendHome(order.uuid, 'fetched')) ? 'home' : isAway ? 'later' : 'outside'
        return { type: 'fetched', player: this.player(order.uuid), outcome }
      }
      case 'reload':
        return this.inTurn(() => this.reload())
    }
  }

  /** Those who get the admin menu. One who has never been seen has their UUID for a name. */
  admins(): Player[] {
    return [...new Set(this.ports.dread.settings.admins)].map((uuid) => this.player(uuid))
  }

  /** Not an order, so that no click can give rights. It changes nothing unless the settings file can keep it. */
  setAdmin(uuid: string, isAdmin: boolean): Promise<void> {
    const { dread, saveAdmin } = this.ports
    return this.inTurn(async () => {
      await saveAdmin(uuid, isAdmin)
      const others = dread.settings.admins.filter((each) => each !== uuid)
      dread.setAdmins(isAdmin ? [...others, uuid] : others)
    })
  }

  /** Everyone online, by name. */
  statuses(): PlayerStatus[] {
    const { dread, server } = this.ports
    const statuses = server.players().flatMap(({ player }) => dread.status(player.uuid) ?? [])
    return statuses.sort((a, b) => a.player.name.localeCompare(b.player.name, 'en'))
  }

  /** The real ones first. */
  behaviours(): ListedBehaviour[] {
    const all = this.ports.dread.listBehaviours().toSorted((a, b) => Number(b.real) - Number(a.real))
    return all.map((behaviour, index) => ({ ...behaviour, index }))
  }

  leaderboard(): Notice {
    return { type: 'leaderboard', rankings: leaderboardOf(this.ports.memory) }
  }

  /** Everyone who has ever been seen. */
  knownPlayers(): Player[] {
    return [...this.ports.memory.profiles].map(([uuid, { name }]) => ({ uuid, name }))
  }

  private player(uuid: string): Player {
    return { uuid, name: this.ports.memory.profiles.get(uuid)?.name ?? uuid }
  }

  private async scare({ uuid, index }: Extract<Order, { type: 'scare' }>): Promise<Notice> {
    const { dread } = this.ports
    const behaviour = this.behaviours()[index]
    if (!behaviour) return { type: 'not-understood' }
    const players = uuid === undefined ? this.statuses().map(({ player }) => player) : [this.player(uuid)]
    const outcomes = players.map(async (player) => {
      await dread.refresh(player.uuid)
      return { player, outcome: await dread.forceBehaviour(player.uuid, behaviour.id) }
    })
    return { type: 'scared', behaviour, outcomes: await Promise.all(outcomes) }
  }

  /** A reload that read the file before a change of admins was written would undo that change. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.lastSettingsJob.then(job)
    this.lastSettingsJob = result.catch(() => undefined)
    return result
  }

  private async reload(): Promise<Notice> {
    try {
      const configuration = await this.ports.readConfiguration()
      this.ports.dread.reconfigure(configuration)
      const hasChanged = (key: keyof Settings): boolean =>
        JSON.stringify(configuration.settings[key]) !== JSON.stringify(this.startedWith[key])
      return { type: 'reloaded', needsRestart: SETTINGS_NEEDING_RESTART.filter(hasChanged) }
    } catch (error) {
      if (error instanceof InputError) return { type: 'not-reloaded', cause: error.message }
      throw error
    }
  }

  /** Peaceful troubles only a mob. */
  private health(): ServerHealth | undefined {
    const { server, dread, network } = this.ports
    const health = server.health()
    if (!health) return undefined
    const isPeaceful = health.isPeaceful && dread.settings.dread.body === 'mob'
    return { ...health, isPeaceful, ...(network?.isDown && { isNetworkDown: true }) }
  }
}

function pageOf<Entry>(all: readonly Entry[], wanted: number): { entries: Entry[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(all.length / LINES_A_PAGE))
  const page = Math.min(wanted, pages - 1)
  return { entries: all.slice(page * LINES_A_PAGE, (page + 1) * LINES_A_PAGE), page, pages }
}

/** The change holds either way, but whoever made it should know when a restart would lose it. */
export function onceSaved(saving: Promise<unknown>, notice: Notice): Promise<Notice> {
  return saving.then(
    () => notice,
    (error: unknown) => ({ type: 'not-saved', cause: messageOf(error) }),
  )
}
