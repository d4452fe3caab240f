import type { Facing, Point } from '../../core/space.js'
import type { Content } from '../../grid/content.js'
import { directionTo, isSameTile, stepFrom, type Direction, type Tile } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import { play, viewOf, type VaultEvent, type VaultStatus, type VaultStep, type View } from '../rules/index.js'
import { ClickLog } from '../../travel/click-log.js'
import type { ChatLine, DungeonStage } from '../../ports/dungeon-stage.js'
import { VisitBudget, isAlike } from './command-budget.js'
import { NUMBERING } from './buttons.js'
import { EFFECTS, effectsOf } from './effects.js'
import { stepsTaken, type Ground } from './footsteps.js'
import type { Tips } from './tips.js'
import type { SavedGame } from './library.js'
import { facingFromGallery, facingOnFloor } from './facing.js'
import type { Waypoint } from './hints.js'
import { marksOf } from './marks.js'
import { resumedLine, warning } from './menu-lines.js'
import { actionBarOf, barOf, controlLines, actionButtons, galleryLine } from './panel.js'
import { VaultRenderer } from './renderer.js'
import { VaultHud } from './hud.js'
import { refusalText, sentenceFor } from './sentences.js'
import { GALLERY_HEIGHT, isInArena, middleOf, tilePositionOf, type Arena } from './arena.js'
import { goalText } from './status-text.js'

const EFFECTS_A_TURN = 2
const SENTENCES_A_TURN = 4
/** Nobody can jump this high under the ceiling, so they have been teleported onto it. */
const MAX_HEIGHT = 1.5

interface VisitPorts {
  readonly t: Translate
  readonly stage: DungeonStage
  readonly content: Content
  readonly tips: Tips
  readonly isGentle: () => boolean
  readonly isTyping: () => boolean
  readonly isBehindDoor: boolean
  readonly onLost: (killedBy: string) => void
  /** Called as the winning step is played. It returns the lines that tell of any prize. */
  readonly onSolved: (turns: number) => readonly ChatLine[]
  readonly onStep: (step: VaultStep, events: readonly VaultEvent[]) => void
}

/** One player's game on their plot: it turns what they do into steps, and shows what comes of each. */
export class VaultVisit {
  /** Unlike the view's, it is never `won` before a step has been played. */
  status: VaultStatus = 'playing'
  isUnsaved = true
  view: View
  readonly renderer: VaultRenderer
  readonly clicks = new ClickLog(NUMBERING)
  /** As of the last beat of the clock. */
  nowMs = 0
  private readonly budget = new VisitBudget()
  private readonly hud: VaultHud
  private lastPosition: Tile
  /** Whether they are up on the gallery, where walking takes no turns. */
  private isInGallery = false
  private way: readonly Waypoint[] = []
  private waypointsPassed = 0

  constructor(
    private readonly ports: VisitPorts,
    private readonly uuid: string,
    readonly arena: Arena,
    public saved: SavedGame,
  ) {
    this.view = viewOf(saved.game, ports.content)
    this.lastPosition = this.view.player
    this.renderer = new VaultRenderer(ports.t, ports.stage, arena, uuid, ports.content, ports.isTyping)
    this.hud = new VaultHud(ports.stage, uuid, this.budget, ports.isGentle, this.clicks)
  }

  get t(): Translate {
    return this.ports.t
  }

  get content(): Content {
    return this.ports.content
  }

  /** Call it once the vault is built and the player stands in it. */
  begin(title: string, lines: readonly ChatLine[]): void {
    this.renderer.plan(this.view, new Map())
    this.renderer.draw()
    this.hud.showTitle(title, goalText(this.t, this.view))
    this.show([...lines, ...this.ports.tips.next(this.t, this.view)])
  }

  /** Goes on from another state of the same vault. */
  replace(saved: SavedGame): void {
    const { t, content } = this
    this.saved = saved
    this.view = viewOf(saved.game, content)
    this.status = 'playing'
    this.isUnsaved = true
    this.way = []
    this.putBack(this.view.turns === 0 ? facingOnFloor(this.view) : undefined)
    this.show([resumedLine(t, this.view)])
  }

  /** From now on the game earns no more than one star, and may be undone. */
  makePractice(): void {
    this.saved = { ...this.saved, isRanked: false }
    this.isUnsaved = true
  }

  /** Numbers these tiles, for as long as the player keeps to them. */
  showWay(way: readonly Waypoint[]): void {
    this.way = way
    this.waypointsPassed = 0
    this.show(undefined)
  }

  goUp(): void {
    if (this.status !== 'playing') return
    this.isInGallery = true
    this.budget.spend(1)
    this.ports.stage.put(
      this.uuid,
      middleOf(this.arena, this.view.player, GALLERY_HEIGHT),
      facingFromGallery(this.view),
    )
    this.show([{ text: this.t('vaults.overview.about') }])
  }

  comeDown(): void {
    if (!this.isInGallery) return
    this.putBack(facingOnFloor(this.view))
    this.show([])
  }

  tick(nowMs: number): void {
    this.nowMs = nowMs
    this.budget.refill(nowMs)
    this.send()
  }

  end(): void {
    this.renderer.removeBodies()
    this.hud.say([], [])
    this.hud.sendChat(true)
  }

  /** The buttons are sent again after the lines, so that they are always at the bottom of the chat. */
  say(lines: readonly ChatLine[]): void {
    const { content, isBehindDoor } = this.ports
    const controls = this.isInGallery ? [galleryLine(this.t)] : controlLines(this.t, this.view, content, isBehindDoor)
    this.hud.say(lines, this.status === 'won' ? [] : controls)
    this.send()
  }

  follow(position: Point): void {
    if (this.status !== 'playing' || this.isInGallery) return
    const before = this.lastPosition
    const now = tilePositionOf(this.arena, position)
    this.lastPosition = now
    const isOnFloor = Math.abs(position.y - this.arena.corner.y) < MAX_HEIGHT
    const steps = isOnFloor ? stepsTaken(this.view.player, before, now, (tile) => this.groundAt(tile)) : undefined
    if (!steps?.every((direction) => this.walk(direction))) this.putBack()
  }

  /** A click on a boulder or a door is a step into it. */
  touch(id: number): void {
    const entity = this.view.entities.find((each) => each.id === id)
    if (entity?.type !== 'boulder' && entity?.type !== 'door') {
      this.act({ kind: 'interact', id })
      return
    }
    const from = this.view.player
    const direction = directionTo(from, entity)
    if (!direction) {
      this.say([warning(this.t(`vaults.warning.notBeside.${entity.type}`))])
      return
    }
    this.walk(direction)
    if (!isSameTile(from, this.view.player)) this.putBack()
  }

  act(step: VaultStep): void {
    if (this.status === 'won') return
    this.comeDown()
    const { t, content, tips, isBehindDoor, onLost, onSolved, onStep } = this.ports
    const outcome = play(this.saved.game, step, content)
    if (!outcome.ok) {
      this.say([warning(refusalText(t, outcome.refusal, this.content))])
      return
    }
    const buttonsBefore = actionButtons(t, this.view, content)
    const view = (this.view = viewOf(this.saved.game, content))
    this.status = view.status
    this.isUnsaved = true
    if (step.kind === 'move' && step.direction === this.way[this.waypointsPassed]?.direction) this.waypointsPassed++
    else this.way = []
    onStep(step, outcome.events)

    const feet = middleOf(this.arena, view.player)
    for (const { name, at = view.player } of effectsOf(outcome.events).slice(0, EFFECTS_A_TURN)) {
      this.hud.play(EFFECTS[name], middleOf(this.arena, at, 1), feet)
    }
    const sentences = new Set(outcome.events.flatMap((event) => sentenceFor(t, event, content) ?? []))
    const lines: ChatLine[] = [...sentences].slice(-SENTENCES_A_TURN).map((text) => ({ text }))
    if (view.status === 'playing') lines.push(...tips.next(t, view))
    const death = outcome.events.find((event) => event.kind === 'died')
    if (death) {
      const subtitle = t(isBehindDoor ? 'vaults.subtitle.lostBehindDoor' : 'vaults.subtitle.lost')
      this.hud.showTitle(t('vaults.title.lost'), subtitle)
      onLost(death.by)
    }
    if (view.status === 'won') {
      this.hud.showTitle(t('vaults.title.won'), t('vaults.subtitle.won', { count: view.turns }))
      this.hud.play(EFFECTS.won, middleOf(this.arena, view.player, 1), feet)
      lines.push(...onSolved(view.turns))
    }
    const hasNewButton = actionButtons(t, view, content).some((now) => !buttonsBefore.some((old) => isAlike(old, now)))
    this.show(lines.length > 0 || hasNewButton ? lines : undefined)
    // They may need it on the very next turn, so it is sent on credit.
    if (hasNewButton) this.hud.sendChat(true)
  }

  /** Plays a move, and returns whether it left the player on the next tile, as a plain step does. */
  private walk(direction: Direction): boolean {
    const next = stepFrom(this.view.player, direction)
    const isBoulder = this.view.entities.some((each) => each.type === 'boulder' && isSameTile(each, next))
    if (isBoulder && !isInArena(this.arena, stepFrom(next, direction))) {
      this.say([warning(this.t('vaults.warning.boulderAtEdge'))])
      return false
    }
    this.act({ kind: 'move', direction })
    return isSameTile(this.view.player, next)
  }

  private groundAt(tile: Tile): Ground {
    const here = this.view.entities.filter((entity) => isSameTile(entity, tile))
    if (!isInArena(this.arena, tile) || here.some(({ type }) => type === 'wall')) return 'wall'
    return this.saved.game.board.terrain.isSolid(tile) ? 'obstacle' : 'free'
  }

  /** Teleports the player to the tile where the rules have them. */
  private putBack(facing?: Facing): void {
    this.isInGallery = false
    this.lastPosition = this.view.player
    this.budget.spend(1)
    this.ports.stage.put(this.uuid, middleOf(this.arena, this.view.player), facing)
  }

  private show(lines: readonly ChatLine[] | undefined): void {
    const { t, arena, view, way, waypointsPassed, isInGallery } = this
    this.renderer.plan(view, marksOf(t, arena, { way, waypointsPassed, player: isInGallery ? view.player : undefined }))
    this.hud.setBars({ bar: barOf(this.t, this.view), actionBar: actionBarOf(this.t, this.view, this.content) })
    if (lines) this.say(lines)
    else this.send()
  }

  /** Commands are scarce, so changes near the player are sent before their chat, and distant ones after it. */
  private send(): void {
    this.hud.sendBars()
    this.renderer.draw(this.budget, 2)
    this.hud.sendChat()
    this.renderer.draw(this.budget)
  }
}
