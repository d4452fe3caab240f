// Undo, hints and the warning that a vault is lost. Nothing in a terminal is ranked, so they are always on offer.
import { InputError } from '../../core/errors.js'
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import { actionHint, HINT_STATES, waypointsOf } from '../play/hints.js'
import { canSpoil, finish, Guide, proveHopeless, statusOf, UndoTrail } from '../rules/index.js'
import type { VaultEvent, VaultGame, VaultMap, VaultStep } from '../rules/index.js'

/** Few, since the search runs between a key and its answer. */
const HOPELESS_STATES = 1500

export class TerminalAids {
  private readonly trail: UndoTrail
  private guide: Guide | undefined
  private isKnownLost = false

  constructor(
    private readonly t: Translate,
    game: VaultGame,
    private readonly map: VaultMap | undefined,
    private readonly content: Content,
  ) {
    this.trail = new UndoTrail(game, content)
  }

  record(step: VaultStep): void {
    this.trail.record(step)
  }

  undo(): VaultGame {
    const game = this.trail.undo()
    if (!game) throw new InputError(this.t('vaults.undo.nothing'))
    this.isKnownLost = false
    return game
  }

  hasJustLost(game: VaultGame, events: readonly VaultEvent[]): boolean {
    if (this.isKnownLost || !events.some(canSpoil)) return false
    return (this.isKnownLost = finish(proveHopeless(game, this.content, HOPELESS_STATES)))
  }

  hint(game: VaultGame): string {
    const { t, content } = this
    if (statusOf(game) !== 'playing' || !game.goal) return t('vaults.hint.none')
    const way = finish((this.guide ??= new Guide(content, this.map)).wayFrom(game, HINT_STATES))
    if (way.outcome !== 'won') return t(way.outcome === 'unwinnable' ? 'vaults.hopeless' : 'vaults.hint.notFound')
    const moves = waypointsOf(game, way.steps, content).map(({ direction }) => t(`vaults.terminal.move.${direction}`))
    return moves.length > 0
      ? t('vaults.terminal.hint', { moves: t.list(moves) })
      : actionHint(t, game, way.steps, content)
  }
}
