import type { Point } from '../../core/space.js'
import { spareGearIn, spotOf } from '../rules/index.js'
import type { DepthsAction, DepthsPlayer, PlayerView, Refusal, MazeSpot, Verdict } from '../rules/index.js'
import { ClickLog, type ButtonClick, type Click } from '../../travel/click-log.js'
import type { Languages } from '../../messages/languages/languages.js'
import type { Translate } from '../../messages/translate.js'
import type { DungeonPorts } from '../../ports/dungeon.js'
import type { MazeBuilder } from './building/maze-builder.js'
import { NUMBERING } from './buttons.js'
import type { ClickPlan } from './controls.js'
import { isWellInside, pointAt } from './layout.js'
import { PlayerInputs } from './player-inputs.js'
import { DepthsScreen } from './showing/screen.js'
import type { DepthsSimulation } from './simulation.js'
import { Walker, type StepRefusal } from './walker.js'
import type { Feedback } from './words/feedback-parts.js'
import { leftovers } from './words/feedback.js'
import { refusalText, repeatLine } from './words/refusals.js'

export interface DepthsVisitPorts extends DungeonPorts {
  readonly simulation: DepthsSimulation
  readonly builder: MazeBuilder
  readonly languages: Languages
  readonly isGentle: (uuid: string) => boolean
}

/** One player while they are inside and online. It keeps them standing where the rules have them. */
export class DepthsVisit {
  /** Writes in this player's language. */
  readonly t: Translate
  readonly screen: DepthsScreen
  readonly clicks = new ClickLog(NUMBERING)
  private readonly walker: Walker
  private readonly inputs: PlayerInputs
  /** While their floor is being built, their position is ignored, and their feedback is held until they arrive. */
  private transit: { readonly held: Feedback[] } | undefined

  constructor(
    private readonly ports: DepthsVisitPorts,
    readonly player: DepthsPlayer,
    position: Point,
  ) {
    const { stage, simulation, isGentle } = ports
    this.t = ports.languages.translatorFor(player.id)
    this.screen = new DepthsScreen(player.id, this.t, stage, simulation, () => isGentle(player.id), this.clicks)
    this.walker = new Walker(simulation, player, position, (action) => this.inputs.perform(action))
    this.inputs = new PlayerInputs({
      simulation,
      playerId: player.id,
      backlogMs: () => this.walker.backlogMs,
      onOutcome: (action, refusal) => this.report(action, refusal),
      onRepeat: (click) => this.answerRepeat(click),
    })
  }

  get position(): Point {
    return this.walker.position
  }

  /** The tile that they have walked to, which after a stall is some steps ahead of where the rules have them. */
  get spot(): MazeSpot {
    const { x, y } = this.walker.lastTile
    return { level: this.player.level, x, y }
  }

  get isInTransit(): boolean {
    return this.transit !== undefined
  }

  nowMs(): number {
    return this.ports.simulation.nowMs()
  }

  view(): PlayerView | undefined {
    return this.ports.simulation.view(this.player.id)
  }

  /** After a crash the rules have them where they were at the last save, which may be a little way back. */
  resume(position: Point): void {
    this.walker.restart(position)
    if (!isWellInside(position, this.player)) this.place()
  }

  follow(position: Point): void {
    if (this.transit) this.walker.position = position
    else this.pullBackIfRefused(this.walker.follow(position))
  }

  /** Called 20 times a second, to take the steps and clicks that were waiting for a cooldown. */
  keepUp(): void {
    if (this.transit) return
    this.pullBackIfRefused(this.walker.catchUp())
    this.inputs.carryOn()
  }

  attempt(plan: ClickPlan, click: Click = {}): void {
    if ('code' in plan && click.seq !== undefined) this.answerRepeat(click)
    else if ('code' in plan) this.screen.warn(this.wordsFor(plan))
    else if (this.transit) this.screen.warn(this.t('depths.refusal.inTransit'))
    else this.inputs.begin(plan, click)
  }

  hear(feedback: Feedback): void {
    if (this.transit) this.transit.held.push(feedback)
    else this.screen.present(feedback)
  }

  /** Puts them on the tile where the rules have them, once it has a floor. */
  place(): void {
    const { builder, travel, stage } = this.ports
    const { id } = this.player
    const spot = spotOf(this.player)
    const transit = (this.transit = { held: this.transit?.held ?? [] })
    const arrive = (isBuilt: boolean): void => {
      if (this.transit !== transit) return
      if (!isBuilt) return void travel.sendHome(id, 'interrupted')
      this.transit = undefined
      stage.put(id, pointAt(spot))
      this.walker.restart(pointAt(spot))
      for (const feedback of transit.held) this.screen.present(feedback)
    }
    this.walker.halt()
    this.inputs.cancel()
    if (builder.canLandAt(spot)) arrive(true)
    else void builder.prepare(spot).then(arrive)
  }

  end(): void {
    this.transit = undefined
    this.inputs.cancel()
  }

  private pullBackIfRefused(verdict: Verdict<StepRefusal>): void {
    if (verdict.ok) return
    this.screen.present({ flash: this.wordsFor(verdict.refusal) })
    this.place()
  }

  private report(action: DepthsAction, refusal: Refusal | undefined): void {
    const isBlow = action.type === 'attack' || action.type === 'turn'
    if (refusal && isBlow) this.screen.present({ flash: this.wordsFor(refusal) })
    else if (refusal) this.screen.warn(this.wordsFor(refusal))
    if (action.type === 'take' && !action.thing) this.offerLeftovers(action.containerId)
  }

  /** A click in the world gets no answer, since the game repeats it by itself. */
  private answerRepeat(click: Click | ButtonClick): void {
    if ('action' in click) this.hear({ lines: [repeatLine(this.t, click)] })
  }

  private offerLeftovers(containerId: number): void {
    const { items = [], inReach = false } = this.view()?.containers.find(({ id }) => id === containerId) ?? {}
    const context = this.ports.simulation.context()
    const hasSpareGear = spareGearIn(context, this.player).length > 0
    if (inReach) this.screen.present({ lines: leftovers(this.t, context.content, items, hasSpareGear) })
  }

  private wordsFor(refusal: StepRefusal): string {
    const { simulation } = this.ports
    return refusalText(this.t, refusal, this.view(), simulation.context().content, simulation.nowMs())
  }
}
