import type { Content } from '../grid/content.js'
import { messageOf } from '../core/errors.js'
import { createWorld, type DepthsContent } from '../depths/rules/index.js'
import { listen } from '../ports/bus.js'
import type { Dread } from '../haunting/play/dread.js'
import type { Configuration } from '../haunting/play/dread-ports.js'
import type { Dungeon } from '../ports/dungeon.js'
import type { Dungeons } from '../travel/dungeons.js'
import { namedByFunction, startAddOns, type AddOn } from '../app/add-ons.js'
import { checkBehaviourIds } from '../app/behaviour-ids.js'
import { shippedLanguages } from '../app/content/language-folders.js'
import { Languages } from '../messages/languages/languages.js'
import { LanguageLibrary } from '../messages/languages/library.js'
import { createGame, type Game, type GamePorts } from '../app/game.js'
import type { VaultsPorts } from '../vaults/play/vaults.js'
import type { DreadEvents, EventName } from '../ports/events.js'
import type { SavedState } from '../ports/saved-state.js'
import type { SharedStore } from '../ports/shared-store.js'
import type { AdminCommands } from '../admin/admin-commands.js'
import type { AdminConsole } from '../admin/console.js'
import type { Scares } from '../haunting/content/scares.js'
import { resolveSettings, type SettingsInput } from '../config/settings/index.js'
import { shippedScares } from '../haunting/content/shipped-scares.js'
import { ManualClock, type ClockOptions } from './manual-clock.js'
import { MemoryDepthsStore } from './memory-depths-store.js'
import { MemoryStore } from './memory-store.js'
import { MockBodies } from './mock-bodies.js'
import { createMockBus, type MockBus } from './mock-bus.js'
import type { MockLog, MockLogOptions } from './mock-log.js'
import { MockRestraints } from './mock-restraints.js'
import { MockSenses } from './mock-senses.js'
import { MockAdvancements } from './mock-advancements.js'
import { MockMusic } from './mock-music.js'
import { MockScenery } from './mock-scenery.js'
import { MockServer } from './mock-server.js'
import { MockGateway } from './mock-stage-gateway.js'
import { Recorder } from './recorder.js'
import { ScriptedDice } from './scripted-dice.js'

export interface TestGameOptions extends ClockOptions, MockLogOptions {
  /** Shaped like plugin.json. */
  readonly settings?: SettingsInput
  /** The default is the shipped ones. */
  readonly scares?: Scares
  /** With a seed, scares come by chance. Without one they come only when scripted or forced. */
  readonly seed?: number | string
  /** What an earlier run left on disk. */
  readonly saved?: SavedState
  /** Started at each start of the plugin. One that fails to start fails the next `advance`. */
  readonly addOns?: readonly AddOn[]
  /** Opens the Depths, in a maze made from `seed`. */
  readonly depths?: { readonly content: DepthsContent }
  /** Opens the Vaults. A `MemoryVaultLibrary` needs no disk. */
  readonly vaults?: Pick<VaultsPorts, 'library' | 'plots'> & { readonly content: Content }
  /** The store to join, if the settings have `network`. */
  readonly sharedStore?: SharedStore
  /** Makes the dungeons' front ends, at each start of the plugin. `game.dungeons` is not the new one yet. */
  readonly frontEnds?: (dungeons: Dungeons, game: TestGame) => readonly Dungeon[]
}

/** The real plugin on a mock server. */
export function createTestGame(options: TestGameOptions = {}): TestGame {
  return new TestGame(options)
}

export class TestGame {
  readonly bus: MockBus
  readonly log: MockLog
  readonly clock: ManualClock
  readonly server: MockServer
  readonly music: MockMusic
  readonly advancements: MockAdvancements
  /** The dungeon dimension, and both stages. */
  readonly gateway: MockGateway
  readonly scenery: MockScenery
  readonly dice: ScriptedDice
  readonly recorder: Recorder
  /** Stands for plugin.json: a reload or a restart reads it. */
  settingsFile: SettingsInput
  /** A restart replaces this, `dread` and `admin`, so do not hold on to them across one. */
  store: MemoryStore
  depthsStore: MemoryDepthsStore
  private plugin: Game
  private readonly scares: Scares
  private pluginListeners: (readonly [EventName, DreadEvents[EventName]])[] = []

  constructor(private readonly options: TestGameOptions) {
    this.settingsFile = options.settings ?? {}
    this.scares = options.scares ?? shippedScares()
    this.bus = createMockBus(options)
    this.log = this.bus.log
    this.clock = new ManualClock(this.bus, options)
    this.server = new MockServer(this.clock)
    this.music = new MockMusic(this.server)
    this.advancements = new MockAdvancements(this.server)
    this.gateway = new MockGateway(this.server)
    this.scenery = new MockScenery(this.server)
    this.dice = new ScriptedDice(options.seed)
    this.recorder = new Recorder(this.bus)
    this.store = new MemoryStore(options.saved)
    this.depthsStore = new MemoryDepthsStore(createWorld(options.seed ?? 0, resolveSettings(this.settingsFile).depths))
    this.plugin = this.start()
  }

  get dread(): Dread {
    return this.plugin.dread
  }

  get dungeons(): Dungeons {
    return this.plugin.dungeons
  }

  get admin(): AdminCommands {
    return this.plugin.admin
  }

  /** @deprecated Use `admin`. */
  get desk(): AdminCommands {
    return this.admin
  }

  /** `console.answer(line)` gives what an admin would read after typing that line. */
  get console(): AdminConsole {
    return this.plugin.console
  }

  /** Shuts the plugin down as a signal would: it cleans up, and then saves. */
  async stop(): Promise<void> {
    this.plugin.closeMenus()
    let isDone = false
    const stopping = Promise.all([this.plugin.windDown(), this.dread.stop()]).finally(() => (isDone = true))
    // A slow server answers only as time passes.
    await Promise.all([stopping, this.clock.advanceUntil(() => isDone)])
    await this.plugin.network?.stop()
    await this.store.save()
    await this.depthsStore.save()
  }

  /** Ends the plugin with no chance to clean up or save. The world stays as it is. */
  async kill(): Promise<void> {
    await this.clock.settle()
    for (const [name, listener] of this.pluginListeners) this.bus.off(name, listener)
    this.server.link.abandon()
    this.gateway.news = undefined
    this.gateway.forgetBodies()
  }

  /** Starts a new plugin from what was saved, after killing the old one if it is still running. */
  async restart(): Promise<void> {
    await this.kill()
    this.store = this.store.reopen()
    this.depthsStore = new MemoryDepthsStore(this.depthsStore.saved)
    this.plugin = this.start()
  }

  /** Empties every record of what has been sent, shown and logged, which a long run would fill the memory with. */
  forgetHistory(): void {
    this.recorder.clear()
    this.log.entries.length = 0
    this.server.forgetHistory()
    this.gateway.forgetHistory()
  }

  private configuration(): Configuration {
    return { settings: resolveSettings(this.settingsFile), scares: this.scares }
  }

  private start(): Game {
    const { bus, server, gateway, store, dice, log, clock } = this
    const listeners = (): typeof this.pluginListeners =>
      (bus.eventNames() as EventName[]).flatMap((name) => bus.listeners(name).map((each) => [name, each] as const))
    const others = new Set(listeners().map(([, listener]) => listener))
    const { depths, vaults } = this.options
    const library = new LanguageLibrary(shippedLanguages())
    const ports: GamePorts = {
      bus,
      server,
      restraints: new MockRestraints(server),
      senses: new MockSenses(server),
      scenery: this.scenery,
      bodies: new MockBodies(server, () => this.dread.settings.dread.body === 'mob'),
      music: this.music,
      gateway,
      store,
      dice,
      log,
      nowMs: () => clock.nowMs,
      steadyMs: () => clock.steadyMs,
      advancements: this.advancements,
      clock: { everyBeat: (beat) => listen(bus, { worldTick: () => beat(clock.steadyMs) }) },
      languages: new Languages({
        library: () => library,
        serverCode: () => this.dread.settings.language,
        chosenBy: (uuid) => store.memory.profiles.get(uuid)?.language,
      }),
      depths: depths && { store: this.depthsStore, content: () => depths.content },
      vaults: vaults && { ...vaults, content: () => vaults.content, newSeed: () => clock.gameTime },
      sharedStore: this.options.sharedStore,
      frontEnds: (dungeons) => this.options.frontEnds?.(dungeons, this) ?? [],
      saveAdmin: (uuid, isAdmin) => {
        const others = resolveSettings(this.settingsFile).admins.filter((each) => each !== uuid)
        this.settingsFile = { ...this.settingsFile, admins: isAdmin ? [...others, uuid] : others }
        return Promise.resolve()
      },
      readConfiguration: async () => {
        const configuration = this.configuration()
        await checkBehaviourIds(configuration, this.dread)
        return configuration
      },
    }
    const plugin = createGame(ports, this.configuration())
    startAddOns(namedByFunction(this.options.addOns), plugin, ports).catch((error: unknown) =>
      log.error({}, messageOf(error)),
    )
    this.pluginListeners = listeners().filter(([, listener]) => !others.has(listener))
    return plugin
  }
}
