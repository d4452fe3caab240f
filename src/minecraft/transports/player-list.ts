import { isDeepStrictEqual } from 'node:util'
import type { GameMode } from '../../haunting/rules/eligibility.js'
import type { EventBus } from '../../ports/bus.js'
import type { Player, PlayerCondition } from '../../ports/events.js'

/** In the order of the game's ids for them. */
export const GAME_MODES: readonly GameMode[] = ['survival', 'creative', 'adventure', 'spectator']

/** News of one entry in the server's list of players. Only a new entry has a name. */
export interface Listing {
  readonly uuid: string
  readonly name: string | undefined
  readonly gameMode: GameMode | undefined
}

interface Listed {
  readonly player: Player
  /** As the list last had it, which another plugin may have falsified. */
  listedMode: GameMode
  /** The value of `modeChanges` when `listedMode` last changed. */
  changedAt: number
  gameMode: GameMode
}

/**
 * Who is online. The server's list gives names and game modes, but plugins and proxies pad it with people who are not
 * there, so someone has joined only once a census has also found them alive. They fake game modes too, so the list's word
 * holds only until the server's own answer. Someone who is kept off the list is in vanish, and counts as offline.
 */
export class PlayerList {
  /** Whether the list has told of a game mode that the server has not been asked about. */
  hasUncheckedModes = false
  /** Counts the changes of game mode that the list has told of. */
  modeChanges = 0
  private readonly listed = new Map<string, Listed>()
  private readonly joined = new Map<string, PlayerCondition>()

  constructor(
    private readonly bus: EventBus,
    private readonly isSelf: (uuid: string) => boolean,
    /** Whether a change of game mode is heard of at once, or only with the next census. */
    readonly modeNews: 'at-once' | 'by-census' = 'at-once',
  ) {}

  all(): PlayerCondition[] {
    return [...this.joined.values()]
  }

  find(uuid: string): PlayerCondition | undefined {
    return this.joined.get(uuid)
  }

  listedUuids(): string[] {
    return [...this.listed.keys()]
  }

  gameModeOf(uuid: string): GameMode | undefined {
    return this.listed.get(uuid)?.gameMode
  }

  readListings(listings: readonly Listing[]): void {
    for (const { uuid, name, gameMode } of listings) {
      if (name !== undefined) {
        const modes = { listedMode: 'survival', changedAt: 0, gameMode: 'survival' } as const
        this.listed.set(uuid, { player: { uuid, name }, ...modes })
      }
      const listed = this.listed.get(uuid)
      if (!listed || gameMode === undefined) continue
      if (this.joined.has(uuid) || this.isSelf(uuid)) this.hasUncheckedModes = true
      if (name === undefined && gameMode === listed.listedMode) continue
      listed.listedMode = gameMode
      listed.changedAt = ++this.modeChanges
      this.correctMode(uuid, gameMode, listed.changedAt)
    }
  }

  /** `askedAt` is `modeChanges` as it was when the server was asked. A change since then may be newer than the answer. */
  correctMode(uuid: string, gameMode: GameMode, askedAt: number): void {
    const listed = this.listed.get(uuid)
    if (!listed || listed.changedAt > askedAt) return
    listed.gameMode = gameMode
    this.correct(uuid, { gameMode })
  }

  correct(uuid: string, findings: Partial<Omit<PlayerCondition, 'player'>>): void {
    const before = this.joined.get(uuid)
    if (!before) return
    const { vanished, hasExemptTag, ...rest } = { ...before, ...findings }
    const after = { ...rest, ...(vanished && { vanished }), ...(hasExemptTag && { hasExemptTag }) }
    if (isDeepStrictEqual(after, before)) return
    this.joined.set(uuid, after)
    this.bus.emit('playerChange', after)
  }

  readRemoval(uuids: readonly string[]): void {
    for (const uuid of uuids) {
      this.listed.delete(uuid)
      this.leave(uuid)
    }
  }

  /** Not every transport reads the tags of the dead, so theirs stay as they were. */
  readCensus(living: ReadonlySet<string>, tagged: ReadonlySet<string> = new Set()): void {
    for (const [uuid, { player, gameMode }] of this.listed) {
      const alive = living.has(uuid)
      const hasExemptTag = tagged.has(uuid)
      if (this.joined.has(uuid)) this.correct(uuid, alive ? { alive, hasExemptTag } : { alive })
      else if (alive && !this.isSelf(uuid)) {
        const condition = { player, gameMode, alive, ...(hasExemptTag && { hasExemptTag }) }
        this.joined.set(uuid, condition)
        this.hasUncheckedModes = true
        this.bus.emit('playerJoin', condition)
      }
    }
  }

  /** For when Dread can no longer work. The next census brings them back. */
  loseEveryone(): void {
    for (const uuid of [...this.joined.keys()]) this.leave(uuid)
  }

  private leave(uuid: string): void {
    const condition = this.joined.get(uuid)
    this.joined.delete(uuid)
    if (condition) this.bus.emit('playerLeave', { player: condition.player })
  }
}
