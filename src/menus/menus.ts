import type { Preferences } from '../haunting/play/dread.js'
import { finalOutcome } from '../haunting/rules/harm.js'
import { listen, type EventBus } from '../ports/bus.js'
import type { DungeonId } from '../ports/dimension.js'
import type { Hindrance, Player } from '../ports/events.js'
import type { Log } from '../core/log.js'
import type { Languages } from '../messages/languages/languages.js'
import { leaderboardOf } from '../players/records.js'
import { isTyping } from '../ports/typed-mode.js'
import {
  decodeChoice,
  encodeChoice,
  isOrder,
  languageNumber,
  SHORT_NUMBERS,
  type Order,
  type PlayerChoice,
} from '../ports/choices.js'
import { ClickRate } from './click-rate.js'
import { onceSaved, type AdminCommands, type AdminCommandsPorts } from '../admin/admin-commands.js'
import type { Notice } from '../ports/notices.js'

export interface MenuPorts extends Omit<AdminCommandsPorts, 'readConfiguration' | 'saveAdmin'> {
  readonly admin: AdminCommands
  readonly bus: EventBus
  readonly languages: Languages
  readonly log: Log
}

/**
 * Answers what players click, until the function that it returns is called. Who clicked is known by UUID from the
 * server, and never from anything that they say.
 */
export function serveMenus(ports: MenuPorts): () => void {
  const menus = new Menus(ports)
  for (const { player } of ports.server.players()) menus.welcome(player)
  return listen(ports.bus, {
    playerJoin: ({ player }) => menus.welcome(player),
    playerLeave: ({ player }) => menus.clicks.forget(player.uuid),
    worldTick: ({ gameTime }) => (menus.clicks.gameTime = gameTime),
    menuChoice: ({ player, value, isLate }) => void menus.answer(player, isLate ? menus.inPlaceOfLate(value) : value),
    spawn: ({ player }) => menus.reportForcedSpawn(player, undefined),
    fakeOut: ({ player, forced, insteadOfSpawn }) =>
      menus.reportForcedSpawn(player, forced ? insteadOfSpawn : undefined),
  })
}

class Menus {
  readonly clicks = new ClickRate()
  /** For each victim of a forced spawn, the admin who is waiting to hear how it went. */
  private readonly orderedBy = new Map<string, string>()

  constructor(private readonly ports: MenuPorts) {}

  welcome({ uuid }: Player): void {
    const profile = this.ports.memory.profiles.get(uuid)
    if (!profile || profile.welcomed) return
    profile.welcomed = true
    this.ports.server.tell(uuid, { type: 'welcome' })
  }

  /** On a network they may have opted out on another backend since, so a late wish for more scares only opens the menu. */
  inPlaceOfLate(value: number): number {
    const choice = decodeChoice(value, [])
    const asksForMore = (choice?.type === 'opt-out' || choice?.type === 'gentle') && !choice.isOn
    return asksForMore && this.ports.dread.settings.network ? encodeChoice({ type: 'menu' }) : value
  }

  async answer(player: Player, value: number): Promise<void> {
    const { server, memory, log } = this.ports
    const { needsWarning } = this.clicks.count(player.uuid)
    try {
      const online = server.players().map((each) => each.player.uuid)
      const choice = decodeChoice(
        server.valueOfShortNumber?.(player.uuid, value) ?? value,
        memory.profiles.keys(),
        online,
      )
      const notice =
        choice && (await (isOrder(choice) ? this.answerOrder(player, choice) : this.answerChoice(player, choice)))
      const unknown = SHORT_NUMBERS.includes(value) ? 'out-of-date' : 'not-understood'
      if (notice !== 'answered') server.tell(player.uuid, notice ?? { type: unknown })
      if (needsWarning) server.tell(player.uuid, { type: 'clicking-fast' })
    } catch (error) {
      log.error({ err: error, player: player.name, value }, 'A menu choice failed')
    }
  }

  reportForcedSpawn(player: Player, hindrance: Hindrance | undefined): void {
    const adminUuid = this.orderedBy.get(player.uuid)
    this.orderedBy.delete(player.uuid)
    if (adminUuid && hindrance) this.ports.server.tell(adminUuid, { type: 'hindered', player, hindrance })
  }

  /** Resolves to `answered` where a dungeon has replied in its own words. */
  private async answerChoice(player: Player, choice: PlayerChoice): Promise<Notice | 'answered'> {
    const { dread, dungeons, languages, memory } = this.ports
    switch (choice.type) {
      case 'menu': {
        const profile = memory.profiles.get(player.uuid)
        const { optedOut = false, gentle = false } = profile ?? {}
        const typed = isTyping(player.uuid, profile) && { typed: true }
        return {
          type: 'menu',
          optedOut,
          gentle,
          ...typed,
          isAdmin: this.isAdmin(player),
          ...this.dungeonsOpenTo(player),
        }
      }
      case 'visit': {
        const { dungeon } = choice
        const refusal = await dungeons.invite(player.uuid, dungeon, 'player')
        if (refusal === undefined) return 'answered'
        return { type: 'not-entered', dungeon, refusal, waitSeconds: dungeons.secondsToWait(player.uuid, refusal) }
      }
      case 'act': {
        const { dungeon, code, argument } = choice
        if (!dungeons.offered().includes(dungeon)) return { type: 'not-understood' }
        dungeons.frontEnds.tell(dungeon, (frontEnd) => frontEnd.chose(player, { code, argument }))
        return 'answered'
      }
      case 'help': {
        const { encounter, onCatch, wards, director } = dread.settings.dread
        const outcome = finalOutcome(dread.settings.dread)
        const depths = dungeons.offered().includes('depths') && { depths: { catchDrags: outcome === 'drag' } }
        const campaign = {
          ...(director.enabled && { hasDirector: true }),
          ...(onCatch === 'down' && { catchHoldsDown: true }),
          ...(wards.enabled && { hasWards: true }),
        }
        return { type: 'help', catchHurts: outcome !== 'scare', mayKill: encounter.mayKill, ...campaign, ...depths }
      }
      case 'leaderboard':
        return { type: 'leaderboard', rankings: leaderboardOf(memory, player.uuid) }
      case 'languages': {
        const chosen = languages.choiceOf(player.uuid)
        return { type: 'languages', offered: languages.offered(), server: languages.serverLanguage(), chosen }
      }
      case 'language': {
        const language = languages.offered().find(({ code }) => languageNumber(code) === choice.number)
        // An old button may be for a language that has since been removed.
        if (!language && choice.number !== languageNumber(undefined)) {
          return this.answerChoice(player, { type: 'languages' })
        }
        const notice = { type: 'language-chosen', language: language ?? languages.serverLanguage() } as const
        return this.keep(player, { language: language?.code ?? null }, notice)
      }
      case 'opt-out':
      case 'gentle':
      case 'typed': {
        const { type: which, isOn } = choice
        const preferences = which === 'opt-out' ? { optedOut: isOn } : { [which]: isOn }
        return this.keep(player, preferences, { type: 'preference', which, isOn })
      }
    }
  }

  /** Resolves to `done` once the preferences are saved. */
  private async keep(player: Player, preferences: Preferences, done: Notice): Promise<Notice> {
    const { dread, languages, log } = this.ports
    const notice = await onceSaved(dread.setPreferences(player.uuid, preferences), done)
    if (notice.type !== 'not-saved') return notice
    // The cause names files on the admin's machine, which are not a player's business.
    log.error({ player: player.name }, notice.cause)
    return { type: 'not-saved', cause: languages.translatorFor(player.uuid)('menu.tellAdmin') }
  }

  private dungeonsOpenTo({ uuid }: Player): { dungeons?: DungeonId[]; shutSeconds?: number } {
    const { dungeons, memory } = this.ports
    const offered = dungeons.offered()
    if (offered.length === 0 || memory.profiles.get(uuid)?.optedOut) return {}
    const refusal = dungeons.dungeonOf(uuid) ? undefined : dungeons.entryRules.refusalFor(uuid)
    if (refusal === undefined) return { dungeons: offered }
    const shutSeconds = dungeons.secondsToWait(uuid, refusal)
    return shutSeconds === undefined ? {} : { shutSeconds }
  }

  private async answerOrder(player: Player, order: Order): Promise<Notice> {
    const isAdmin = this.isAdmin(player)
    const fields = { player: player.name, uuid: player.uuid, order }
    this.ports.log.info(fields, isAdmin ? "An admin's order" : 'Refused an order from a player who is not in `admins`')
    if (!isAdmin) return { type: 'not-admin' }
    // Every other choice names a state to be in, so a second click on it changes nothing.
    const isScare = order.type === 'force' || order.type === 'scare'
    if (isScare && this.clicks.isRepeat(player.uuid, encodeChoice(order))) return { type: 'repeated' }
    const notice = await this.ports.admin.carryOut(order)
    if (notice.type === 'forced' && notice.kind === 'spawn') this.orderedBy.set(notice.player.uuid, player.uuid)
    return notice
  }

  private isAdmin({ uuid }: Player): boolean {
    return this.ports.dread.settings.admins.includes(uuid)
  }
}
