import { randomInt, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { AdminCommands } from '../admin/admin-commands.js'
import type { AdminConsole } from '../admin/console.js'
import { Schedule } from '../config/schedule.js'
import { saveAdmin } from '../config/settings/edit.js'
import { seededDice } from '../core/dice.js'
import { messageOf } from '../core/errors.js'
import type { Log } from '../core/log.js'
import { startDashboard } from '../dashboard/index.js'
import type { Depths } from '../depths/play/depths.js'
import { createWorld } from '../depths/rules/index.js'
import { openDepthsStore } from '../depths/save/store.js'
import type { Dread } from '../haunting/play/dread.js'
import type { HauntingDice } from '../haunting/rules/dice.js'
import { Languages } from '../messages/languages/languages.js'
import { startIntegrations } from '../integrations/index.js'
import { minecraftPlayerCommands, minecraftScores } from '../minecraft/server/admin-tools.js'
import { MinecraftBodies } from '../minecraft/server/bodies/figure-bodies.js'
import { MinecraftScenery } from '../minecraft/server/scenery.js'
import { MinecraftServer } from '../minecraft/server/minecraft-server.js'
import { minecraftAdvancements } from '../minecraft/server/advancements.js'
import { minecraftMusic } from '../minecraft/server/player-music.js'
import { transportFor } from '../minecraft/transports/choose.js'
import { followClockBack } from '../players/clock-changes.js'
import { createEventBus, type EventBus } from '../ports/bus.js'
import type { ConnectionReport } from '../ports/connection.js'
import type { Dungeon } from '../ports/dungeon.js'
import type { GameServer } from '../ports/game-server.js'
import type { Store } from '../ports/saved-state.js'
import type { Dungeons } from '../travel/dungeons.js'
import { openVaultLibrary } from '../vaults/save/library.js'
import { importAddOns } from './add-on-files.js'
import { namedByFunction, startAddOns, type AddOn } from './add-ons.js'
import { checkBehaviourIds } from './behaviour-ids.js'
import { readBody } from './content/body-file.js'
import { readDepthsContent } from './content/content-files.js'
import { warnOfContentIds } from './content/id-check.js'
import { readLanguages } from './content/language-folders.js'
import { openStore, type FileStore } from './data-folder/store.js'
import { checkFilterIds } from './filter-ids.js'
import { createGame, type GamePorts } from './game.js'
import { createLog } from './log.js'
import { sharedStoreFor } from './network.js'
import { createRealClock } from './real-clock.js'
import { Scheduler } from './scheduler.js'
import { configFileOf, loadSetup, serverSettingsOf, type Setup } from './setup.js'

/** Whatever a hung server leaves undone by then stays in the journal for the next run. */
const CLEAN_UP_MS = 6000

/** Where the settings are kept while the plugin runs. */
export interface SettingsSource {
  /** Reads them afresh for a reload, or throws an `InputError`. */
  read(): Promise<Setup>
  saveAdmin(uuid: string, isAdmin: boolean): Promise<void>
}

export interface StartOptions {
  readonly log?: Log
  readonly dice?: HauntingDice
  /** Called each time that Dread starts working: after every reconnect too. */
  readonly onReady?: () => void
  /** Started after those that the settings name. */
  readonly addOns?: readonly AddOn[]
  /** The maze of Depths that have never been saved. The default is a random one. */
  readonly depthsSeed?: string
  /** Front ends of your own, each in the place of the dungeon that has its id. */
  readonly frontEnds?: (dungeons: Dungeons) => readonly Dungeon[]
  /** The default is the settings file. */
  readonly settingsSource?: SettingsSource
}

export interface RunningDread {
  readonly bus: EventBus
  readonly dread: Dread
  /** Takes players to the dungeons and home. */
  readonly dungeons: Dungeons
  readonly depths: Depths
  readonly admin: AdminCommands
  /** @deprecated Use `admin`. */
  readonly desk: AdminCommands
  readonly console: AdminConsole
  readonly server: GameServer
  readonly store: Store
  /** Undefined if the dashboard is turned off, or could not have its port. */
  readonly dashboardUrl: string | undefined
  /** Resolves when Dread is first working. It keeps trying until it is. */
  readonly ready: Promise<void>
  /** Resolves if the plugin must be stopped, because another process has taken its data folder. */
  readonly failed: Promise<Error>
  /** Ends every scare, puts the world back, leaves the server and saves. */
  stop(): Promise<void>
}

/** Opens the data folder and starts the plugin on the configured server. */
export async function startDread(setup: Setup, options: StartOptions = {}): Promise<RunningDread> {
  const { log = createLog(setup.settings.log) } = options
  const { backupsKept } = setup.settings.storage
  const failed = deferred<Error>()
  const store = await openStore(setup.dataFolder, { log, backupsKept, onLockLost: failed.resolve })
  try {
    return { ...(await startOn(store, setup, { ...options, log })), failed: failed.promise }
  } catch (error) {
    await store.close()
    throw error
  }
}

async function startOn(
  store: FileStore,
  setup: Setup,
  options: StartOptions & { log: Log },
): Promise<Omit<RunningDread, 'failed'>> {
  const { settings, dataFolder } = setup
  const {
    log,
    dice = seededDice(randomUUID()),
    depthsSeed = randomUUID(),
    settingsSource = settingsFileOf(setup),
  } = options
  let content = await readDepthsContent(dataFolder)
  await checkFilterIds(setup)
  let body = await readBody(dataFolder)
  let languageLibrary = await readLanguages(setup)
  const languages = new Languages({
    library: () => languageLibrary,
    serverCode: (): string => dread.settings.language,
    chosenBy: (uuid) => store.memory.profiles.get(uuid)?.language,
  })
  const depthsStore = await openDepthsStore(dataFolder, {
    log,
    bonesMs: settings.depths.corpses.bonesMs,
    backupsKept: settings.storage.backupsKept,
    assertLocked: () => store.assertLocked(),
    createWorld: () => createWorld(depthsSeed, settings.depths),
  })
  /** The state stays in memory when the disk fails, and the next save tries again. */
  const logFailure = (error: unknown): void => log.error({}, messageOf(error))

  const bus = createEventBus(log)
  const ready = deferred<undefined>()
  const checkIds = (): Promise<void> => warnOfContentIds(dataFolder, adapter.report().version, log)
  const announceReady = async (): Promise<void> => {
    // A first run has just made its objectives, and must not make them afresh after a crash.
    await store.save().catch(logFailure)
    await bodies.prepare()
    ready.resolve(undefined)
    options.onReady?.()
    await checkIds()
  }
  const onWorking = (): void => void announceReady()
  const hasMobBody = (): boolean => dread.settings.dread.body === 'mob'
  const adapter = new MinecraftServer({
    transport: await transportFor(serverSettingsOf(setup)),
    bus,
    store,
    log,
    hasMobBody,
    translatorFor: languages.translatorFor,
    onWorking,
  })
  const { server, gateway } = adapter
  const isPackInUse = (): boolean => dread.settings.dread.resourcePack
  const bodies = new MinecraftBodies(server, () => (hasMobBody() ? 'mob' : body), isPackInUse)
  const nowMs = (): number => Date.now()

  const ports = {
    bus,
    server,
    bodies,
    music: minecraftMusic(server),
    senses: adapter.senses,
    restraints: adapter.restraints,
    gateway,
    scenery: new MinecraftScenery(server),
    store,
    dice,
    log,
    nowMs,
    steadyMs: () => performance.now(),
    advancements: minecraftAdvancements(server),
    clock: createRealClock(log),
    languages,
    depths: { store: depthsStore, content: () => content },
    vaults: {
      library: openVaultLibrary(dataFolder, content, log),
      content: () => content,
      newSeed: () => randomInt(2 ** 32),
    },
    sharedStore: settings.network && (await sharedStoreFor(settings.network)),
    frontEnds: options.frontEnds,
    saveAdmin: (uuid, isAdmin) => settingsSource.saveAdmin(uuid, isAdmin),
    async readConfiguration(): Promise<Setup> {
      const reread = await settingsSource.read()
      await checkBehaviourIds(reread, game.dread)
      await checkFilterIds(reread)
      const newBody = await readBody(dataFolder)
      const newLanguages = await readLanguages(reread)
      // Read last, so that a fault in any file leaves all of them as they were.
      content = await readDepthsContent(dataFolder)
      body = newBody
      languageLibrary = newLanguages
      void bodies.prepare()
      await checkIds()
      return reread
    },
  } satisfies GamePorts
  const game = createGame(ports, setup)
  const stopIntegrations = startIntegrations({
    ...ports,
    console: game.console,
    scores: minecraftScores(server),
    commands: minecraftPlayerCommands(server),
    settings: () => game.dread.settings,
    t: languages.shared,
  })
  try {
    await startAddOns([...(await importAddOns(setup)), ...namedByFunction(options.addOns)], game, ports)
    await checkBehaviourIds(setup, game.dread)
  } catch (error) {
    stopIntegrations()
    await game.windDown()
    await game.network?.stop()
    throw error
  }
  const { dread, dungeons, depths, admin } = game

  const onBothStores = (job: 'save' | 'backUp') => () =>
    Promise.all([store, depthsStore].map((each) => each[job]().catch(logFailure)))
  const jobs = [
    { name: 'save', schedule: new Schedule(settings.storage.saveSchedule), run: onBothStores('save') },
    { name: 'backup', schedule: new Schedule(settings.storage.backupSchedule), run: onBothStores('backUp') },
  ]
  const scheduler = new Scheduler(jobs, log, (byMs) => followClockBack(store.memory, byMs))
  // The dashboard starts before the connection, so that it can show why that is not working.
  const shown = { bus, log, dread, server, dungeons, depths: depths.simulation, nowMs }
  const connection = (): ConnectionReport => {
    const report = adapter.report()
    return { ...report, advice: [...report.advice, ...(game.network?.troubles() ?? [])] }
  }
  const dashboard = await startDashboard(settings.dashboard, { ...shown, connection })
  adapter.start()

  let stopped: Promise<void> | undefined
  const stop = async (): Promise<void> => {
    scheduler.stop()
    stopIntegrations()
    // Whatever goes wrong on the way out, the state is still saved.
    await dashboard?.stop().catch(logFailure)
    const cleanedUp = game.windDown().then(() => adapter.finish())
    await Promise.race([cleanedUp, sleep(CLEAN_UP_MS, undefined, { ref: false })]).catch(logFailure)
    await adapter.stop().catch(logFailure)
    await game.network?.stop().catch(logFailure)
    await depthsStore.close().finally(() => store.close())
  }
  return {
    bus,
    dread,
    dungeons,
    depths,
    admin,
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- programs written for the first release read it
    desk: admin,
    console: game.console,
    server,
    store,
    dashboardUrl: dashboard?.url,
    ready: ready.promise,
    stop: () => (stopped ??= stop()),
  }
}

function settingsFileOf({ configFile: config, dataFolder: data }: Setup): SettingsSource {
  return {
    read: () => loadSetup({ config, data }),
    saveAdmin: (uuid, isAdmin) => saveAdmin(configFileOf({ config }), uuid, isAdmin),
  }
}

function deferred<Value>(): { readonly promise: Promise<Value>; readonly resolve: (value: Value) => void } {
  let settle: (value: Value) => void
  const promise = new Promise<Value>((resolve) => (settle = resolve))
  return { promise, resolve: (value) => settle(value) }
}
