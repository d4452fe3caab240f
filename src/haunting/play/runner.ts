import type { Pose } from '../../core/space.js'
import { ticks, TICKS_PER_SECOND } from '../../core/time.js'
import type { Behaviour, Senses, Turn } from '../behaviours/behaviour.js'
import { observeConduct } from '../rules/director/habits.js'
import type { Moment } from '../rules/stalking.js'
import { isTooHarsh } from '../rules/gentle-mode.js'
import { ActionPerformer } from './actions.js'
import type { Arrival } from './arrival.js'
import { allowanceFor, CommandBudget, type Asks } from './command-budget.js'
import { sceneOf, type ScareContext } from './scare-context.js'
import { ShownFigure } from './shown-figure.js'
import { VictimTracker } from './victim-tracker.js'

/** Four turns a second: one read of the victim's position each, inside the budget of five. */
const TURN_TICKS = 5
/** On a slow server a turn comes after this long instead, or players would outwalk Dread between turns. */
const LONGEST_TURN_MS = 280
/** A figure that waits still looks this often, so that it does not stand on after its victim has gone. */
const WAITING_LOOK_TICKS = ticks(2)
const DEFAULT_MAX_SECONDS = 60

/** A behaviour that has been chosen, with all that its first turn needs. */
export interface Opening {
  readonly behaviour: Behaviour
  readonly pose: Pose
  readonly arrival?: Arrival | undefined
  /** What a sign has prepared. */
  readonly prepared?: unknown
}

export function logFault({ log, victim }: ScareContext, { id }: Behaviour, error: unknown): void {
  log.error({ err: error, behaviour: id, player: victim.player.name }, 'A behaviour failed')
}

/** Joins any behaviour to the server: look, let it decide, act, until the scare is over or its time is up. */
export class BehaviourRunner {
  private readonly figure: ShownFigure | undefined
  private readonly behaviour: Behaviour
  private readonly tracker: VictimTracker
  private readonly asks: Asks
  private readonly budget: CommandBudget
  private readonly performer: ActionPerformer
  /** How many times as long as usual a turn takes, to keep within the budget for reads of the victim. */
  private readonly slowness: number
  /** Whether the server is asked something before each turn, so that turns cannot come quicker than usual. */
  private readonly isReading: boolean
  private readonly began: Moment
  private readonly deadlineTick: number
  private state: unknown
  private waitSeconds: number | undefined

  constructor(
    private readonly context: ScareContext,
    { behaviour, pose, arrival, prepared }: Opening,
  ) {
    const { tracks = [] } = behaviour
    this.behaviour = behaviour
    this.state = prepared
    this.slowness = tracks.includes('look') && (arrival || tracks.includes('position')) ? 2 : 1
    this.isReading = arrival !== undefined || tracks.length > 0
    const tracked = arrival ? tracks.filter((each) => each !== 'position') : tracks
    this.tracker = new VictimTracker(context, tracked, pose)
    this.figure = arrival && new ShownFigure(context, arrival)
    context.scare.figure = this.figure
    this.asks = { hasFigure: arrival !== undefined, tracks: tracked.length }
    this.budget = new CommandBudget(this.allowance(), context.steadyMs)
    this.performer = new ActionPerformer(context, behaviour, this.figure, pose.dimension, this.budget)
    this.began = this.moment()
    this.deadlineTick = this.began.tick + ticks(behaviour.maxSeconds ?? DEFAULT_MAX_SECONDS)
  }

  /** A fault ends the scare, and the caller then puts the world back as after any other. */
  async run(): Promise<void> {
    try {
      await this.takeTurns()
    } catch (error) {
      logFault(this.context, this.behaviour, error)
      this.context.scare.end('interrupted')
    }
  }

  private async takeTurns(): Promise<void> {
    const { behaviour, figure } = this
    const { scare, now } = this.context
    await this.play(behaviour.start?.(this.senses(), this.state))
    // The first turn can be a long one, since its torches have to be journalled.
    let last = figure ? this.moment() : this.began
    while (await this.waitForTurnAfter(last)) {
      last = this.moment()
      if (await this.look()) await this.step()
      if (now() >= this.deadlineTick) scare.end('timed-out')
    }
  }

  private step(): Promise<void> {
    const { scare } = this.context
    const senses = this.senses()
    scare.conduct = observeConduct(scare.conduct, senses)
    return this.play(this.behaviour.step?.(this.state, senses))
  }

  /** Resolves to whether the scare goes on, with senses fresh enough for the behaviour to decide by. */
  private async look(): Promise<boolean> {
    const { behaviour, figure } = this
    const { scare, rules, victim } = this.context
    const tracking = this.tracker.read()
    const view = figure ? await figure.look(behaviour.viewAngle ?? rules.encounter.viewAngle) : 'fresh'
    if (tracking) await tracking
    if (view === 'victim-gone') await this.performer.perform({ type: 'end', reason: 'escaped' })
    // The victim may have turned gentle mode on since this behaviour was chosen.
    if (isTooHarsh(behaviour, victim.profile)) scare.end('interrupted')
    return view === 'fresh' && !scare.isOver()
  }

  private async play({ state = this.state, actions = [], waitSeconds }: Turn = {}): Promise<void> {
    this.state = state
    this.waitSeconds = waitSeconds
    for (const action of actions) {
      // Most actions take no time, and are sent together before anything else can change the world.
      const pending = this.performer.perform(action)
      if (pending) await pending
    }
    this.budget.earnAt(this.allowance())
    this.performer.animate()
  }

  /** A behaviour that takes its turns more slowly asks fewer questions, and so may do more. */
  private allowance(): number {
    const waitTicks = Math.min(ticks(this.waitSeconds ?? 0), WAITING_LOOK_TICKS)
    return allowanceFor(this.asks, TICKS_PER_SECOND / Math.max(this.slowness * TURN_TICKS, waitTicks))
  }

  /** Resolves to whether there is another turn. */
  private async waitForTurnAfter(last: Moment): Promise<boolean> {
    const { scare, now, steadyMs } = this.context
    const turnTicks = this.slowness * TURN_TICKS
    const waitSeconds = this.behaviour.step ? this.waitSeconds : Infinity
    if (waitSeconds !== undefined) {
      const wakeTick = last.tick + Math.max(this.isReading ? turnTicks : 1, ticks(waitSeconds))
      const endTick = Math.min(wakeTick, this.deadlineTick)
      while (this.figure && !scare.isOver() && now() + WAITING_LOOK_TICKS < endTick) {
        if (await scare.sleepUntil(now() + WAITING_LOOK_TICKS)) await this.look()
      }
      await scare.sleepUntil(endTick)
      if (wakeTick > this.deadlineTick) scare.end('timed-out')
    } else {
      while (
        !scare.isOver() &&
        now() < last.tick + turnTicks &&
        steadyMs() < last.ms + this.slowness * LONGEST_TURN_MS
      ) {
        await scare.sleepUntil(now() + 1)
      }
    }
    return !scare.isOver()
  }

  private senses(): Senses {
    const { figure, began } = this
    const { pose, isSneaking, blocksBroken } = this.tracker
    const { tick, ms } = this.moment()
    return {
      ...sceneOf(this.context, { ...pose, position: figure?.victimAt ?? pose.position }, this.behaviour),
      seconds: (tick - began.tick) / TICKS_PER_SECOND,
      realSeconds: (ms - began.ms) / 1000,
      isSneaking,
      blocksBroken,
      figure: figure?.senses(),
    }
  }

  private moment(): Moment {
    return { tick: this.context.now(), ms: this.context.steadyMs() }
  }
}
