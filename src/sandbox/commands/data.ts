import { double, nbtCompound, nbtPath } from '../arguments/basic.js'
import { entity } from '../arguments/entities.js'
import { command, form, optional } from '../dispatch/grammar.js'
import { reply, report } from '../dispatch/source.js'
import { loadEntity, saveEntity } from '../game/entity-nbt.js'
import { clamp } from '../game/geometry.js'
import { Player } from '../game/player.js'
import { asFields, asList, asNumber, asString, merged, toSnbt, type Tag } from '../nbt/tag.js'
import { INT_MAX, INT_MIN } from '../syntax/reader.js'
import { Refusal } from '../syntax/refusal.js'

/** Java's cast stops at the ends of the range, where JavaScript's wraps round. */
function toInt(value: number): number {
  return clamp(Math.floor(value), INT_MIN, INT_MAX)
}

function measure(tag: Tag): number {
  return toInt(asNumber(tag) ?? asString(tag)?.length ?? asList(tag).length + asFields(tag).size)
}

export const data = command('data', [
  form(
    ['get', 'entity', entity(), optional(nbtPath('path')), optional(double('scale'))],
    (source, target, path, scale) => {
      const root: Tag = { type: 'compound', value: saveEntity(target) }
      const [tag, second] = path?.find(root) ?? [root]
      const name = source.game.displayName(target)
      if (!tag) throw new Refusal('arguments.nbtpath.nothing_found', path?.text ?? '')
      if (second) throw new Refusal('commands.data.get.multiple')
      if (!path || scale === undefined) {
        reply(source, 'commands.data.entity.query', name, toSnbt(tag, ' '))
        return path ? measure(tag) : 1
      }
      const value = asNumber(tag)
      if (value === undefined) throw new Refusal('commands.data.get.invalid', path.text)
      reply(source, 'commands.data.entity.get', path.text, name, scale.toFixed(2), toInt(value * scale))
      return toInt(value * scale)
    },
  ),
  form(['merge', 'entity', entity(), nbtCompound('nbt')], (source, target, changes) => {
    const before = saveEntity(target)
    const after = merged(before, changes)
    if (toSnbt({ type: 'compound', value: before }) === toSnbt({ type: 'compound', value: after })) {
      throw new Refusal('commands.data.merge.failed')
    }
    if (target instanceof Player) throw new Refusal('commands.data.entity.invalid')
    loadEntity(source.game, target, after)
    report(source, 'commands.data.entity.modified', source.game.displayName(target))
    return 1
  }),
])
