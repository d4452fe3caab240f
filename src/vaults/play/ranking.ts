// Each vault's par, each player's best at it, and its table of fewest turns.
import { hash } from '../../core/dice.js'
import { messageOf } from '../../core/errors.js'
import type { Log } from '../../core/log.js'
import { bestOfEach, starsOfEach } from '../../core/vault-bests.js'
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import type { ChatLine } from '../../ports/dungeon-stage.js'
import type { Store } from '../../ports/saved-state.js'
import { MAX_STARS, parOf, starsFor, turnsOfSolution, twoStarTurns, type VaultMap } from '../rules/index.js'
import type { Background } from './background.js'

const LEADERS = 3
/** A vault is described without its par, if the solver takes longer than this. */
const PAR_PATIENCE_MS = 1000

export class VaultRanking {
  private readonly pars = new WeakMap<VaultMap, { content: Content; par: Promise<number | undefined> }>()

  constructor(
    private readonly store: Store,
    private readonly log: Log,
    private readonly content: () => Content,
    private readonly background: Background,
  ) {}

  /** At once for a map with a solution. For any other, the solver takes some seconds the first time. */
  parOf(map: VaultMap): Promise<number | undefined> {
    const content = this.content()
    const known = this.pars.get(map)
    if (known?.content === content) return known.par
    const turns = turnsOfSolution(map, content)
    const par = turns === undefined ? this.background.awaited(parOf(map, content)) : Promise.resolve(turns)
    this.pars.set(map, { content, par })
    return par
  }

  starsOf(uuid: string): ReadonlyMap<string, number> {
    return starsOfEach(this.store.memory.profiles.get(uuid) ?? {})
  }

  /** Keeps a ranked win if it is their best, and gives the line that tells them how they did. */
  async record(t: Translate, uuid: string, vault: string, map: VaultMap, turns: number): Promise<ChatLine> {
    const par = await this.parOf(map)
    const stars = starsFor(turns, par)
    const profile = this.store.memory.profiles.get(uuid)
    if (profile)
      profile.vaultBests = bestOfEach([...(profile.vaultBests ?? []), { vault, layout: layoutOf(map), turns, stars }])
    this.store
      .save()
      .catch((error: unknown) => this.log.warn({ cause: messageOf(error) }, "Could not save a vault's stars"))
    const earned = starsText(stars)
    return {
      text: par === undefined ? earned : t('vaults.rank.earned', { stars: earned, turns, par }),
      tone: 'heading',
    }
  }

  async tableLines(t: Translate, uuid: string, vault: string, map: VaultMap): Promise<ChatLine[]> {
    const par = await this.background.within(PAR_PATIENCE_MS, this.parOf(map))
    const layout = layoutOf(map)
    const wins = [...this.store.memory.profiles].flatMap(([id, { name, vaultBests }]) => {
      const turns = vaultBests?.find((best) => best.vault === vault && best.layout === layout)?.turns
      return turns === undefined ? [] : { id, name, turns }
    })
    const leaders = wins.sort((a, b) => a.turns - b.turns).filter(({ id }, place) => place < LEADERS || id === uuid)
    const entries = leaders.map(({ name, turns }) => {
      const rank = 1 + wins.findIndex((win) => win.turns === turns)
      return t('leaderboard.entry', { rank, player: name, score: turns })
    })
    return [
      ...(par === undefined ? [] : [{ text: t('vaults.rank.par', { par, second: twoStarTurns(par) }) }]),
      ...(entries.length > 0 ? [{ text: t('vaults.rank.table', { entries: t.list(entries) }) }] : []),
    ]
  }
}

function starsText(stars: number): string {
  return '★'.repeat(stars).padEnd(MAX_STARS, '☆')
}

/** Wins are compared only on the same map, since an admin can change one and keep its name. */
export function layoutOf({ entry, entities, goal, spawns, drops }: VaultMap): number {
  return hash(JSON.stringify([entry, entities, goal, spawns, drops]))
}
