import { distance } from '../../../core/space.js'
import { isSameTile } from '../../../grid/grid.js'
import type { MonsterView, PlayerView } from '../../rules/index.js'
import { Allowance } from './allowance.js'
import type { MazeObject } from './maze-objects.js'

/** A move is two commands. This is enough for three monsters that are each dodged at every blow. */
const MOST_AT_ONCE = 4
const MOVE_MS = 500
/** A guardian's fight also pays for its health on the boss bar, and for wider flames. This still lets it walk. */
const GUARDIAN_SHARE = 1.5

/** Holds back the moves of monsters' bodies that would take a player's fight over its budget of commands. */
export class Poses {
  private readonly allowances = new Map<string, Allowance>()

  keepOnly(views: readonly PlayerView[]): void {
    const fighting = new Set(views.filter(({ inCombat }) => inCombat).map(({ id }) => id))
    for (const id of this.allowances.keys()) if (!fighting.has(id)) this.allowances.delete(id)
  }

  /** The object as wanted, or else standing where it is `shown` for a moment longer. */
  settle(
    view: PlayerView,
    monster: MonsterView,
    shown: MazeObject | undefined,
    wanted: MazeObject,
    nowMs: number,
  ): MazeObject {
    const { body } = wanted
    if (!view.inCombat || !shown?.body || !body || distance(shown.body.at, body.at) === 0) return wanted
    const allowance = this.allowances.get(view.id) ?? new Allowance(MOST_AT_ONCE, MOVE_MS)
    this.allowances.set(view.id, allowance)
    // One whose target has stepped away keeps its pose until the blow falls.
    const isPoised = monster.blow && !monster.inReach && isSameTile(shown.spot, wanted.spot)
    if (!isPoised && allowance.take(nowMs, monster.isGuardian ? GUARDIAN_SHARE : 1)) return wanted
    return { ...wanted, spot: shown.spot, body: { ...body, at: shown.body.at, yaw: shown.body.yaw } }
  }
}
