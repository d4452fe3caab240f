import { Command } from '@commander-js/extra-typings'
import { InputError } from '../core/errors.js'
import { counted, rounded } from '../core/numbers.js'
import type { Content } from '../grid/content.js'
import { presetOverrides, type Settings } from '../config/settings/index.js'
import { storeAddressOf } from '../config/settings/network.js'
import { PRESETS } from '../config/settings/presets.js'
import { escaped, quoted } from '../config/quoting.js'
import { readBody } from '../app/content/body-file.js'
import { readDepthsContent } from '../app/content/content-files.js'
import { ownMapFiles } from '../vaults/maps/map-folders.js'
import { checkVaultMap } from '../vaults/maps/map-file.js'
import { checkContentIds } from '../app/content/id-check.js'
import { readLanguages } from '../app/content/language-folders.js'
import { columns } from '../core/columns.js'
import { loadSetup, serverSettingsOf, type Setup } from '../app/setup.js'
import { addressOf } from '../minecraft/transports/address.js'
import { ConnectionFault } from '../minecraft/transports/fault.js'
import { crossesPublicNetwork, EXPOSED, EXPOSED_CURE } from '../minecraft/transports/rcon/exposure.js'
import { passwordSource, readCredentials } from '../minecraft/transports/rcon/password.js'
import { returning } from '../storage/bad-data.js'
import { startOfflineGame } from './offline-game.js'
import { configOption, dataOption } from './options.js'
import { print, printJson, printWarning } from './output.js'
import { waitTable } from './wait-table.js'

export function configCommand(): Command {
  const config = new Command('config').description('work with plugin.json')
  config
    .command('check')
    .description(
      'check the settings, the scares, the body, the dungeon content, the languages and the add-ons, and show what is in force',
    )
    .option('--json', 'print every setting in force, shaped like plugin.json')
    .addOption(configOption())
    .addOption(dataOption())
    .action(async ({ json, ...folders }) => {
      const setup = await loadSetup(folders)
      const content = await readDepthsContent(setup.dataFolder)
      await readBody(setup.dataFolder)
      await readLanguages(setup)
      await checkIdsAndMaps(setup)
      const { log, dread } = await startOfflineGame(setup)
      for (const { message, fields } of log.at('warn')) printWarning(`${message} ${JSON.stringify(fields)}`)
      const server = serverSettingsOf(setup)
      const serverLine = server.transport === 'rcon' ? await checkRcon(server) : botLine(server)
      if (json) printJson(withoutSecrets(setup.settings))
      else
        print(
          ...summary(setup, content, serverLine),
          ...overrides(setup.settings),
          '',
          ...waitTable(setup.settings, dread.listBehaviours()),
        )
    })
  return config
}

/** `dread run` only warns of these faults, since each spoils no more than one reward, sound, body or vault. */
async function checkIdsAndMaps({ dataFolder, settings }: Setup): Promise<void> {
  const { faults, doubts } = await checkContentIds(dataFolder, settings.server.minecraftVersion)
  for (const file of await ownMapFiles(dataFolder)) {
    const { errors, warnings } = await checkVaultMap(file)
    faults.push(...errors)
    doubts.push(...warnings)
  }
  for (const doubt of doubts) printWarning(doubt)
  if (faults.length > 0) throw new InputError(faults.join('\n  '))
}

/** "(hidden)" is refused as a token, so pasting this output into plugin.json cannot set one that everyone knows. */
export function withoutSecrets(settings: Settings): Settings {
  const { server, dashboard } = settings
  return {
    ...settings,
    server: { ...server, joinCommand: server.joinCommand && '(hidden)' },
    webhooks: settings.webhooks.map((each) => ({ ...each, url: '(hidden)' })),
    dashboard: { ...dashboard, token: dashboard.token && '(hidden)' },
    ...(settings.network && { network: { ...settings.network, url: '(hidden)' } }),
  }
}

function dashboardLine({ enabled, host, port, token }: Settings['dashboard']): string {
  if (!enabled) return 'off'
  return escaped(`${host}, ${port === 0 ? 'any free port' : `port ${port}`}${token && ', with a token'}`)
}

/** The password's file may be on the server's machine only, or not be written yet, so a fault in it is only a warning. */
async function checkRcon(server: Settings['server']): Promise<string> {
  const found = await readCredentials(server.rcon).catch(returning(ConnectionFault))
  if (found instanceof ConnectionFault) printWarning(found.message)
  if (await crossesPublicNetwork(server.host)) printWarning(`${EXPOSED} ${EXPOSED_CURE}`)
  const port = found instanceof ConnectionFault ? server.rcon.port : found.port
  const address = port === undefined ? server.host : addressOf({ host: server.host, port })
  return `${address}, over RCON, with the password from ${passwordSource(server.rcon)}`
}

function botLine({ host, port, username, auth, joinCommand }: Settings['server']): string {
  return `${host}:${port}, as ${username} (${auth} login)${joinCommand ? ', with a join command' : ''}`
}

function summary({ settings, scares, configFile, dataFolder }: Setup, content: Content, serverLine: string): string[] {
  const { preset, admins } = settings
  return [
    configFile ? `${configFile} is valid.` : 'There is no plugin.json here, so the defaults apply.',
    ...columns([
      ['Server', escaped(serverLine)],
      ['Preset', `${preset}. ${PRESETS[preset].summary}`],
      ['Admins', admins.length > 0 ? String(admins.length) : 'none, so nobody gets the admin menu in game'],
      ['Dashboard', dashboardLine(settings.dashboard)],
      ...(settings.network ? [['Network', `${storeAddressOf(settings.network)}, as ${settings.network.name}`]] : []),
      ['Data', dataFolder],
      ...settings.addOns.map((file) => ['Add-on', escaped(file)]),
      ...settings.webhooks.map(({ format, events }) => ['Webhook', `${format}, on ${events.join(', ')}`]),
      ...settings.eventCommands.map(({ name, events }) => ['Commands', `${name}, on ${events.join(', ')}`]),
      ['Scares', counted(scares.sounds.length, 'sound scare')],
      [
        'Dungeons',
        `${counted(Object.keys(content.creatures).length, 'creature')}, ${counted(Object.keys(content.items).length, 'item')}`,
      ],
    ]),
  ]
}

/** An admin who changes `preset` in a copy of the full plugin.json would otherwise see nothing change. */
function overrides(settings: Settings): string[] {
  const shown = (value: unknown): string => (typeof value === 'number' ? rounded(value, 15) : quoted(value))
  const rows = presetOverrides(settings).map(({ key, value, presetValue }) => [
    `dread.${key}`,
    `is ${shown(value)}, where the preset has ${shown(presetValue)}`,
  ])
  if (rows.length === 0) return []
  return [
    '',
    `These keys override the ${settings.preset} preset. Remove one to get the preset's value:`,
    ...columns(rows),
  ]
}
