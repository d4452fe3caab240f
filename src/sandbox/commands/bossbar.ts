import { integer, resourceLocation } from '../arguments/basic.js'
import { playersIfAny } from '../arguments/entities.js'
import { component } from '../arguments/text.js'
import { command, form, oneOf, optional, refined } from '../dispatch/grammar.js'
import { reply, report, type Source } from '../dispatch/source.js'
import { BAR_COLORS, BossBar } from '../game/boss-bar.js'
import { Refusal } from '../syntax/refusal.js'
import { bracketed, joined, type TextArgument } from '../text/text.js'

const known = refined(resourceLocation('id'), (id, { game }) => {
  const bar = game.bossBars.get(id)
  if (!bar) throw new Refusal('commands.bossbar.unknown', id)
  return { id, bar }
})

function set<Key extends 'name' | 'color' | 'value' | 'max'>(
  source: Source,
  bar: BossBar,
  key: Key,
  value: BossBar[Key],
  ...shown: TextArgument[]
): number {
  if (JSON.stringify(bar[key]) === JSON.stringify(value)) throw new Refusal(`commands.bossbar.set.${key}.unchanged`)
  bar[key] = value
  bar.send(key === 'name' ? 'name' : key === 'color' ? 'color' : 'progress')
  report(source, `commands.bossbar.set.${key}.success`, bracketed(bar.name), ...shown)
  return typeof value === 'number' ? value : 0
}

export const bossbar = command('bossbar', [
  form(['add', resourceLocation('id'), component('name')], (source, id, name) => {
    const { bossBars } = source.game
    if (bossBars.has(id)) throw new Refusal('commands.bossbar.create.failed', id)
    bossBars.set(id, new BossBar(name()))
    report(source, 'commands.bossbar.create.success', bracketed(name()))
    return bossBars.size
  }),
  form(['remove', known], (source, { id, bar }) => {
    bar.showTo([])
    source.game.bossBars.delete(id)
    report(source, 'commands.bossbar.remove.success', bracketed(bar.name))
    return source.game.bossBars.size
  }),
  form(['list'], (source) => {
    const names = [...source.game.bossBars.values()].map(({ name }) => bracketed(name))
    reply(source, `commands.bossbar.list.bars.${names.length > 0 ? 'some' : 'none'}`, names.length, joined(names))
    return names.length
  }),
  form(['set', known, 'name', component('name')], (source, { bar }, name) => set(source, bar, 'name', name())),
  form(['set', known, 'color', oneOf(BAR_COLORS)], (source, { bar }, color) => set(source, bar, 'color', color)),
  form(['set', known, 'value', integer('value', 0)], (source, { bar }, to) => set(source, bar, 'value', to, to)),
  form(['set', known, 'max', integer('max', 1)], (source, { bar }, to) => set(source, bar, 'max', to, to)),
  form(['set', known, 'players', optional(playersIfAny())], (source, { bar }, players = []) => {
    if (players.length === bar.players.length && players.every((player) => bar.players.includes(player))) {
      throw new Refusal('commands.bossbar.set.players.unchanged')
    }
    bar.showTo(players)
    const names = joined(players.map((player) => source.game.displayName(player)))
    const key = `commands.bossbar.set.players.success.${players.length > 0 ? 'some' : 'none'}`
    report(source, key, bracketed(bar.name), players.length, names)
    return players.length
  }),
])
