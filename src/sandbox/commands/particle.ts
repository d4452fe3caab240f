import { Vec3 } from 'vec3'
import { float, integer, simple } from '../arguments/basic.js'
import { point } from '../arguments/coordinates.js'
import { players } from '../arguments/entities.js'
import { command, form, oneOf, optional } from '../dispatch/grammar.js'
import { report } from '../dispatch/source.js'
import { blockNamed } from '../game/blocks.js'
import { readCompound } from '../nbt/snbt.js'
import { asFields, asList, asNumber, asString, type Fields, type Tag } from '../nbt/tag.js'
import { bare, own, registry } from '../registry.js'
import { Refusal } from '../syntax/refusal.js'

function color(tag: Tag | undefined): number | undefined {
  const channels = asList(tag).map((channel) => Math.floor((asNumber(channel) ?? 0) * 255) & 255)
  return channels.length === 3 ? channels.reduce((packed, channel) => (packed << 8) | channel, 255) : asNumber(tag)
}

function block(options: Fields): number | undefined {
  const state = options.get('block_state')
  return blockNamed(bare(asString(state) ?? asString(asFields(state).get('Name')) ?? ''))?.defaultState
}

function complete(data: Record<string, number | undefined>): object | undefined {
  return Object.values(data).includes(undefined) ? undefined : data
}

/** The particles that need options. Undefined means that they are missing, wrong or not implemented. */
const OPTIONS: Record<string, (options: Fields) => unknown> = {
  ...Object.fromEntries(
    ['block', 'block_marker', 'block_crumble', 'falling_dust', 'dust_pillar'].map((name) => [name, block]),
  ),
  ...Object.fromEntries(['entity_effect', 'item', 'trail', 'vibration'].map((name) => [name, () => undefined])),
  dust: (options) => complete({ color: color(options.get('color')), scale: asNumber(options.get('scale')) }),
  dust_color_transition: (options) =>
    complete({
      fromColor: color(options.get('from_color')),
      toColor: color(options.get('to_color')),
      scale: asNumber(options.get('scale')),
    }),
  sculk_charge: (options) => asNumber(options.get('roll')),
  shriek: (options) => asNumber(options.get('delay')),
}

const kind = simple('name', 'minecraft:particle', (reader) => {
  const id = reader.id()
  const type = bare(id)
  if (!own(registry.particlesByName, type)) throw reader.refuse('particle.notFound', id)
  const options = reader.peek() === '{' ? readCompound(reader) : new Map<string, Tag>()
  const decode = own(OPTIONS, type)
  const data = decode?.(options)
  if (decode && data === undefined) throw reader.refuse('particle.invalidOptions', id)
  return { type, data }
})

export const particle = command('particle', [
  form(
    [
      kind,
      optional(point('pos')),
      optional(point('delta', 'exact')),
      float('speed', 0),
      integer('count', 0),
      optional(oneOf(['force', 'normal'])),
      optional(players('viewers')),
    ],
    (
      source,
      shown,
      position = source.position,
      delta = new Vec3(0, 0, 0),
      speed?: number,
      count?: number,
      mode?,
      chosen?,
    ) => {
      const longDistance = mode === 'force'
      const inSight = (from: Vec3): boolean =>
        from.floored().offset(0.5, 0.5, 0.5).distanceTo(position) < (longDistance ? 512 : 32)
      const viewers = (chosen ?? source.game.players).filter(
        (each) => each.level === source.level && inSight(each.position),
      )
      if (viewers.length === 0) throw new Refusal('commands.particle.failed')
      const { x, y, z } = position
      const spread = { offsetX: delta.x, offsetY: delta.y, offsetZ: delta.z, velocityOffset: speed ?? 0 }
      const packet = { longDistance, alwaysShow: false, x, y, z, ...spread, amount: count ?? 0, particle: shown }
      for (const viewer of viewers) viewer.send('world_particles', packet)
      report(source, 'commands.particle.success', `minecraft:${shown.type}`)
      return viewers.length
    },
  ),
])
