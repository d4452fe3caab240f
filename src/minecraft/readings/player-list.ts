import type { GameMode } from '../../haunting/eligibility.js'
import type { EventBus } from '../../plugin/bus.js'
import type { Player, PlayerCondition } from '../../plugin/events.js'
import type { PlayerInfoPacket } from '../connection/packets.js'

export const GAME_MODES: readonly GameMode[] = ['survival', 'creative', 'adventure', 'spectator']

interface Listed {
  readonly player: Player
  gameMode: GameMode
}

/**
 * Who is online. The server's list gives names and game modes, but plugins and proxies pad it with people who are not
 * there, so someone has joined only once a census has also found them alive.
 */
export class PlayerList {
  private readonly listed = new Map<string, Listed>()
  private readonly joined = new Map<string, PlayerCondition>()

  constructor(
    private readonly bus: EventBus,
    private readonly isBot: (uuid: string) => boolean,
  ) {}

  all(): PlayerCondition[] {
    return [...this.joined.values()]
  }

  find(uuid: string): PlayerCondition | undefined {
    return this.joined.get(uuid)
  }

  gameModeOf(uuid: string): GameMode | undefined {
    return this.listed.get(uuid)?.gameMode
  }

  readInfo({ data }: PlayerInfoPacket): void {
    for (const { uuid, player, gamemode } of data) {
      if (player) this.listed.set(uuid, { player: { uuid, name: player.name }, gameMode: 'survival' })
      const listed = this.listed.get(uuid)
      if (!listed || gamemode === undefined) continue
      listed.gameMode = GAME_MODES[gamemode] ?? 'spectator'
      this.change(uuid, { gameMode: listed.gameMode })
    }
  }

  readRemoval(uuids: readonly string[]): void {
    for (const uuid of uuids) {
      this.listed.delete(uuid)
      this.leave(uuid)
    }
  }

  readCensus(living: ReadonlySet<string>): void {
    for (const [uuid, { player, gameMode }] of this.listed) {
      if (this.joined.has(uuid)) this.change(uuid, { alive: living.has(uuid) })
      else if (living.has(uuid) && !this.isBot(uuid)) {
        const condition = { player, gameMode, alive: true }
        this.joined.set(uuid, condition)
        this.bus.emit('playerJoin', condition)
      }
    }
  }

  /** For when the bot can no longer work. The next census brings them back. */
  loseEveryone(): void {
    for (const uuid of [...this.joined.keys()]) this.leave(uuid)
  }

  private change(uuid: string, changes: Partial<PlayerCondition>): void {
    const before = this.joined.get(uuid)
    const after = before && { ...before, ...changes }
    if (!after || (after.alive === before.alive && after.gameMode === before.gameMode)) return
    this.joined.set(uuid, after)
    this.bus.emit('playerChange', after)
  }

  private leave(uuid: string): void {
    const condition = this.joined.get(uuid)
    this.joined.delete(uuid)
    if (condition) this.bus.emit('playerLeave', { player: condition.player })
  }
}
