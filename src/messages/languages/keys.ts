// Which keys a language file may hold, and how long each one's text may be.
import { ENGLISH } from '../english/index.js'
import type { Catalogue } from '../translate.js'

/** The English of every key that can be translated. The terminal is the admin's, and stays English. */
export const SOURCE: Catalogue = Object.fromEntries(
  Object.entries(ENGLISH).filter(([key]) => !key.startsWith('vaults.terminal.')),
)

/** Chat goes on in as many commands as it needs, so this only keeps one message from filling it. */
const MAX_IN_CHAT = 400

/**
 * A title, a bar or a name tag is a single command, of 256 characters at most. These limits leave room in it for the
 * arguments, and for the other messages that stand beside each. The first pattern that matches holds.
 */
const LIMITS: readonly (readonly [keys: RegExp, maxCharacters: number])[] = [
  [/^(item|creature|reward|colour)\./, 32],
  [/^vault\..*\.title$|^vaults\.maze\.(small|great)$/, 40],
  [/^vaults\.(thing|the|a|several)\./, 40],
  [/^(depths|vaults)\.button\./, 40],
  [/^depths\.(sign|hazard|cause|style)\.|^vaults\.label\./, 44],
  [/^(depths|vaults)\.(title|subtitle)\./, 64],
  [/^depths\.hud\.(revive|regrew|noticed|ambushed|called|dodged|threatened\.\w+)$/, 48],
  [/^depths\.hud\.(toHub|inHub)$/, 26],
  [/^depths\.(hud|bearing|compass)\.|^depths\.level$/, 16],
  [/^vaults\.logic\./, 12],
  [/^vaults\.goal\.(and|or)$/, 5],
  [/^vaults\.goal\.exit$/, 22],
  [/^vaults\.bar\.health$/, 16],
  [/^vaults\.goal\./, 26],
  [/^vaults\.(bar|effect)\.|^vaults\.pack\.(empty|several|uses)$/, 20],
  [/^(lair|rescue)\.(\w+\.)?(title|subtitle|hint|bar)$|^(lair|rescue)\.(button|sign)\./, 44],
  [/^(lair|rescue)\.hud\./, 64],
  [/^time\./, 12],
  [/^down\./, 90],
]

export function maxCharactersOf(key: string): number {
  return LIMITS.find(([keys]) => keys.test(key))?.[1] ?? MAX_IN_CHAT
}
