import { ADMIN } from './admin.js'
import { ADVANCEMENT_TEXTS } from './advancements.js'
import { COMMON } from './common.js'
import { CONTENT } from './content.js'
import { DEPTHS } from './depths/index.js'
import { LAIR } from './lair.js'
import { LANGUAGES } from './languages.js'
import { MENUS } from './menus.js'
import { NAMED_SAVES } from './named-saves.js'
import { TOGETHER } from './together.js'
import { RESCUE } from './rescue.js'
import { RESOURCE_PACK } from './resource-pack.js'
import { TRAVEL } from './travel.js'
import { VAULT_AIDS } from './vault-aids.js'
import { VAULT_NOUNS } from './vault-nouns.js'
import { VAULT_TERMINAL } from './vault-terminal.js'
import { VAULT_THINGS } from './vault-things.js'
import { VAULT_TIPS } from './vault-tips.js'
import { VAULT_TURNS } from './vault-turns.js'
import { VAULTS } from './vaults.js'
import { WEBHOOKS } from './webhooks.js'

/** Every sentence that a player reads. The compiler takes the keys, and each one's arguments, from here. */
export const ENGLISH = {
  ...COMMON,
  ...MENUS,
  ...LANGUAGES,
  ...ADMIN,
  ...TOGETHER,
  ...TRAVEL,
  ...DEPTHS,
  ...RESCUE,
  ...LAIR,
  ...VAULT_THINGS,
  ...VAULT_TURNS,
  ...VAULTS,
  ...VAULT_TIPS,
  ...VAULT_TERMINAL,
  ...VAULT_AIDS,
  ...VAULT_NOUNS,
  ...NAMED_SAVES,
  ...CONTENT,
  ...WEBHOOKS,
  ...RESOURCE_PACK,
  ...ADVANCEMENT_TEXTS,
} as const
