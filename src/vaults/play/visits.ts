import type { Content } from '../../grid/content.js'
import type { Languages } from '../../messages/languages/languages.js'
import { isTyping } from '../../ports/typed-mode.js'
import { viewOf, type VaultEvent, type VaultStep } from '../rules/index.js'
import type { EventBus } from '../../ports/bus.js'
import type { Player } from '../../ports/events.js'
import type { Log } from '../../core/log.js'
import type { Store } from '../../ports/saved-state.js'
import type { Messenger } from '../../ports/notices.js'
import { BorderWatch } from '../../travel/border.js'
import type { DungeonPorts, EntryRefusal, LeaveReason } from '../../ports/dungeon.js'
import type { ChatLine } from '../../ports/dungeon-stage.js'
import { Adviser } from './adviser.js'
import { Background } from './background.js'
import { facingOnFloor } from './facing.js'
import { VaultRanking } from './ranking.js'
import { isAlike } from './command-budget.js'
import { Autosaves, type AutosavedVisit } from './autosaves.js'
import type { PlayableVault } from './playable-vaults.js'
import type { Doors, Doorway } from '../../ports/vault-doors.js'
import { Tips } from './tips.js'
import type { SavedGame, VaultLibrary } from './library.js'
import { farewellLines, resumedLine, warning } from './menu-lines.js'
import { isPlotWithin, MAX_PLOTS, Plots } from './plots.js'
import { checkRank } from './practice.js'
import { slotRefusalText } from './save-slots.js'
import { MAX_TILES_ACROSS, middleOf, walkableTiles } from './arena.js'
import { VaultVisit } from './visit.js'

/** Long enough to read the title and see the room solved. */
const VICTORY_MS = 3000

export interface VisitsPorts extends DungeonPorts {
  readonly bus: EventBus
  readonly library: VaultLibrary
  /** Absent where there are no Depths. */
  readonly doors?: Doors | undefined
  /** Gives the current content. A visit keeps the content that it began with, even through a reload. */
  readonly content: () => Content
  readonly messenger: Messenger
  readonly languages: Languages
  readonly log: Log
  readonly store: Store
  readonly nowMs: () => number
  /** A clock that never jumps. */
  readonly steadyMs?: () => number
  /** How many can play at once. */
  readonly plots?: number
}

interface OpenVisit extends AutosavedVisit {
  /** Undefined for a save whose vault is no longer on offer. */
  readonly vault: PlayableVault | undefined
  readonly adviser: Adviser
  isReady: boolean
  wonAtMs: number | undefined
}

type Arrival = { readonly ok: true } | { readonly ok: false; readonly refusal: EntryRefusal | 'door-shut' }

/** Everyone's visit, from claiming a plot to giving it back. */
export class VaultVisits {
  private readonly visits = new Map<string, OpenVisit>()
  private readonly tips = new Map<string, Tips>()
  private readonly autosaves: Autosaves
  readonly plots: Plots
  readonly border: BorderWatch
  readonly background: Background
  readonly ranking: VaultRanking

  constructor(private readonly ports: VisitsPorts) {
    this.background = new Background(ports.steadyMs ?? ports.nowMs)
    this.ranking = new VaultRanking(ports.store, ports.log, ports.content, this.background)
    this.autosaves = new Autosaves({
      ...ports,
      onFailure: (uuid, slot, refusal) =>
        this.say(uuid, [warning(slotRefusalText(ports.languages.translatorFor(uuid), slot, refusal))]),
    })
    this.border = new BorderWatch(ports.stage, ports.log, (border) => this.plots.layOut(border))
    this.plots = new Plots(ports.plots ?? MAX_PLOTS, () =>
      [...ports.store.memory.travellers].flatMap(([uuid, { dungeon }]) => (dungeon === 'vaults' ? [uuid] : [])),
    )
  }

  /** Undefined while the vault is still being built. */
  find(uuid: string): VaultVisit | undefined {
    const entry = this.visits.get(uuid)
    return entry?.isReady ? entry.visit : undefined
  }

  adviserOf(uuid: string): Adviser | undefined {
    return this.visits.get(uuid)?.adviser
  }

  has(uuid: string): boolean {
    return this.visits.has(uuid)
  }

  /** The door that they came by, even while their game is being loaded again. */
  doorOf(uuid: string): Doorway | undefined {
    const { travel, doors } = this.ports
    const entry = this.visits.get(uuid)
    return entry ? entry.door : travel.dungeonOf(uuid) === 'vaults' ? doors?.of(uuid) : undefined
  }

  /** Takes them back to the door that they came by, or else home. */
  async leadOut(uuid: string, reason: LeaveReason): Promise<void> {
    const { travel, doors } = this.ports
    await (this.doorOf(uuid) ? doors?.leadBack(uuid) : travel.sendHome(uuid, reason))
  }

  say(uuid: string, lines: readonly ChatLine[]): void {
    const visit = this.find(uuid)
    if (visit) visit.say(lines)
    else this.ports.stage.say(uuid, lines)
  }

  /** Puts them in this game, wherever they are now, or gives the lines that say why not. */
  async open(uuid: string, given: SavedGame, vault: PlayableVault | undefined, door?: Doorway): Promise<ChatLine[]> {
    const { travel, stage, store, doors } = this.ports
    const t = this.ports.languages.translatorFor(uuid)
    const cameFrom = travel.dungeonOf(uuid)
    if (!this.visits.has(uuid)) await this.border.refresh()
    if (travel.dungeonOf(uuid) !== cameFrom) return []
    if (this.border.isTooSmall) return this.refuse(uuid, 'border-too-small')
    const content = this.ports.content()
    const before = this.visits.get(uuid)
    if (before && !before.isReady) return [warning(t('vaults.warning.busy'))]
    if (!door && this.doorOf(uuid)) return [warning(t('vaults.warning.behindDoor'))]
    if (door && (!doors?.of(uuid) || (before && !before.door))) return []
    if (door && before?.visit.status === 'won') return [warning(t('vaults.warning.solved'))]
    const entryRefusal = travel.refusalFor(uuid)
    if (entryRefusal !== undefined) return this.refuse(uuid, entryRefusal)
    const saved = checkRank(given, vault)
    const view = viewOf(saved.game, content)
    const tiles = walkableTiles(view.bounds, view.player)
    if (!tiles) return [warning(t('vaults.warning.tooLarge', { tiles: MAX_TILES_ACROSS }))]
    const isSameVault = before?.visit.saved.vaultId === saved.vaultId && before.visit.content === content
    const isSameMap = isSameVault && before.vault?.layout?.() === vault?.layout?.()
    // This is the automatic save of the game that they are in. It is up to a second old, so loading it would be an undo.
    if (isSameMap && saved.isRanked && view.turns > 0) return [resumedLine(t, before.visit.view)]
    if (isSameMap && isAlike(before.visit.arena.tiles, tiles)) {
      before.wonAtMs = undefined
      before.visit.replace(saved)
      before.adviser.reset()
      return []
    }
    const corner = this.plots.claim(uuid)
    if (!corner) return [warning(t('vaults.warning.full', { count: this.plots.count }))]

    before?.visit.end()
    before?.adviser.reset()
    if (!door) doors?.forget(uuid)
    const tips = this.tips.get(uuid) ?? new Tips()
    this.tips.set(uuid, tips)
    const isGentle = (): boolean => store.memory.profiles.get(uuid)?.gentle === true
    const onSolved = (turns: number): ChatLine[] => this.reward(uuid, entry, turns)
    const onLost = (killedBy: string): void => this.reportDeath(uuid, killedBy)
    const ports = {
      t,
      stage,
      content,
      tips,
      isGentle,
      isTyping: () => isTyping(uuid, store.memory.profiles.get(uuid)),
      onLost,
      onSolved,
      onStep: (step: VaultStep, events: readonly VaultEvent[]) => adviser.stepped(step, events),
      isBehindDoor: door !== undefined,
    }
    const visit = new VaultVisit(ports, uuid, { tiles, corner }, saved)
    const adviser: Adviser = new Adviser(visit, { ...ports, log: this.ports.log, background: this.background, vault })
    const entry: OpenVisit = { visit, adviser, vault, door, isReady: false, wonAtMs: undefined, hasSaveFailed: false }
    this.visits.set(uuid, entry)
    const title = vault?.title ?? saved.vaultId
    stage.say(uuid, [{ text: t('vaults.visit.building', { title }) }])
    const arrival = await this.moveIn(uuid, entry)
    if (this.visits.get(uuid) !== entry) return []
    if (!arrival.ok) {
      const { refusal } = arrival
      this.close(uuid)
      return refusal === 'door-shut' ? [warning(t('vaults.warning.doorShut'))] : this.refuse(uuid, refusal)
    }
    entry.isReady = true
    // Whoever chose the vault from the menu has just read what it is about.
    const about = door && vault?.about ? [{ text: vault.about }] : []
    visit.begin(title, view.turns > 0 ? [resumedLine(t, view)] : about)
    this.autosaves.save(uuid, entry)
    return []
  }

  /** Saves the game, clears the plot of bodies and gives it back. Returns what is worth saying to someone who left. */
  close(uuid: string): ChatLine[] {
    const entry = this.visits.get(uuid)
    if (!entry) return []
    const { visit, vault, door, isReady, hasSaveFailed } = entry
    visit.isUnsaved ||= hasSaveFailed
    if (isReady) this.autosaves.save(uuid, entry)
    visit.end()
    entry.adviser.reset()
    this.visits.delete(uuid)
    this.plots.release(uuid)
    return isReady && !hasSaveFailed ? farewellLines(visit.t, visit, vault, door !== undefined) : []
  }

  forget(uuid: string): void {
    this.tips.delete(uuid)
  }

  tick(nowMs: number): void {
    if (this.visits.size > 0) this.border.tick(nowMs)
    this.background.beat()
    const isSaveDue = this.autosaves.isDue(nowMs)
    for (const [uuid, entry] of this.visits) {
      if (!entry.isReady) continue
      entry.visit.tick(nowMs)
      if (isSaveDue) this.autosaves.save(uuid, entry)
      const isOver = entry.visit.status === 'won' && Math.abs(nowMs - (entry.wonAtMs ??= nowMs)) >= VICTORY_MS
      if (isOver) void this.leadOut(uuid, 'finished')
      else if (!isPlotWithin(this.border.border, entry.visit.arena.corner)) void this.leadOut(uuid, 'interrupted')
    }
  }

  async closeAll(): Promise<void> {
    for (const uuid of [...this.visits.keys()]) this.close(uuid)
    await this.autosaves.finish()
  }

  private async moveIn(uuid: string, entry: OpenVisit): Promise<Arrival> {
    const { travel, stage, doors } = this.ports
    const { renderer, arena, view } = entry.visit
    if (!(await renderer.build(view)) || this.visits.get(uuid) !== entry) return { ok: false, refusal: 'no-floor' }
    const position = middleOf(arena, view.player)
    const facing = facingOnFloor(view)
    if (travel.dungeonOf(uuid) === 'vaults') {
      stage.put(uuid, position, facing)
      return { ok: true }
    }
    if (entry.door && !doors?.isWaitingAt(uuid)) return { ok: false, refusal: 'door-shut' }
    const refusal = await travel.enter(uuid, 'vaults', { position, yaw: facing.yaw })
    return refusal === undefined ? { ok: true } : { ok: false, refusal }
  }

  private reward(uuid: string, { visit, vault, door }: OpenVisit, turns: number): ChatLine[] {
    const { bus, doors, log } = this.ports
    const { vaultId, isRanked: ranked = false } = visit.saved
    const lines = (door && doors?.pay(uuid)) ?? []
    bus.emit('vaultSolved', {
      player: this.playerOf(uuid),
      vault: vault?.id ?? vaultId,
      turns,
      door: door?.spot,
      ranked,
    })
    if (ranked && vault) {
      vault
        .make(0)
        .then(({ map }) => this.ranking.record(visit.t, uuid, vaultId, map, turns))
        .then((line) => this.say(uuid, [line]))
        .catch((error: unknown) => log.error({ err: error }, "A vault's stars could not be given"))
    }
    return lines
  }

  private reportDeath(uuid: string, killedBy: string): void {
    // The player's older self has no entry in creatures.json.
    const killer = killedBy === 'older_player' ? {} : { creature: killedBy }
    this.ports.bus.emit('dungeonDeath', { player: this.playerOf(uuid), dungeon: 'vaults', cause: 'monster', ...killer })
  }

  private playerOf(uuid: string): Player {
    return { uuid, name: this.ports.store.memory.profiles.get(uuid)?.name ?? uuid }
  }

  /** Tells them with the notice that both dungeons share, and so returns no lines of its own. */
  private refuse(uuid: string, refusal: EntryRefusal): [] {
    const waitSeconds = this.ports.travel.secondsToWait?.(uuid, refusal)
    this.ports.messenger.tell(uuid, { type: 'not-entered', dungeon: 'vaults', refusal, waitSeconds })
    return []
  }
}
