import type { Settings } from '../config/settings/index.js'
import { actOf } from '../haunting/rules/director/acts.js'
import { recordOf } from '../players/records.js'
import type { PublicScore, PublicScores } from '../ports/admin-tools.js'
import type { Player } from '../ports/events.js'
import { FEATS } from '../ports/player-status.js'
import type { SavedState } from '../ports/saved-state.js'

const SCORES: readonly PublicScore[] = [...FEATS, 'act']
/** When Dread connects to a full server, everyone joins at once. */
const MAX_WRITES_AT_ONCE = 40

/** Keeps each online player's record and act on the server's scoreboard. It sends only what the server does not have. */
export class ScoreKeeper {
  private readonly written = new Map<string, Partial<Record<PublicScore, number>>>()

  constructor(
    private readonly scores: PublicScores,
    private readonly memory: SavedState,
  ) {}

  /** A score stays with a name, and theirs may have changed since they were last here. So all are written afresh. */
  join({ uuid }: Player): void {
    this.written.set(uuid, {})
  }

  leave({ uuid }: Player): void {
    this.written.delete(uuid)
  }

  /** No event tells of a new act, or of a record that another server has raised, so this looks for them. */
  writeChanges(director: Settings['dread']['director']): void {
    let writes = 0
    for (const [uuid, written] of this.written) {
      const profile = this.memory.profiles.get(uuid)
      if (!profile) continue
      const record = recordOf(profile)
      const story = this.memory.stories?.get(uuid)
      const act = !director.enabled ? 0 : story ? actOf(story, director.acts) : 1
      for (const score of SCORES) {
        const value = score === 'act' ? act : record[score]
        if (written[score] === value) continue
        if (writes++ === MAX_WRITES_AT_ONCE) return
        written[score] = value
        this.scores.set(uuid, score, value)
      }
    }
  }
}
