// Each cell is two characters, which makes it about square. No two kinds differ by colour alone.
import type { Content } from '../../grid/content.js'
import type { Translate } from '../../messages/translate.js'
import { ENEMY_TYPES, isItemType, type EntityType, type VaultEntityView, type Logic } from '../rules/index.js'
import { colourName, nameOf, numbered, withLogic } from '../play/names.js'
import type { Ink } from './lines.js'

export interface Glyph {
  readonly text: string
  readonly ink: Ink
  readonly label: string
}

const LOOKS: Readonly<Record<EntityType, readonly [text: string, ink: Ink]>> = {
  wall: ['##', 'stone'],
  exit: ['>>', 'green'],
  boulder: ['()', 'bold'],
  switch: ['__', 'cyan'],
  door: ['D?', 'brown'],
  switch_door: ['||', 'cyan'],
  portal: ['O?', 'magenta'],
  time_travelling_portal: ['OT', 'cyan'],
  zombie_toast_spawner: ['ZZ', 'red'],
  swamp_tile: ['~~', 'moss'],
  wire: ['--', 'grey'],
  light_bulb_off: ['o ', 'blue'],
  light_bulb_on: ['* ', 'yellow'],
  spider: ['X ', 'red'],
  zombie_toast: ['Z ', 'red'],
  mercenary: ['M ', 'red'],
  assassin: ['A ', 'red'],
  hydra: ['H ', 'red'],
  older_player: ['@?', 'magenta'],
  treasure: ['$ ', 'yellow'],
  key: ['k?', 'yellow'],
  wood: ['wd', 'brown'],
  arrow: ['->', 'brown'],
  sword: ['/ ', 'blue'],
  bow: ['|)', 'blue'],
  anduril: ['//', 'blue'],
  armour: ['[a', 'blue'],
  shield: ['[s', 'blue'],
  midnight_armour: ['[m', 'blue'],
  sceptre: ['/*', 'yellow'],
  one_ring: ['1o', 'yellow'],
  sun_stone: ['<>', 'yellow'],
  time_turner: ['tt', 'cyan'],
  bomb: ['b ', 'magenta'],
  health_potion: ['!h', 'green'],
  invincibility_potion: ['!i', 'green'],
  invisibility_potion: ['!v', 'green'],
}
const LOGIC_MARKS: Readonly<Record<Logic, string>> = { and: '&', or: '+', xor: '^', not: '!', co_and: '%' }
const PORTAL_INKS: readonly Ink[] = ['red', 'green', 'yellow', 'blue', 'cyan', 'grey']
const LOW_TO_HIGH: readonly EntityType[] = ['swamp_tile', 'wire', 'switch', 'door', 'switch_door', 'exit']

/** Of those in one cell, the highest is drawn. */
export function layerOf({ type }: VaultEntityView): number {
  if (ENEMY_TYPES.some((each) => each === type)) return LOW_TO_HIGH.length + 2
  if (LOW_TO_HIGH.includes(type)) return LOW_TO_HIGH.indexOf(type)
  return LOW_TO_HIGH.length + (isItemType(type) ? 0 : 1)
}

export function playerGlyph(t: Translate): Glyph {
  return { text: '@ ', ink: 'hero', label: t('vaults.terminal.legend.player') }
}

export function glyphOf(t: Translate, entity: VaultEntityView, content: Content, isOnSwitch: boolean): Glyph {
  const { type, key, colour, logic, movementFactor } = entity
  const [text, ink] = LOOKS[type]
  const name = nameOf(t, type, content)
  const marked = (mark: string, label: string, other = ink): Glyph => ({
    text: text.charAt(0) + mark,
    ink: other,
    label,
  })
  if (entity.open) return { text: "''", ink, label: t('vaults.terminal.legend.openDoor') }
  if (entity.ally) return marked('+', t('vaults.label.ally', { name }), 'green')
  if (entity.placed) return marked('*', t('vaults.terminal.legend.placedBomb', { name }), 'red')
  if (type === 'boulder' && isOnSwitch) {
    return { text: '{}', ink: 'green', label: t('vaults.terminal.legend.boulderOnSwitch') }
  }
  if (type === 'wire' && entity.on) return { text: '==', ink: 'yellow', label: t('vaults.terminal.legend.liveWire') }
  if (logic) return marked(LOGIC_MARKS[logic], withLogic(t, name, logic), entity.on ? 'yellow' : ink)
  if (key !== undefined) return marked(String(key).slice(-1), numbered(t, name, key))
  if (movementFactor !== undefined) return { text, ink, label: `${name} (${movementFactor})` }
  if (colour === undefined) return { text, ink, label: name }
  const written = colour.toLowerCase()
  const tint = PORTAL_INKS.find((each) => each === written)
  return marked(/^[a-z0-9]/.exec(written)?.[0] ?? '?', `${name} (${colourName(t, colour)})`, tint)
}
