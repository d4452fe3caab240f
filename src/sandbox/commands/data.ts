import { double, nbtCompound, nbtPath, simple } from '../arguments/basic.js'
import { dataHolders, onlyTagAt, tagsAt, type DataHolder } from '../arguments/data-holders.js'
import { command, form, oneOf, optional } from '../dispatch/grammar.js'
import { reply, report, type Source } from '../dispatch/source.js'
import { clamp } from '../game/geometry.js'
import type { NbtPath, Slot } from '../nbt/path.js'
import { readTag } from '../nbt/snbt.js'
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

function get(source: Source, holder: DataHolder, path?: NbtPath, scale?: number): number {
  const tag = onlyTagAt(holder, path)
  if (!path || scale === undefined) {
    reply(source, `commands.data.${holder.kind}.query`, holder.name, toSnbt(tag, ' '))
    return path ? measure(tag) : 1
  }
  const value = asNumber(tag)
  if (value === undefined) throw new Refusal('commands.data.get.invalid', path.text)
  reply(source, `commands.data.${holder.kind}.get`, path.text, holder.name, scale.toFixed(2), toInt(value * scale))
  return toInt(value * scale)
}

/** An edit that changes nothing is a failure. */
function edit(source: Source, holder: DataHolder, change: (root: Tag) => Tag): number {
  const root = holder.read()
  const before = toSnbt(root)
  const after = change(root)
  if (toSnbt(after) === before) throw new Refusal('commands.data.merge.failed')
  holder.write(after)
  report(source, `commands.data.${holder.kind}.modified`, holder.name)
  return 1
}

function append(slot: Slot, values: readonly Tag[]): void {
  const list: Tag = slot.tag ?? { type: 'list', value: [] }
  if (list.type !== 'list') throw new Refusal('commands.data.modify.expected_list', toSnbt(list))
  for (const value of values) if ((list.value[0] ?? value).type === value.type) list.value.push(value)
  if (!slot.tag) slot.put(list)
}

function modify(source: Source, holder: DataHolder, path: NbtPath, how: 'set' | 'append', values: Tag[]): number {
  return edit(source, holder, (root) => {
    for (const slot of path.slots(root, true)) {
      const copies = structuredClone(values)
      if (how === 'append') append(slot, copies)
      else for (const last of copies.slice(-1)) slot.put(last)
    }
    return root
  })
}

const value = simple('value', 'minecraft:nbt_tag', readTag)

export const data = command(
  'data',
  dataHolders('target').flatMap(([kind, target]) => {
    const modifying = ['modify', kind, target, nbtPath('targetPath'), oneOf(['set', 'append'])] as const
    return [
      form(['get', kind, target, optional(nbtPath('path')), optional(double('scale'))], get),
      form(['merge', kind, target, nbtCompound('nbt')], (source, holder, changes) =>
        edit(source, holder, (root) => ({ type: 'compound', value: merged(asFields(root), changes) })),
      ),
      form(['remove', kind, target, nbtPath('path')], (source, holder, path) =>
        edit(source, holder, (root) => {
          for (const slot of path.slots(root)) slot.remove()
          return root
        }),
      ),
      form([...modifying, 'value', value], (source, holder, path, how, tag) =>
        modify(source, holder, path, how, [tag]),
      ),
      ...dataHolders('source').map(([fromKind, from]) =>
        form(
          [...modifying, 'from', fromKind, from, optional(nbtPath('sourcePath'))],
          (source, holder, path, how, other, otherPath) => modify(source, holder, path, how, tagsAt(other, otherPath)),
        ),
      ),
    ]
  }),
)
