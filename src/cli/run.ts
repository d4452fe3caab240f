import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings'
import { InputError } from '../core/errors.js'
import { listen, type EventBus } from '../ports/bus.js'
import type { Log } from '../core/log.js'
import { createLog } from '../app/log.js'
import { loadSetup, type FolderOptions } from '../app/setup.js'
import { openConsoles } from './consoles.js'
import { configOption, dataOption } from './options.js'
import { stopRequested } from './stopping.js'

export function runCommand(): CommandUnknownOpts {
  return new Command('run')
    .description('haunt the configured server, until stopped')
    .addOption(configOption())
    .addOption(dataOption())
    .action(run)
}

async function run(options: FolderOptions): Promise<void> {
  const stopping = stopRequested()
  const setup = await loadSetup(options)
  const log = createLog(setup.settings.log)
  // One stray fault must not take the plugin down with Dreads standing and torches blue.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'Something failed. Please report it'))
  if (setup.settings.addOns.length > 0) {
    // An add-on can throw from a timer or a socket of its own, where nothing of ours is there to catch it.
    process.on('uncaughtException', (error) => log.error({ err: error }, 'Something failed, perhaps in an add-on'))
  }
  // Scripts wait for the word "ready" and for the address, whatever the log level.
  const always = log.child({}, { level: 'info' })
  const onReady = (): void => always.info('Dread is ready. Type "help" for the console')
  // The whole game is slow to load, and `dread --help` loads this file.
  const { startDread } = await import('../app/start.js')
  const running = await startDread(setup, { log, onReady })
  const consoles = await openConsoles(running.console, setup.dataFolder, log)
  if (running.dashboardUrl) always.info(`The dashboard is at ${running.dashboardUrl}`)
  logScares(running.bus, log)

  const failure = await Promise.race([stopping, consoles.toldToStop, running.failed])
  log.info('Stopping')
  // After a failure the data folder, and so the socket in it, is another process's.
  if (!failure) await consoles.close()
  await running.stop()
  if (failure) throw new InputError(failure.message)
  log.info('Saved and stopped')
}

function logScares(bus: EventBus, log: Log): void {
  listen(bus, {
    spawn: ({ player, place, forced }) => log.info({ player: player.name, ...place, forced }, 'Dread has come'),
    fakeOut: ({ player, id, insteadOfSpawn }) => log.info({ player: player.name, id, insteadOfSpawn }, 'Fake-out'),
    encounterEnd: ({ player, reason }) => log.info({ player: player.name, reason }, 'Dread has gone'),
    dragged: ({ player, spot }) => log.info({ player: player.name, spot }, 'Dragged to the Depths'),
    vaultSolved: ({ player, vault, turns }) => log.info({ player: player.name, vault, turns }, 'Vault solved'),
  })
}
