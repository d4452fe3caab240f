import { Cadence } from '../../../core/cadence.js'
import type { Log } from '../../../core/log.js'
import type { Point } from '../../../core/space.js'
import type { Advancement } from '../../../haunting/rules/advancements.js'
import { ENTRANCE } from '../../../haunting/rules/lair/hall.js'
import type { Translate } from '../../../messages/translate.js'
import { HOME_COMMAND } from '../../../ports/choices.js'
import type { DungeonPorts, LeaveReason } from '../../../ports/dungeon.js'
import type { Player } from '../../../ports/events.js'
import type { SavedState } from '../../../ports/saved-state.js'
import { HUB } from '../../rules/index.js'
import type { Depths } from '../depths.js'
import { CHOSEN_EXITS } from '../fleeing.js'
import { pointAt } from '../layout.js'
import { CUES } from '../showing/cues.js'
import { FightRunner, type FightRunnerPorts } from './fight-runner.js'
import { Hall } from './hall-blocks.js'
import { LAIR_LEVEL, Mouth } from './mouth.js'

const MOUTH_MS = 1000

export interface LairPorts extends DungeonPorts, Pick<FightRunnerPorts, 'haunting' | 'senses' | 'languages'> {
  readonly depths: Depths
  readonly memory: SavedState
  readonly log: Log
  readonly award: (uuid: string, advancement: Advancement) => void
  readonly wasLogout: (uuid: string) => Promise<boolean>
}

type Refusal = 'far' | 'pursued' | 'fought' | 'shut' | 'busy'

/**
 * Takes players into Dread's lair and out again. To the maze's rules a fighter is disconnected, on the tile at its mouth.
 * So nothing there can touch them, and after a crash they simply resume at the mouth.
 */
export class Lair {
  private readonly mouth: Mouth
  private readonly mouthRefreshes = new Cadence()
  private readonly fighters = new Map<string, Player>()
  /** There is one hall, so whoever comes joins the fight that is under way. */
  private current: { readonly hall: Hall; readonly runner: FightRunner } | undefined
  private building: Promise<Hall | undefined> | undefined

  constructor(private readonly ports: LairPorts) {
    this.mouth = new Mouth(ports.depths, ports.languages.shared)
  }

  has(uuid: string): boolean {
    return this.fighters.has(uuid)
  }

  tick(nowMs: number): void {
    const { depths, travel, log } = this.ports
    this.current?.runner.tick(nowMs).catch((error: unknown) => {
      log.error({ err: error }, 'A fight in the lair failed')
      this.end('interrupted')
    })
    if (!this.mouthRefreshes.isDue(nowMs, MOUTH_MS)) return
    const visits = travel.playersIn('depths').flatMap(({ uuid }) => depths.visitOf(uuid) ?? [])
    const seekers = visits.filter(
      ({ player }) => player.level === LAIR_LEVEL && !player.beforeRescue && player.health > 0,
    )
    this.mouth.refresh(seekers, nowMs)
  }

  /** A click on the mouth only asks, since a stray one must not begin a fight to the death. */
  offer({ uuid }: Player): void {
    const visit = this.ports.depths.visitOf(uuid)
    if (visit) this.mouth.promptAgain(visit)
  }

  async admit(player: Player): Promise<void> {
    const { uuid } = player
    const early = this.refusalFor(uuid)
    if (early) {
      this.refuse(uuid, early)
      return
    }
    const hall = this.current?.hall ?? (await (this.building ??= this.build()))
    if (this.has(uuid)) return
    const late = this.refusalFor(uuid)
    if (late || !hall) {
      this.refuse(uuid, late ?? 'shut')
      return
    }

    this.current ??= { hall, runner: this.newRunner(hall) }
    this.fighters.set(uuid, player)
    this.ports.depths.disconnected(player)
    this.current.runner.add(uuid)
    void this.ports.depths.save()
  }

  refuse(uuid: string, refusal: Refusal): void {
    this.say(uuid, (t) => t(`lair.refusal.${refusal}`, { level: LAIR_LEVEL, command: HOME_COMMAND }))
  }

  moved({ uuid }: Player, position: Point): void {
    this.current?.runner.follow(uuid, position)
  }

  /** Logging out of the fight is fleeing. Losing the server or the plugin costs nothing. */
  async disconnected({ uuid }: Player): Promise<void> {
    const { depths, wasLogout } = this.ports
    if (!this.drop(uuid) || !(await wasLogout(uuid))) return
    depths.fleeing.charge(uuid, false)
    await depths.save()
  }

  left(player: Player, reason: LeaveReason): void {
    const { depths } = this.ports
    const isFleeing = this.drop(player.uuid) && CHOSEN_EXITS.includes(reason)
    depths.left(player, 'interrupted')
    if (!isFleeing) return
    depths.fleeing.charge(player.uuid, true)
    void depths.save()
  }

  private refusalFor(uuid: string): Refusal | undefined {
    const { depths } = this.ports
    const visit = depths.visitOf(uuid)
    if (this.has(uuid)) return 'busy'
    if (!visit || visit.player.beforeRescue || !this.mouth.isAt(visit)) return 'far'
    if (depths.fleeing.isPursued(uuid)) return 'pursued'
    if (this.current?.runner.isWon) return 'shut'
    return this.current?.runner.hasHad(uuid) ? 'fought' : undefined
  }

  /** It is built afresh for each fight, which also puts its fires out. */
  private async build(): Promise<Hall | undefined> {
    const { depths, stage } = this.ports
    const hall = new Hall(depths.placement.stage.toWorld(pointAt({ level: LAIR_LEVEL, ...HUB })))
    const isBuilt = await stage.build(hall.boxes())
    this.building = undefined
    return isBuilt ? hall : undefined
  }

  private newRunner(hall: Hall): FightRunner {
    const { depths, memory } = this.ports
    const ports: FightRunnerPorts = {
      ...this.ports,
      nameOf: (uuid) => depths.simulation.player(uuid)?.name ?? uuid,
      isGentle: (uuid) => memory.profiles.get(uuid)?.gentle ?? false,
      onFall: (uuid) => {
        this.letOut(uuid)
        depths.simulation.befall(uuid, { type: 'slay', cause: 'haunting' })
        void depths.save()
      },
      onWin: (victorIds) => this.giveEnding(victorIds),
      onEnd: (how) => this.end(how),
    }
    return new FightRunner(ports, hall)
  }

  private giveEnding(victorIds: readonly string[]): void {
    const { stage, haunting, languages, memory, award } = this.ports
    for (const uuid of victorIds.filter((each) => !memory.profiles.get(each)?.optedOut)) {
      const count = haunting.endStory(uuid)
      if (count === undefined) continue
      const t = languages.translatorFor(uuid)
      award(uuid, 'lair')
      stage.showTitle(uuid, t('lair.won.title'), t('lair.won.subtitle'))
      stage.playSound(uuid, CUES.arrival)
      stage.say(uuid, [{ tone: 'heading', text: t('lair.won.peace', { count }) }])
    }
    for (const uuid of this.fighters.keys())
      if (!victorIds.includes(uuid)) this.say(uuid, (t) => t('lair.won.onlooker'))
  }

  private end(how: 'won' | 'interrupted'): void {
    for (const uuid of this.fighters.keys()) {
      this.letOut(uuid)
      const visit = this.ports.depths.visitOf(uuid)
      if (how === 'interrupted') this.say(uuid, (t) => t('lair.interrupted'))
      else if (visit) this.mouth.leaveAlone(visit)
    }
  }

  /** The maze finds them off their tile, and so puts them back at the mouth. */
  private letOut(uuid: string): void {
    const player = this.fighters.get(uuid)
    const position = this.current?.hall.toWorld(ENTRANCE)
    this.drop(uuid)
    if (player && position) this.ports.depths.resumed(player, position)
  }

  /** Returns whether the fight was still to be won. */
  private drop(uuid: string): boolean {
    const runner = this.current?.runner
    if (!runner || !this.fighters.delete(uuid)) return false
    runner.remove(uuid)
    if (this.fighters.size === 0) {
      runner.close()
      this.current = undefined
    }
    return !runner.isWon
  }

  private say(uuid: string, text: (t: Translate) => string): void {
    this.ports.stage.say(uuid, [{ tone: 'warning', text: text(this.ports.languages.translatorFor(uuid)) }])
  }
}
