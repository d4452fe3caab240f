// What the fighters see and hear of a fight.
import { Cadence } from '../../../core/cadence.js'
import { cellOf, groundDistance, offsetTo, shifted, yawTowards, type Point } from '../../../core/space.js'
import { RESCUE_SECONDS } from '../../../haunting/rules/lair/catching.js'
import { appearanceIn, ROUND_LIMIT_SECONDS, strengthOf } from '../../../haunting/rules/lair/fight.js'
import { isGuttering } from '../../../haunting/rules/lair/rounds.js'
import { presentIn, type Fight, type Fighter, type FightEvent } from '../../../haunting/rules/lair/state.js'
import { duration } from '../../../messages/duration.js'
import type { Languages } from '../../../messages/languages/languages.js'
import { promptText } from '../../../messages/notices/prompts.js'
import type { Translate } from '../../../messages/translate.js'
import type { DungeonStage, Puff } from '../../../ports/dungeon-stage.js'
import type { LairFigure, LairHaunting } from '../../../ports/lair-haunting.js'
import { CUES } from '../showing/cues.js'
import type { Hall } from './hall-blocks.js'

const SMOKE: Puff = { particle: 'large_smoke', count: 40, spread: 0.6 }
const HEAD_HEIGHT = 1.6
/** Each of these costs commands, so they take turns. */
const PULSE_MS = 1000
const BAR_MS = 1500
const STRIDE_MS = 1000
/** The listener's fires are marked one after another, since each mark takes several commands. */
const MARK_SECONDS = 2.5
/** The time left in a round is shown from this many seconds. */
const CLOSING_SECONDS = 45
/** How long the warning stays after the listener has heard them. */
const HEARD_SECONDS = 2

export interface FightShowPorts {
  readonly stage: DungeonStage
  readonly haunting: LairHaunting
  readonly languages: Languages
  readonly nameOf: (uuid: string) => string
}

export class FightShow {
  private readonly pulses = new Cadence()
  private readonly bars = new Cadence()
  private readonly strides = new Cadence()
  private drawnAt: Point

  constructor(
    private readonly ports: FightShowPorts,
    private readonly fight: Fight,
    private readonly hall: Hall,
  ) {
    this.drawnAt = fight.dread.at
  }

  /** Tells one fighter what this part of the fight asks of them. */
  teach(uuid: string): void {
    const { stage, haunting, languages } = this.ports
    const { phase } = this.fight
    if (phase === 'won') return
    const t = languages.translatorFor(uuid)
    stage.showTitle(uuid, t(`lair.${phase}.title`), t(`lair.${phase}.hint`))
    stage.say(uuid, [{ text: t(`lair.${phase}.lesson`) }])
    haunting.playCue(uuid, phase === 'hunt' ? 'warning' : 'drone', { x: 0, y: HEAD_HEIGHT, z: 0 })
  }

  tellAll(text: (t: Translate) => string, except?: string): void {
    for (const { id } of presentIn(this.fight)) if (id !== except) this.tell(id, text)
  }

  present(event: FightEvent): void {
    const { stage, nameOf } = this.ports
    const { fight, hall } = this
    const everyone = presentIn(fight)
    switch (event.type) {
      case 'began':
        for (const { id } of everyone) this.teach(id)
        break
      case 'reappeared':
        for (const { id } of everyone) stage.showParticles(id, SMOKE, hall.toWorld(shifted(event.from, 0, 1, 0)))
        this.sound('breath', fight.dread.at, everyone)
        break
      case 'lit':
        for (const { id } of everyone) stage.playSound(id, CUES.sanctuary, hall.toWorld(event.fire.at))
        stage.redraw(hall.fire(event.fire.at, true))
        break
      case 'snuffed':
        this.sound('hiss', event.fire.at, everyone)
        stage.redraw(hall.fire(event.fire.at, false))
        break
      case 'heard':
        this.sound('sniff', fight.dread.at, everyone)
        break
      case 'caught':
        this.sound('catch', fight.dread.at, everyone)
        break
      case 'let-go':
        this.tell(event.id, (t) => t('lair.caught'))
        this.teach(event.id)
        break
      case 'freed':
        this.tell(event.id, (t) => t('down.freed', { rescuer: nameOf(event.rescuerId) }))
        this.tell(event.rescuerId, (t) => t('down.hasFreed', { victim: nameOf(event.id) }))
        break
      case 'fell':
        this.tellAll((t) => t('lair.fell', { name: nameOf(event.id) }))
        break
      case 'won':
        for (const { id } of everyone) stage.showParticles(id, SMOKE, hall.toWorld(shifted(fight.dread.at, 0, 1, 0)))
        this.sound('vanish', fight.dread.at, everyone)
        break
    }
  }

  /** Brings the figure to where the rules have it. */
  drawFigure(figure: LairFigure, hasJumped: boolean, nowMs: number): void {
    const { fight, hall } = this
    const { at, quarryId } = fight.dread
    const everyone = presentIn(fight)
    const quarry = everyone.find(({ id }) => id === quarryId) ?? everyone[0]
    if (!quarry) return
    const cell = cellOf(hall.toWorld(at))
    // The listener is blind, and turns only to what it has heard.
    const yaw = yawTowards(
      at,
      fight.phase === 'listener' ? (fight.noise?.at ?? shifted(at, -at.x, 0, -at.z)) : quarry.now.at,
    )
    const isWalking = !hasJumped && groundDistance(at, this.drawnAt) > 0
    this.drawnAt = at
    figure.turnTo(quarry.id)
    if (hasJumped) figure.jump(cell, yaw)
    else figure.move(cell, yaw)
    figure.change(appearanceIn(fight))
    if (this.strides.isDue(nowMs, STRIDE_MS) && isWalking) figure.stride()
    if (!this.pulses.isDue(nowMs, PULSE_MS)) return
    this.sound(fight.phase === 'listener' ? 'click' : isWalking ? 'footstep' : 'heartbeat', at, everyone)
  }

  refresh(nowMs: number): void {
    const { stage, languages } = this.ports
    const { phase } = this.fight
    const isBarDue = this.bars.isDue(nowMs, BAR_MS)
    this.markFires(phase === 'listener' || phase === 'snuffer')
    for (const fighter of presentIn(this.fight)) {
      const t = languages.translatorFor(fighter.id)
      stage.setActionBar(
        fighter.id,
        phase === 'won' ? undefined : this.actionBarOf(t, fighter, t(`lair.${phase}.hint`)),
      )
      if (phase === 'won') stage.setBar(fighter.id, undefined)
      else if (isBarDue) {
        const title = t(`lair.${phase}.title`)
        const text = phase === 'gathering' ? title : t('lair.bar', { phase: title })
        stage.setBar(fighter.id, { text, fill: strengthOf(this.fight), colour: 'purple' })
      }
    }
  }

  /** A glowing flint shows each fire that wants lighting, however dark it is. */
  markFires(areWanted: boolean): void {
    const { stage, languages } = this.ports
    for (const [index, { at, isLit }] of this.fight.fires.entries()) {
      const key = `lair fire ${index}`
      if (isLit || !areWanted || (this.fight.phase === 'listener' && this.fight.seconds < index * MARK_SECONDS))
        stage.remove(key)
      else {
        // Out from the wall, which would cut its name, and over the head of whoever stands there.
        const place = this.hall.toWorld({ x: at.x * 0.82, y: 3.2, z: at.z * 0.82 })
        const name = languages.shared('lair.sign.fire')
        stage.show(key, { look: { kind: 'item', item: 'flint_and_steel' }, at: place, name, glows: true })
      }
    }
  }

  private actionBarOf(t: Translate, fighter: Fighter, hint: string): string {
    const { fight } = this
    const { nameOf } = this.ports
    const { noise, seconds } = fight
    const victim = fighter.held ? fighter : presentIn(fight).find(({ held }) => held)
    if (victim?.held) {
      const { rescuerId, freedSeconds, secondsLeft } = victim.held
      const share = Math.floor(freedSeconds) / RESCUE_SECONDS
      if (victim !== fighter)
        return promptText(t, {
          type: rescuerId === fighter.id ? 'freeing' : 'friend-held',
          victim: nameOf(victim.id),
          share,
        })
      if (rescuerId === undefined) return promptText(t, { type: 'held', seconds: Math.ceil(secondsLeft) })
      return promptText(t, { type: 'being-freed', rescuer: nameOf(rescuerId), share })
    }
    if (noise?.byId === fighter.id && seconds - noise.atSeconds < HEARD_SECONDS) return t('lair.hud.heard')
    if (isGuttering(fight, fighter)) return t('lair.hud.guttering')
    const left = Math.ceil(ROUND_LIMIT_SECONDS - seconds)
    const closing = left <= CLOSING_SECONDS && t('lair.hud.closing', { wait: duration(t, left) })
    return `${hint} | ${closing || t('lair.hud.chances', { count: fighter.chances })}`
  }

  private tell(uuid: string, text: (t: Translate) => string): void {
    this.ports.stage.say(uuid, [{ text: text(this.ports.languages.translatorFor(uuid)) }])
  }

  private sound(cue: string, from: Point, hearers: readonly Fighter[]): void {
    for (const { id, now } of hearers)
      this.ports.haunting.playCue(id, cue, shifted(offsetTo(now.at, from), 0, HEAD_HEIGHT, 0))
  }
}
