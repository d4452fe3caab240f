// Undo, hints and the warning that a vault is lost. Nothing in a terminal is ranked, so they are always on offer.
import { InputError } from '../../core/errors.js'
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import { actionHint, waypointsOf } from '../play/hints.js'
import { canSpoil, Guide, proveHopeless, statusOf, UndoTrail } from '../rules/index.js'
import type { VaultEvent, VaultGame, VaultMap, VaultStep } from '../rules/index.js'
import { finishWithin } from './time-limit.js'

/** No key is answered while a search runs. The limits of time are for maps on which each turn is slow. */
const HOPELESS_STATES = 1500
const HOPELESS_SECONDS = 2
const HINT_SECONDS = 10

export class TerminalAids {
  private readonly trail: UndoTrail
  private readonly guide: Guide
  private isKnownLost = false

  constructor(
    private readonly t: Translate,
    game: VaultGame,
    map: VaultMap | undefined,
    private readonly content: Content,
  ) {
    this.trail = new UndoTrail(game, content)
    this.guide = new Guide(content, map)
  }

  record(step: VaultStep, game: VaultGame): void {
    this.trail.record(step, game)
  }

  undo(): VaultGame {
    const game = this.trail.undo()
    if (!game) throw new InputError(this.t('vaults.undo.nothing'))
    this.isKnownLost = false
    return game
  }

  hasJustLost(game: VaultGame, events: readonly VaultEvent[]): boolean {
    if (this.isKnownLost || !events.some(canSpoil)) return false
    this.isKnownLost = finishWithin(HOPELESS_SECONDS, proveHopeless(game, this.content, HOPELESS_STATES)) === true
    return this.isKnownLost
  }

  hint(game: VaultGame): string {
    const { t, content } = this
    if (statusOf(game) !== 'playing' || !game.goal) return t('vaults.hint.none')
    const way = finishWithin(HINT_SECONDS, this.guide.advise(game, this.trail))
    if (way?.undos !== undefined) return t('vaults.hint.goBack', { count: way.undos })
    if (way?.outcome !== 'won') return t(way?.outcome === 'unwinnable' ? 'vaults.hopeless' : 'vaults.hint.notFound')
    const moves = waypointsOf(game, way.steps, content).map(({ direction }) => t(`vaults.terminal.move.${direction}`))
    return moves.length > 0
      ? t('vaults.terminal.hint', { moves: t.list(moves) })
      : actionHint(t, game, way.steps, content)
  }
}
