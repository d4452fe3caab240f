import type { DepthsEvents, Frame, Mark } from '../wire.js'
import { byId, choiceButton, html, onChoice, show } from './dom.js'
import { MapCamera } from './map-camera.js'
import { describe, summary } from './map-caption.js'
import { MapControls } from './map-controls.js'
import { drawMark, drawNames, drawPlan, legend } from './map-marks.js'
import type { Trouble } from './requests.js'
import { Stream } from './stream.js'

const HUB = { x: 0, y: 0 }
const CHUNK_TILES = 32
/** The search finds the others. */
const MAX_FOLLOW_BUTTONS = 12

/** One level of the Depths. It goes where the players and Dread are, until the admin chooses for themselves. */
export class DepthsMap {
  private readonly element = byId('map', SVGSVGElement)
  private readonly select = byId('level', HTMLSelectElement)
  private readonly camera = new MapCamera(this.element, () => this.draw())
  private readonly controls: MapControls
  private readonly stream: Stream<DepthsEvents>
  private frame: Frame | undefined
  private search = ''
  private isShown = false
  private level = 1
  /** What the admin has taken out of the map's own hands. */
  private chosen: 'nothing' | 'level' | 'place' = 'nothing'
  /** Only the admin ends this. It outlasts a ladder, a vault and a logout. */
  private followed: { readonly id: string; readonly name: string; isAway: boolean } | undefined
  /** Whom the map has chosen to look at, by id. */
  private watched: string | undefined
  private fixtures: readonly Mark[] = []
  private life: readonly Mark[] = []

  constructor(onTrouble: () => void) {
    this.controls = new MapControls({
      camera: this.camera,
      marks: () => [...this.fixtures, ...this.life],
      isFollowing: () => this.followed !== undefined,
      onPan: () => this.follow(undefined),
      onChange: () => this.draw(),
    })
    this.stream = new Stream(
      {
        followed: (spot) => this.keepUpWith(spot),
        plan: (plan) => {
          this.fixtures = plan.marks
          show('map-plan', ...drawPlan(plan))
        },
        life: (marks) => {
          this.life = marks
          if (this.chosen !== 'place') this.watchSomeone()
          this.draw()
        },
      },
      onTrouble,
    )
    show('map-legend', ...legend())
    onChoice('levels', (level) => this.choose(Number(level)))
    onChoice('delvers', (id) =>
      this.follow(id === this.followed?.id ? undefined : this.life.find((mark) => mark.id === id)),
    )
    this.select.addEventListener('change', () => this.choose(Number(this.select.value)))
  }

  get trouble(): Trouble | undefined {
    return this.stream.trouble
  }

  update(frame: Frame, isShown: boolean, search: string): void {
    const { levels, occupied } = frame.depths
    this.frame = frame
    this.isShown = isShown
    this.search = search
    const numbers = Array.from({ length: levels }, (_, index) => index + 1)
    show('level', ...numbers.map((value) => html('option', { value }, `Level ${value}`)))
    const busiest = frame.hunts.length > 0 ? frame.hunts : occupied
    const isWorthStaying = busiest.some(({ level }) => level === this.level)
    if (this.chosen === 'nothing' && !isWorthStaying && busiest[0]) this.goTo(busiest[0].level)
    this.draw()
  }

  private choose(level: number): void {
    this.goTo(level)
    this.camera.lookAt(HUB)
    this.followed = undefined
    this.chosen = 'level'
    this.draw()
  }

  private follow(player: Mark | undefined): void {
    this.chosen = 'place'
    this.followed = player && { id: player.id, name: player.label, isAway: false }
    if (player) this.camera.lookAt(player)
    this.draw()
  }

  private keepUpWith(spot: DepthsEvents['followed']): void {
    if (!this.followed) return
    this.followed.isAway = !spot
    if (!spot) return
    this.goTo(spot.level)
    this.camera.keepInView(spot)
    this.draw()
  }

  private watchSomeone(): void {
    const players = this.life.filter(({ kind }) => kind === 'player')
    const hunted = players.filter(({ id }) => this.isHunted(id))
    const candidates = hunted.length > 0 ? hunted : players
    const player = candidates.find(({ id }) => id === this.watched) ?? candidates[0]
    this.watched = player?.id
    if (player) this.camera.keepInView(player)
  }

  private isHunted(id: string): boolean {
    return this.frame?.hunts.some(({ uuid }) => uuid === id) ?? false
  }

  private goTo(level: number): void {
    if (level === this.level) return
    this.select.value = String((this.level = level))
    this.fixtures = this.life = []
    this.controls.forgetMarks()
    show('map-plan')
  }

  private draw(): void {
    const { camera, frame, followed } = this
    if (!frame) return
    const nearestChunk = (tile: number): number => Math.round(tile / CHUNK_TILES) * CHUNK_TILES
    const place = `level=${this.level}&x=${nearestChunk(camera.x)}&y=${nearestChunk(camera.y)}`
    const whom = followed ? `&follow=${encodeURIComponent(followed.id)}` : ''
    this.stream.follow(this.isShown ? `events/depths?${place}${whom}` : undefined)
    this.element.classList.toggle('stale', this.trouble !== undefined)
    this.drawMarks()
    this.drawButtons(frame)
    show('map-caption', this.caption(frame))
  }

  private drawMarks(): void {
    const { picked } = this.controls
    const hadFocus = this.element.contains(document.activeElement)
    const marks = [...this.fixtures, ...this.life].map((mark) =>
      drawMark(mark, { isPicked: mark.id === picked, isInView: this.camera.shows(mark) }),
    )
    show('map-marks', ...marks)
    show('map-names', ...drawNames(this.life))
    // When the mark that had the focus is gone, the keys must still work.
    if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true })
  }

  private drawButtons({ depths, hunts }: Frame): void {
    const { followed, search } = this
    const levels = depths.occupied.map(({ level, players }) => {
      const hunt = hunts.some((each) => each.level === level) ? ' · Dread' : ''
      return choiceButton(level, `Level ${level} (${players})${hunt}`, level === this.level)
    })
    const found = this.life.filter(({ kind, label }) => kind === 'player' && label.toLowerCase().includes(search))
    const listed = found
      .sort((a, b) => Number(this.isHunted(b.id)) - Number(this.isHunted(a.id)))
      .slice(0, MAX_FOLLOW_BUTTONS)
    const buttons = listed.map(({ id, label }) => choiceButton(id, label, id === followed?.id))
    if (followed && !listed.some(({ id }) => id === followed.id)) {
      buttons.unshift(choiceButton(followed.id, followed.name, true))
    }
    const unlisted = found.length - listed.length
    const more = unlisted > 0 && html('span', {}, `and ${unlisted} more. Find them by name.`)
    show('levels', ...levels)
    show('delvers', ...(buttons.length > 0 ? [html('span', {}, 'Follow'), ...buttons, more] : []))
  }

  private caption(frame: Frame): string {
    const { followed, controls } = this
    const withId = (id: string | undefined): Mark | undefined =>
      [...this.fixtures, ...this.life].find((mark) => mark.id === id)
    const mark = withId(controls.hovered) ?? withId(controls.picked)
    if (mark) return describe(mark)
    const isAway = followed?.isAway && frame.connection.state === 'working'
    return [
      ...(controls.picked === undefined ? [] : ['What you picked is no longer here.']),
      ...(isAway ? [`${followed.name} is not in the Depths now. The map waits for them.`] : []),
      summary(frame, this.level, this.life),
    ].join(' ')
  }
}
