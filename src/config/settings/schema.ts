import { z } from 'zod'
import { depthsRulesSchema } from '../../depths/rules/rules.js'
import { dashboardSettings, HOST } from './dashboard.js'
import { dreadSettings } from './dread.js'
import { dungeonsSettings } from './dungeons.js'
import { eventCommandsSettings } from './event-commands.js'
import { choice, group, number, schedule, text, uuid, whole } from '../fields.js'
import { joinCommand } from './join-command.js'
import { language } from './language.js'
import { networkSettings } from './network.js'
import { PRESET_NAMES } from './presets.js'
import { rconSettings } from './rcon.js'
import { webhooksSettings } from './webhooks.js'

const server = group({
  transport: choice('bot', 'rcon')
    .default('bot')
    .describe('`bot` joins as a player. `rcon` needs no account, but needs the datapack.'),
  rcon: rconSettings.prefault({}).describe('Where RCON is, and where its password comes from.'),
  host: text(HOST, 'a name or an IP address alone, with the port in "port"')
    .default('127.0.0.1')
    .describe("The server's address."),
  port: whole(1, 65_535).default(25_565).describe("The server's port."),
  username: text(/^\S+$/, 'a name without spaces')
    .default('DreadBot')
    .describe("The bot's name. With a Microsoft login it only labels the cached token."),
  auth: choice('offline', 'microsoft')
    .default('offline')
    .describe('`microsoft` for an online-mode server, where the bot needs an account of its own.'),
  loginFolder: z
    .string()
    .min(1)
    .default('dread-login')
    .describe('Where Microsoft tokens are cached, from the folder of this file. Keep it out of the data folder.'),
  joinCommand: joinCommand
    .optional()
    .describe('A command to send on each join, such as `/login PASSWORD` for a login plugin. Dread never shows it.'),
  minecraftVersion: text(/^(auto|\d+\.\d+(\.\d+)?)$/, '"auto" or a version such as "1.21.8"')
    .default('auto')
    .describe('The version that commands are spelt for. Set it when ViaVersion hides the real one from the bot.'),
  commandsPerSecond: number(20, 400)
    .default(200)
    .describe('The most commands that the bot sends in a second. Paper kicks at 500 packets a second.'),
}).refine(({ auth, username }) => auth === 'microsoft' || /^\w{1,16}$/.test(username), {
  path: ['username'],
  error: 'must be 1 to 16 letters, digits or underscores',
})

const storage = group({
  saveSchedule: schedule.default('*/10 * * * * *').describe('When changed state is saved, as a node-cron schedule.'),
  backupSchedule: schedule.default('0 * * * *').describe('When a backup is made, as a node-cron schedule.'),
  backupsKept: whole(1, 1000).default(24).describe('How many backups are kept. The oldest goes first.'),
})

/** The shape of plugin.json. The JSON Schema and the reference page are generated from it. */
export const settingsSchema = z.strictObject({
  $schema: z.string().optional().describe('Where editors find the JSON Schema.'),
  name: z.string().default('dread').describe("The plugin's name, for the manifest."),
  description: z
    .string()
    .default('Something is standing behind you.')
    .describe("The plugin's description, for the manifest."),
  formatVersion: whole(1, 1).default(1).describe("The version of this file's format."),
  preset: choice(...PRESET_NAMES)
    .default('classic')
    .describe('A set of defaults for `dread`. A key that is written in the file wins over its preset.'),
  language,
  admins: z.array(uuid).default([]).describe('The UUIDs of the players who get the admin menu in game.'),
  addOns: z
    .array(z.string().min(1))
    .default([])
    .describe(
      'JavaScript modules that add to Dread, by their paths from this file. They are loaded at the start only.',
    ),
  server: server.prefault({}).describe('How Dread reaches the server.'),
  dread: dreadSettings.prefault({}).describe('Who is haunted, how often and how.'),
  dungeons: dungeonsSettings.prefault({}).describe('Who may go into the Depths and the Vaults, and when.'),
  depths: depthsRulesSchema.prefault({}).describe('The rules of the Depths. Distances are in tiles.'),
  webhooks: webhooksSettings.default([]).describe('Where [events are posted](integrations.md#webhooks).'),
  eventCommands: eventCommandsSettings
    .default([])
    .describe('[Commands of your own](integrations.md#event-commands), run on chosen events.'),
  network: networkSettings
    .optional()
    .describe('Shares players with the other backends of a [network](network.md). It is read at the start only.'),
  storage: storage.prefault({}).describe('Saving and backups.'),
  log: group({
    level: choice('debug', 'info', 'warn', 'error').default('info').describe('`debug` logs every roll.'),
    format: choice('text', 'json').default('text').describe('`json` writes one object a line.'),
  })
    .prefault({})
    .describe("The plugin's own output."),
  dashboard: dashboardSettings.prefault({}).describe('The web dashboard. These keys are read at the start only.'),
})

export type Settings = z.output<typeof settingsSchema>
/** Settings as they are written: every key is optional. */
export type SettingsInput = z.input<typeof settingsSchema>
