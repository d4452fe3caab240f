import type { Log } from '../../core/log.js'
import type { OnlinePlayer } from '../../players/online-player.js'
import type { DepthsSpot, EndReason, Player } from '../../ports/events.js'
import type { HauntedDepths } from '../../ports/haunted-depths.js'
import { protectionOf, type Ineligibility } from '../rules/eligibility.js'
import type { ScareContext } from './scare-context.js'
import type { Scare } from './scare.js'

export interface ScareUnderWay {
  readonly player: Player
  readonly isReal: boolean
  /** Where its figure stands, if that is in the Depths. It can be between two tiles. */
  readonly figureBelow: DepthsSpot | undefined
}

/** The scares that are being played, one a victim, and the other work that a shutdown must wait for. */
export class ScaresUnderWay {
  private readonly byVictim = new Map<string, ScareContext>()
  private readonly tasks = new Set<Promise<void>>()

  constructor(private readonly log: Log) {}

  of(uuid: string): Scare | undefined {
    return this.byVictim.get(uuid)?.scare
  }

  list(): ScareUnderWay[] {
    return [...this.byVictim.values()].map(({ victim, scare, depths }) => {
      const { isReal, figure, level } = scare
      const isBelow = figure && level !== undefined && !scare.isOver()
      return {
        player: victim.player,
        isReal,
        figureBelow: isBelow ? depths?.spotAt?.(figure.position, level) : undefined,
      }
    })
  }

  /** However the play ends, the world is put back after it. */
  begin(context: ScareContext, play: (context: ScareContext) => Promise<void>): Promise<void> {
    const { victim, scare, journal } = context
    const { uuid } = victim.player
    victim.inScare = true
    this.byVictim.set(uuid, context)
    return this.track(
      play(context).finally(async () => {
        scare.end('interrupted')
        await journal.release(scare)
        victim.inScare = false
        if (this.of(uuid) === scare) this.byVictim.delete(uuid)
      }),
    )
  }

  tick(now: number): void {
    for (const { scare } of this.byVictim.values()) scare.tick(now)
  }

  /** Ends each scare whose victim has left its dungeon level, or may not be haunted now. */
  endIneligible(
    ineligibilityOf: (victim: OnlinePlayer) => Ineligibility | undefined,
    depths: HauntedDepths | undefined,
  ): void {
    for (const { victim, scare } of this.byVictim.values()) {
      const { delver, player } = victim
      // A scare stays in the maze of the level where it began, and does not follow anyone down from the world above.
      const parting = scare.level === undefined ? 'in-dungeon' : depths?.partingOf(player.uuid)
      const isParted = scare.level !== delver?.level || delver?.isInHub
      const blocker = scare.forced ? protectionOf(victim) : ineligibilityOf(victim)
      const reason = isParted ? parting : blocker
      if (reason) scare.end(reason)
    }
  }

  /** Ends one player's scare, or everyone's. Returns how many there were. */
  callOff(reason: EndReason, uuid?: string): number {
    const chosen = [...this.byVictim].filter(([victim]) => uuid === undefined || victim === uuid)
    for (const [, { scare }] of chosen) scare.callOff(reason)
    return chosen.length
  }

  /** A fault in one piece of work is logged and stops no other. */
  track(work: Promise<void>): Promise<void> {
    const task: Promise<void> = work
      .catch((error: unknown) => this.log.error({ err: error }, 'A scare failed'))
      .finally(() => this.tasks.delete(task))
    this.tasks.add(task)
    return task
  }

  async finish(): Promise<void> {
    await Promise.all(this.tasks)
  }
}
