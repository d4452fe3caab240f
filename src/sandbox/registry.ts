import minecraftData from 'minecraft-data'
import { SANDBOX_VERSION } from './constants.js'

export const registry = minecraftData(SANDBOX_VERSION)

/** Looks a name up without finding what every object inherits, such as `constructor`. */
export function own<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined
}

/** `minecraft:stone` becomes `stone`. Another namespace stays on, so that it matches nothing built in. */
export function bare(id: string): string {
  return id.replace(/^minecraft:/, '')
}

export function qualified(id: string): string {
  return id.includes(':') ? id.replace(/^:/, 'minecraft:') : `minecraft:${id}`
}

interface LoginRegistries {
  dimensionCodec: Record<string, { entries: { key: string }[] } | undefined>
}

/** The names in a registry that is sent at login. A name's index is its id on the wire. */
function syncedNames(name: string): string[] {
  const { dimensionCodec } = registry.loginPacket as unknown as LoginRegistries
  return dimensionCodec[`minecraft:${name}`]?.entries.map((entry) => bare(entry.key)) ?? []
}

export const BIOMES = syncedNames('worldgen/biome')
export const CHAT_TYPES = syncedNames('chat_type')
export const DAMAGE_TYPES = syncedNames('damage_type')
export const DIMENSION_TYPES = syncedNames('dimension_type')

export const EFFECT_IDS = new Map(
  registry.effectsArray.map(({ name, id }) => [name.replace(/\B[A-Z]/g, '_$&').toLowerCase(), id]),
)

export const ATTRIBUTES = new Map(registry.attributesArray.map((attribute) => [bare(attribute.resource), attribute]))
