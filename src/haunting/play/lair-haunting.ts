// Lends Dread's body, its voice and its peace to the lair in the Depths.
import { messageOf } from '../../core/errors.js'
import { cellKey, cellOf, footing, turnBetween, type Cell, type Point } from '../../core/space.js'
import { DUNGEON_DIMENSION } from '../../ports/dimension.js'
import type { LairFigure, LairHaunting } from '../../ports/lair-haunting.js'
import { isSameAppearance, USUAL_APPEARANCE, type Appearance } from '../rules/appearance.js'
import type { Director } from './director.js'
import type { ScareMeans } from './scare-context.js'
import { Scare } from './scare.js'
import { playCue } from './voice.js'

/** In degrees. A smaller one is not worth a command. */
const NOTICEABLE_TURN = 15
/** How many of a cue's further sounds are played. The fight has few commands to spare. */
const MAX_LAYERS = 1

export class LentHaunting implements LairHaunting {
  constructor(
    private readonly means: () => ScareMeans,
    private readonly director: Director,
    /** For work that a shutdown must wait for. */
    private readonly inBackground: (work: Promise<void>) => void,
  ) {}

  async summon(uuid: string, cell: Cell, yaw: number): Promise<LairFigure | undefined> {
    const means = this.means()
    const { journal, bodies, server, now } = means
    // This scare is never played. It owns the figure's entry in the journal, so that the sweeper leaves the figure alone.
    const holder = new Scare(true, undefined, now())
    const id = await journal.reserveFigure(holder, { dimension: DUNGEON_DIMENSION, position: footing(cell) })
    if (id === undefined) return undefined
    const figure = { id, victim: uuid }
    const dismiss = (): void => this.inBackground(journal.release(holder))
    const isShown = await (bodies?.show(figure, cell, yaw, USUAL_APPEARANCE) ?? server.showFigure(figure, cell, yaw))
    if (isShown) return new LentFigure(means, figure, { cell, yaw }, dismiss)
    dismiss()
    return undefined
  }

  playCue(uuid: string, cue: string, offset: Point): void {
    const means = this.means()
    const victim = means.online.get(uuid)
    if (victim) playCue({ ...means, victim }, cue, offset, MAX_LAYERS)
  }

  endStory(uuid: string): number | undefined {
    const { online, rules, store, log } = this.means()
    const victor = online.get(uuid)
    if (!victor) return undefined
    this.director.endStory(victor, rules.director)
    store.save().catch((error: unknown) => log.warn({ cause: messageOf(error) }, "Could not save a player's peace"))
    return rules.director.acts.lairPeaceHours
  }
}

class LentFigure implements LairFigure {
  private appearance = USUAL_APPEARANCE

  constructor(
    private readonly means: Pick<ScareMeans, 'server' | 'bodies' | 'senses'>,
    private readonly figure: { readonly id: number; victim: string },
    private stance: { readonly cell: Cell; readonly yaw: number },
    readonly dismiss: () => void,
  ) {}

  turnTo(uuid: string): void {
    this.figure.victim = uuid
  }

  move(cell: Cell, yaw: number): void {
    const { cell: from, yaw: lastYaw } = this.stance
    const isThere = cellKey(cell) === cellKey(from)
    if (isThere && turnBetween(yaw, lastYaw) < NOTICEABLE_TURN) return
    // Nobody can build in the lair, so there is no block to look out for.
    this.means.server.moveFigure(this.figure, isThere ? [] : [{ from, to: cell, through: [] }], yaw)
    this.stance = { cell, yaw }
  }

  jump(cell: Cell, yaw: number): void {
    const { bodies } = this.means
    if (!bodies) {
      this.move(cell, yaw)
      return
    }
    bodies.jump(this.figure, cell, yaw)
    this.stance = { cell, yaw }
  }

  change(appearance: Appearance): void {
    if (!isSameAppearance(appearance, this.appearance)) this.means.bodies?.change(this.figure, appearance)
    this.appearance = appearance
  }

  stride(): void {
    this.means.bodies?.stride(this.figure)
  }

  async facedBy(viewAngle: number, among: readonly string[]): Promise<string[] | undefined> {
    return this.means.senses?.playersFacing?.(this.figure.id, viewAngle, among)
  }

  async check(): Promise<boolean> {
    const expected = cellKey(this.stance.cell)
    const sighting = await this.means.server.watch(this.figure, 0)
    if (sighting === 'gone') return false
    if (sighting && cellKey(cellOf(sighting.figure)) !== expected) this.jump(this.stance.cell, this.stance.yaw)
    return true
  }
}
