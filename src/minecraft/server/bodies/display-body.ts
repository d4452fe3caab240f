import { setTimeout as sleep } from 'node:timers/promises'
import type { Cell } from '../../../core/space.js'
import { MS_PER_TICK } from '../../../core/time.js'
import type { Appearance } from '../../../haunting/rules/appearance.js'
import type { Stance } from '../../../haunting/rules/body/body.js'
import { facePlane } from '../../../haunting/rules/body/face-plane.js'
import type { Figure } from '../../../ports/game-server.js'
import { assemblyForms } from '../../commands/assembly.js'
import * as forms from '../../commands/forms/index.js'
import { frameName, type StoredBody } from '../../commands/stored-body.js'
import { SLIDE_TICKS } from '../../commands/parts.js'
import type { CommandForm } from '../../commands/syntax.js'
import type { Sender } from '../../transports/transport.js'
import type { WornBody } from './worn-body.js'

/** A client takes in a display's place and shape at its next tick, but draws it as soon as it has a range. */
const SETTLE_MS = 2 * MS_PER_TICK
/** A jump would be seen as a slide, so the figure is hidden until the slide is over. */
const JUMP_MS = (SLIDE_TICKS + 1) * MS_PER_TICK

/** One figure's display entities. */
export class DisplayBody implements WornBody {
  private sent = 0
  private isDrawn = false
  private isStriding = false
  private jumpsUnderWay = 0
  private hasConfronted = false

  constructor(
    private readonly sender: Sender,
    private readonly figure: Figure,
    private readonly stored: StoredBody,
    private appearance: Appearance,
    private readonly hasPackFace = false,
  ) {}

  private get stance(): Stance {
    return this.stored.body.postures[this.appearance.posture]
  }

  /** True once it is known to exist. It is put together unseen. */
  async summon(cell: Cell, yaw: number, hasDatapack = false): Promise<boolean> {
    const { figure, appearance } = this
    const { id } = figure
    const { stamp, rounds } = this.stored
    this.send(forms.summonFeet, figure, cell)
    if (hasDatapack) this.send(forms.assembleParts, id, stamp, rounds)
    else for (const form of assemblyForms(id, stamp, rounds)) this.send(form)
    this.send(forms.poseParts, id, frameName(appearance.posture), 'at-once')
    if (this.hasPackFace) this.send(forms.summonPackFace, id)
    this.drawPackFace()
    this.send(forms.turnFigure, id, yaw)
    this.gaze()
    if (appearance.face !== 'whole') this.send(forms.lightParts, id, appearance.face)
    if (!(await this.sender.confirm(forms.confirmParts, id))) return false
    await sleep(SETTLE_MS)
    this.rename('')
    this.showOrHide()
    return true
  }

  change(appearance: Appearance): number {
    const { sent, appearance: before } = this
    const { id } = this.figure
    const isPosed = appearance.posture !== before.posture
    this.appearance = appearance
    if (appearance.isHidden) this.showOrHide()
    if (isPosed) {
      this.isStriding = false
      this.send(forms.poseParts, id, frameName(appearance.posture), 'eased')
      // A head that was turned is placed for the posture that it had.
      if (this.gaze() === 0) this.send(forms.straightenHead, id)
    }
    if (appearance.face !== before.face) this.send(forms.lightParts, id, appearance.face)
    this.drawPackFace(before)
    if (isPosed || appearance.name !== before.name) this.rename(before.name)
    this.showOrHide()
    return this.sent - sent
  }

  jump(cell: Cell, yaw: number): number {
    const { sent } = this
    this.jumpsUnderWay++
    this.showOrHide()
    this.send(forms.jumpFigure, this.figure.id, cell, yaw)
    this.gaze()
    void sleep(JUMP_MS).then(() => {
      this.jumpsUnderWay--
      this.showOrHide()
    })
    return this.sent - sent + (this.appearance.isHidden ? 0 : 1)
  }

  stride(): number {
    if (!this.stance.stride || !this.isDrawn) return 0
    this.isStriding = !this.isStriding
    this.send(forms.strideParts, this.figure.id, frameName(this.appearance.posture, this.isStriding))
    return 1
  }

  gaze(): number {
    if (!this.stance.watches) return 0
    this.send(forms.turnHead, this.figure, this.stance)
    return 1
  }

  confront(): void {
    if (!this.hasConfronted) this.send(forms.holdVictim, this.figure.victim)
    this.hasConfronted = true
    for (const room of ['open', 'wall'] as const) this.send(forms.confrontWithParts, this.figure, this.stance, room)
  }

  /** Sends whatever differs from `before`. */
  private drawPackFace(before?: Appearance): void {
    if (!this.hasPackFace) return
    const { id } = this.figure
    const { posture, face } = this.appearance
    if (posture !== before?.posture) this.send(forms.posePackFace, id, facePlane(this.stored.body, posture))
    if (face !== before?.face) this.send(forms.writePackFace, id, face)
  }

  private rename(before: string): void {
    const { id } = this.figure
    const { name } = this.appearance
    if (name !== '' && before === '') this.send(forms.summonName, id, this.isDrawn)
    if (name !== '') this.send(forms.writeName, id, name, this.stance)
    else if (before !== '') this.send(forms.killName, id)
  }

  private showOrHide(): void {
    const shouldDraw = !this.appearance.isHidden && this.jumpsUnderWay === 0
    if (shouldDraw !== this.isDrawn) this.send(shouldDraw ? forms.revealParts : forms.hideParts, this.figure.id)
    this.isDrawn = shouldDraw
  }

  private send<Args extends unknown[]>(form: CommandForm<Args>, ...args: Args): void {
    this.sender.send(form, ...args)
    this.sent++
  }
}
