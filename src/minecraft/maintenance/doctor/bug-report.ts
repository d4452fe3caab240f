// What goes into a report that will be pasted in public, and what is kept out of it.
import { isDeepStrictEqual } from 'node:util'
import { isGroup } from '../../../config/json-schema.js'
import { isLoopback } from '../../../config/settings/dashboard.js'
import { resolveSettings, type Settings } from '../../../config/settings/index.js'
import { addressOf } from '../../transports/address.js'
import type { Finding } from './index.js'

const HIDDEN = '(hidden)'
const MANIFEST_KEYS = ['$schema', 'name', 'description']
/** They name players, say where they live, or hold an address that anyone could post to. */
const COUNTED_KEYS = ['admins', 'addOns', 'dread.safeZones', 'dashboard.allowedHosts', 'webhooks', 'eventCommands']
const EMAIL = /[^\s"'(]+@[\w-]+(\.[\w-]+)+/g
/** The server's own words, such as the reason for a kick, which a join fault quotes at its end. */
const SERVER_TEXT = /(?<=(disconnected the bot|title|address): )".*"(?=\.$)/s

/** By dotted key. Those that only follow from the preset are left out. */
export function changedSettings(settings: Settings): Record<string, unknown> {
  const { host, auth } = settings.server
  const secrets = [
    'server.loginFolder',
    'server.joinCommand',
    // Paths name the admin, and any of these may be the password itself, written there by mistake.
    'server.rcon.serverProperties',
    'server.rcon.passwordFile',
    'server.rcon.passwordVariable',
    'dashboard.token',
    'network',
    ...(isLoopback(settings.dashboard.host) ? [] : ['dashboard.host']),
    // With the report's word that the bot's name is there for the taking, an address would be an invitation.
    ...(isLoopback(host) ? [] : ['server.host']),
    ...(auth === 'microsoft' ? ['server.username'] : []),
  ]
  const defaults = { ...resolveSettings({ preset: settings.preset }), preset: resolveSettings().preset }
  const shown = (key: string, value: unknown): unknown => {
    if (COUNTED_KEYS.includes(key) && Array.isArray(value)) return `(${value.length}, hidden)`
    return secrets.includes(key) ? HIDDEN : value
  }
  const changed = differences(settings, defaults).filter(([key]) => !MANIFEST_KEYS.includes(key))
  return Object.fromEntries(changed.map(([key, value]) => [key, shown(key, value)]))
}

function differences(value: unknown, usual: unknown, path: readonly string[] = []): [string, unknown][] {
  if (!isGroup(value) || !isGroup(usual)) return isDeepStrictEqual(value, usual) ? [] : [[path.join('.'), value]]
  return Object.keys(value).flatMap((key) => differences(value[key], usual[key], [...path, key]))
}

/** Without the server's address, any path from the settings, any e-mail address, or what a kick said. Only a cure can hold them. */
export function discreet(finding: Finding, server: Settings['server']): Finding {
  if (!('cure' in finding)) return finding
  const { host, loginFolder, rcon } = server
  // RCON's port may come from server.properties, so an address is found by its host, whatever port follows.
  const addresses = finding.cure.match(/(?<=:)\d+/g)?.map((port) => addressOf({ host, port: Number(port) })) ?? []
  const secrets = [
    ...(isLoopback(host) ? [] : [...addresses, JSON.stringify(host)]),
    ...[loginFolder, rcon.serverProperties, rcon.passwordFile].filter((path) => path !== undefined),
    ...(rcon.passwordVariable === resolveSettings().server.rcon.passwordVariable ? [] : [rcon.passwordVariable]),
  ]
  const cure = finding.cure.replace(SERVER_TEXT, HIDDEN).replace(EMAIL, HIDDEN)
  return { ...finding, cure: secrets.reduce((text, secret) => text.replaceAll(secret, HIDDEN), cure) }
}
