import { PRESETS } from './presets.js'
import { settingsSchema, type Settings, type SettingsInput } from './schema.js'

export type { Settings, SettingsInput } from './schema.js'

/** Fills in the preset and the defaults. */
export function resolveSettings(input: SettingsInput = {}): Settings {
  return settingsSchema.parse({ ...input, dread: { ...PRESETS[input.preset ?? 'classic'].dread, ...input.dread } })
}
