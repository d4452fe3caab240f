import { createTestGame, type TestGame } from '../../src/testing/index.js'
import { MemorySharedStore } from './memory-shared-store.ts'

const HOUR_MS = 3_600_000

/** Games on one store, whose time passes together. No two have the same world age or wall clock. */
export class Backends {
  games: TestGame[] = []
  #players = new Map()

  constructor(
    readonly store = new MemorySharedStore(),
    readonly url = 'redis://127.0.0.1',
  ) {}

  /** Without a name, it is in no network. */
  start(name?: string, { settings = {}, ...options } = {}) {
    const index = this.games.length
    const game = createTestGame({
      day: 3 + 100 * index,
      nowMs: Date.UTC(2025, 0, 9) + (index % 2 ? -7 : 5) * index * HOUR_MS,
      sharedStore: this.store,
      ...options,
      settings: {
        ...settings,
        dread: { joinGraceSeconds: 0, idleSeconds: 86_400, ...settings.dread },
        ...(name && { network: { url: this.url, name } }),
      },
    })
    this.games.push(game)
    this.#players.set(game, new Map())
    return game
  }

  async wait(seconds: number, ticksAStep = 5) {
    for (let tick = 0; tick < seconds * 20; tick += ticksAStep) {
      if (this.store instanceof MemorySharedStore) this.store.nowMs += ticksAStep * 50
      // Every clock moves before any backend answers, as real ones would have.
      await Promise.all(this.games.map(({ clock }) => clock.skip({ ticks: ticksAStep })))
    }
  }

  join(game: TestGame, name = 'Alex') {
    const players = this.#players.get(game)
    if (players.has(name)) players.get(name).join()
    else players.set(name, game.server.join(name))
    return players.get(name)
  }

  /** The new backend sees the join two seconds before the old one sees the leave. */
  async hop(player, to: TestGame) {
    const arrived = this.join(to, player.name)
    await this.wait(2)
    player.leave()
    await this.wait(4)
    return arrived
  }

  /** Kills the plugin, and starts it again from what it had saved. */
  async crash(game: TestGame) {
    this.store.hangUp(game.settingsFile.network?.name)
    await game.restart()
  }

  /** Stops it, and starts it again with the network's setting. */
  async enrol(game: TestGame, name: string) {
    await game.stop()
    game.settingsFile = { ...game.settingsFile, network: { url: this.url, name } }
    await game.restart()
  }
}

export const profileOn = (game: TestGame, { uuid }) => game.store.memory.profiles.get(uuid)
export const warningsOf = ({ log }: TestGame) => log.at('warn').map(({ message }) => message)

export function survive({ bus }: TestGame, { player }, times = 1) {
  for (let time = 0; time < times; time++) {
    bus.emit('encounterEnd', { player, tick: 0, forced: false, reason: 'stared-down' })
  }
}
