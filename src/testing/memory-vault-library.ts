import type { Content } from '../grid/content.js'
import { restore, snapshot, viewOf, type VaultSnapshot } from '../vaults/rules/index.js'
import type {
  ListedVault,
  LoadOutcome,
  SavedGame,
  SaveOutcome,
  SaveSummary,
  VaultLibrary,
} from '../vaults/play/library.js'

/** Keeps vaults and saves in memory, where they outlast a test game's restarts. See also `shippedVaults`. */
export class MemoryVaultLibrary implements VaultLibrary {
  /** While true, nothing can be saved. */
  isDiskFull = false
  private readonly kept = new Map<string, { owner: string; summary: SaveSummary; state: VaultSnapshot }>()
  private writes = 0

  constructor(
    public vaults: readonly ListedVault[],
    readonly content: Content,
  ) {}

  list(): Promise<readonly ListedVault[]> {
    return Promise.resolve(this.vaults)
  }

  save(owner: string, name: string, { vaultId, game, isRanked, layout }: SavedGame): Promise<SaveOutcome> {
    if (name.trim() === '') return Promise.resolve({ ok: false, refusal: { code: 'empty-name' } })
    if (this.isDiskFull) return Promise.resolve({ ok: false, refusal: { code: 'disk-failure', name } })
    const { mode, tick, player } = viewOf(game, this.content)
    const summary = {
      name,
      vaultId,
      mode,
      tick,
      health: player.health,
      savedAtMs: ++this.writes,
      ...(isRanked && { isRanked, layout }),
    }
    this.kept.set(`${owner} ${name}`, { owner, summary, state: structuredClone(snapshot(game)) })
    return Promise.resolve({ ok: true })
  }

  load(owner: string, name: string): Promise<LoadOutcome> {
    const save = this.kept.get(`${owner} ${name}`)
    if (!save) return Promise.resolve({ ok: false, refusal: { code: 'unknown-save', name } })
    const { vaultId, isRanked, layout } = save.summary
    return Promise.resolve({ ok: true, vaultId, game: restore(save.state), ...(isRanked && { isRanked, layout }) })
  }

  saves(owner: string): Promise<readonly SaveSummary[]> {
    const theirs = [...this.kept.values()].filter((save) => save.owner === owner).map(({ summary }) => summary)
    return Promise.resolve(theirs.sort((a, b) => b.savedAtMs - a.savedAtMs))
  }

  remove(owner: string, name: string): Promise<SaveOutcome> {
    const wasKept = this.kept.delete(`${owner} ${name}`)
    return Promise.resolve(wasKept ? { ok: true } : { ok: false, refusal: { code: 'unknown-save', name } })
  }
}
