import { OFFSETS } from '../../../grid/grid.js'
import { nearestLadder, type PlayerView } from '../../rules/index.js'
import { isTooHarsh } from '../../../haunting/rules/gentle-mode.js'
import type { Cue } from '../../../haunting/rules/fake-outs.js'
import type { ClickLog } from '../../../travel/click-log.js'
import type { Translate } from '../../../messages/translate.js'
import type { ChatLine, DungeonStage } from '../../../ports/dungeon-stage.js'
import { pointAt, TILE_BLOCKS } from '../layout.js'
import type { DepthsSimulation } from '../simulation.js'
import { healthBar, hubLine, promptsIn, statusLine } from '../words/hud.js'
import type { Feedback } from '../words/feedback-parts.js'
import { PUFFS } from './cues.js'
import { ThreatMarks } from './threats.js'

/** A longer one would be cut in the action bar, so it goes to chat. */
const MAX_FLASH_CHARACTERS = 120
const FLASH_MS = 2500
/** The least time between two updates, so that a fight with a crowd costs no more commands than a duel. */
const BAR_MS = 900
const STATUS_MS = 900
const SAME_SOUND_MS = 700
const CHATTER_MS = 2000
const GUIDE_MS = 750
/** Holding a button down on a lock clicks it five times a second. */
const SAME_WARNING_MS = 2000
/** How long the chat is quiet before each line of a briefing. It is time to read twenty words. */
const READING_MS = 5000

/** What one player inside is shown and played. */
export class DepthsScreen {
  /** Whether a light shows them each next step to the hub. */
  isGuided = false
  private flash = { text: '', untilMs: 0 }
  private prompted = new Set<string>()
  private briefing: ChatLine[] = []
  /** True at first, since someone who arrives in the hub has its buttons from the briefing. */
  private wasInHub = true
  private isOutnumbered = false
  private lastWarning = ''
  private readonly threats = new ThreatMarks()
  private readonly tipsGiven = new Set<string>()
  /** When each sound or part of the screen was last sent. There are few keys, so it needs no pruning. */
  private readonly lastMs = new Map<string, number>()

  constructor(
    private readonly uuid: string,
    private readonly t: Translate,
    private readonly stage: DungeonStage,
    private readonly simulation: DepthsSimulation,
    private readonly isGentle: () => boolean,
    private readonly clicks: ClickLog,
  ) {}

  refresh(view: PlayerView): void {
    const { uuid, t, stage, simulation, flash } = this
    const nowMs = simulation.nowMs()
    const { content, rules } = simulation.context()
    this.isOutnumbered = view.monsters.filter(({ quarryId }) => quarryId === view.id).length > 1
    for (const at of this.threats.due(view, nowMs)) stage.showParticles(uuid, PUFFS.threat, at)
    if (view.dead || this.isDue('bar', BAR_MS)) stage.setBar(uuid, healthBar(t, content, view))
    if (nowMs < flash.untilMs) stage.setActionBar(uuid, `${t('depths.level', view)} | ${flash.text}`)
    else if (this.isDue('status', STATUS_MS)) {
      stage.setActionBar(uuid, statusLine(t, view, nearestLadder(simulation.world, view, 'down'), nowMs))
    }

    if (this.briefing.length > 0 && this.isDue('chat', READING_MS)) this.present({ lines: this.briefing.splice(0, 1) })
    if (view.inHub && !this.wasInHub && !view.dead) this.present({ lines: [hubLine(t)] })
    this.wasInHub = view.inHub
    const prompts = promptsIn(t, content, view, rules.hazards.safeJumpLevels)
    for (const [key, line] of prompts) if (!this.prompted.has(key)) this.present({ lines: [line] })
    this.prompted = new Set(prompts.keys())

    const step = this.isGuided && !view.inHub && !view.inCombat && view.hub.step && OFFSETS[view.hub.step]
    if (step && this.isDue('guide', GUIDE_MS)) {
      stage.showParticles(uuid, PUFFS.guide, pointAt(view, [step.x * (TILE_BLOCKS - 1), 1, step.y * (TILE_BLOCKS - 1)]))
    }
  }

  /** Says these one at a time, each when the chat has been quiet for a while, in place of any that were waiting. */
  brief(lines: readonly ChatLine[]): void {
    this.briefing = [...lines]
  }

  present({ cues = [], puff, title, flash, tip, isChatter, lines = [] }: Feedback): void {
    const { uuid, stage } = this
    if (isChatter && this.isOutnumbered && !this.isDue('chatter', CHATTER_MS)) return
    for (const cue of cues) this.play(cue)
    if (puff) stage.showParticles(uuid, ...puff)
    if (title) stage.showTitle(uuid, ...title)
    if (flash !== undefined && flash.length > MAX_FLASH_CHARACTERS) this.warn(flash)
    else if (flash !== undefined) this.flash = { text: flash, untilMs: this.simulation.nowMs() + FLASH_MS }
    if (lines.length > 0) this.say(this.clicks.numbered(lines))
    if (tip === undefined || this.tipsGiven.has(tip)) return
    this.tipsGiven.add(tip)
    this.say([{ tone: 'warning', text: tip }])
  }

  warn(text: string): void {
    if (text !== this.lastWarning) this.lastMs.delete('warning')
    this.lastWarning = text
    if (this.isDue('warning', SAME_WARNING_MS)) this.say([{ tone: 'warning', text }])
  }

  private say(lines: readonly ChatLine[]): void {
    this.lastMs.set('chat', this.simulation.nowMs())
    this.stage.say(this.uuid, lines)
  }

  private play(cue: Cue): void {
    if (isTooHarsh(cue, { gentle: this.isGentle() })) return
    if (this.isDue(cue.sound, SAME_SOUND_MS)) this.stage.playSound(this.uuid, cue)
  }

  private isDue(what: string, everyMs: number): boolean {
    const nowMs = this.simulation.nowMs()
    const isDue = nowMs - (this.lastMs.get(what) ?? -Infinity) >= everyMs
    if (isDue) this.lastMs.set(what, nowMs)
    return isDue
  }
}
