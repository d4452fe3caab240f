// Undo, hints, and the warning that a vault is lost, for one visit.
import type { Log } from '../../core/log.js'
import type { Button, ChatLine } from '../../ports/dungeon-stage.js'
import { canSpoil, Guide, proveHopeless, UndoTrail, type VaultEvent, type VaultStep } from '../rules/index.js'
import { whileWanted, type Background } from './background.js'
import { button, UNDO_TO_MISTAKE } from './buttons.js'
import { actionHint, waypointsOf } from './hints.js'
import { warning } from './menu-lines.js'
import type { PlayableVault } from './playable-vaults.js'
import type { VaultVisit } from './visit.js'

/** After this long, the player is told that a hint is on its way. */
const SLOW_HINT_MS = 1000
const HOPELESS_STATES = 10_000

interface AdviserPorts {
  readonly background: Background
  readonly log: Log
  readonly vault: PlayableVault | undefined
  readonly isBehindDoor: boolean
}

export class Adviser {
  private trail: UndoTrail
  private guide: Guide | undefined
  /** Where the trail stood before the step that was proved to lose the vault. */
  private mistakeAt: number | undefined
  /** Where it stood in the earlier game that the last hint found a win from. */
  private winnableAt: number | undefined
  /** Each stands for the search that is under way. One that is replaced stops. */
  private proof: object | undefined
  private hint: object | undefined

  constructor(
    private readonly visit: VaultVisit,
    private readonly ports: AdviserPorts,
  ) {
    this.trail = new UndoTrail(visit.saved.game, visit.content)
  }

  /** Call it when the visit goes on from another game, or ends. */
  reset(): void {
    this.trail = new UndoTrail(this.visit.saved.game, this.visit.content)
    this.forget()
  }

  stepped(step: VaultStep, events: readonly VaultEvent[]): void {
    this.trail.record(step, this.visit.saved.game)
    this.hint = undefined
    if (events.some(canSpoil) && this.mistakeAt === undefined) this.watch()
  }

  undo(isToMistake: boolean): ChatLine[] {
    const { visit, trail } = this
    const { mistakeAt, winnableAt = mistakeAt } = this
    const game = trail.undo(isToMistake && winnableAt !== undefined ? trail.length - winnableAt : 1)
    if (!game) return [warning(visit.t('vaults.undo.nothing'))]
    this.forget()
    visit.replace({ ...visit.saved, game })
    if (mistakeAt !== undefined && trail.length > mistakeAt) this.mistakeAt = mistakeAt
    // A quick player may have made the real mistake before the one that was proved.
    else if (mistakeAt !== undefined && trail.length > 0) this.watch()
    return []
  }

  async giveHint(): Promise<ChatLine[]> {
    const { visit, ports } = this
    const { t, content } = visit
    if (visit.status !== 'playing' || !visit.saved.game.goal) return [warning(t('vaults.hint.none'))]
    if (this.mistakeAt !== undefined) return [this.hopelessLine()]
    const hint = (this.hint = {})
    const guide = (this.guide ??= new Guide(content, (await ports.vault?.make(0))?.map, visit.arena.tiles))
    const { game } = visit.saved
    let slowAtMs = visit.nowMs + SLOW_HINT_MS
    const isWanted = (): boolean => {
      if (visit.nowMs >= slowAtMs) {
        slowAtMs = Infinity
        visit.say([{ text: t('vaults.hint.thinking') }])
      }
      return this.hint === hint
    }
    const way = await ports.background.awaited(whileWanted(isWanted, guide.advise(game, this.trail)))
    if (!way || this.hint !== hint) return []
    if (way.undos !== undefined) {
      this.winnableAt = this.trail.length - way.undos
      const back = { text: t('vaults.hint.goBack', { count: way.undos }), buttons: [this.takeBackButton()] }
      return way.outcome === 'unwinnable' ? [warning(t('vaults.hopeless')), back] : [back]
    }
    if (way.outcome === 'unwinnable') return [this.hopelessLine()]
    if (way.outcome !== 'won') return [warning(t('vaults.hint.notFound'))]
    const waypoints = waypointsOf(game, way.steps, content)
    visit.showWay(waypoints)
    return [{ text: waypoints.length > 0 ? t('vaults.hint.follow') : actionHint(t, game, way.steps, content) }]
  }

  private forget(): void {
    this.mistakeAt = this.winnableAt = this.proof = this.hint = undefined
  }

  private watch(): void {
    const { visit, ports } = this
    if (visit.status !== 'playing') return
    const proof = (this.proof = {})
    const before = this.trail.length - 1
    const work = whileWanted(
      () => this.proof === proof,
      proveHopeless(visit.saved.game, visit.content, HOPELESS_STATES),
    )
    ports.background
      .idle(work)
      .then((isHopeless) => {
        if (!isHopeless || this.proof !== proof || visit.status !== 'playing') return
        this.mistakeAt = before
        visit.say([this.hopelessLine()])
      })
      .catch((error: unknown) => ports.log.error({ err: error }, 'A vault could not be searched'))
  }

  private hopelessLine(): ChatLine {
    const { t } = this.visit
    const canUndo = !this.ports.isBehindDoor && this.mistakeAt !== undefined
    const undo = canUndo ? [this.takeBackButton()] : []
    return { ...warning(t('vaults.hopeless')), buttons: [...undo, button(t('vaults.button.restart'), 'restart')] }
  }

  private takeBackButton(): Button {
    return button(this.visit.t('vaults.button.takeBack'), 'undo', UNDO_TO_MISTAKE)
  }
}
