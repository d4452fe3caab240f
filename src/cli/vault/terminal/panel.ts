// What stands beside the map: health, goals, what is carried, and the legend.
import { counted } from '../../../core/figures.js'
import type { Content } from '../../../dungeon/common/content.js'
import type { ItemView, View } from '../../../dungeon/vaults/index.js'
import { capitalised, nameOf } from '../../../plugin/dungeons/vaults/names.js'
import type { Glyph } from './glyphs.js'
import { fitted, flowed, lengthOf, lineOf, wrapped, type Line } from './lines.js'

const BAR_COLUMNS = 10
const LEGEND_COLUMNS = 18
const MAX_PART_LINES = 3
const GOAL_WORDS: Readonly<Record<string, (count: number) => string>> = {
  exit: () => 'reach the exit',
  enemies: (count) => `beat ${count} ${count === 1 ? 'enemy' : 'enemies'}`,
  switch: (count) => `cover ${count} ${count === 1 ? 'switch' : 'switches'}`,
  treasure: (count) => `take ${count} treasure`,
}

export function panel(view: View, legend: readonly Glyph[], content: Content, width: number, height: number): Line[] {
  const { potion } = view.player
  const facts = [
    healthLine(view),
    ...(potion ? [lineOf(`${capitalised(potion.effect)}: ${counted(potion.ticksLeft, 'more turn')}`, 'green')] : []),
    ...wrapped(`Goal: ${goalsText(view)}`, width, 'cyan', MAX_PART_LINES),
    ...wrapped(`Carrying: ${carriedText(view, content)}`, width, undefined, MAX_PART_LINES),
    [],
  ]
  const key = legendLines(legend, width)
  const room = Math.max(1, height - facts.length)
  return [...facts, ...(key.length > room ? [...key.slice(0, room - 1), lineOf('Press ? for more.', 'grey')] : key)]
}

export function legendLines(legend: readonly Glyph[], width: number): Line[] {
  const entries = legend.map((glyph) => [glyph, { text: ` ${glyph.label}` }])
  // A long entry takes two columns, so that the rest still line up.
  const spanOf = (entry: Line): number => Math.ceil((lengthOf(entry) + 2) / LEGEND_COLUMNS) * LEGEND_COLUMNS - 2
  return flowed(
    entries.map((entry) => fitted(entry, spanOf(entry))),
    width,
  )
}

function healthLine({ player: { health, fullHealth } }: View): Line {
  const filled = Math.ceil((BAR_COLUMNS * health) / fullHealth)
  const ink = health > fullHealth / 2 ? 'green' : health > fullHealth / 4 ? 'yellow' : 'red'
  return [
    { text: 'Health [' },
    { text: '='.repeat(filled).padEnd(BAR_COLUMNS), ink },
    { text: `] ${health}/${fullHealth}` },
  ]
}

export function goalsText({ goals, status }: View): string {
  if (goals === '') return status === 'won' ? 'met' : 'none, so play freely'
  return goals
    .replace(/:(\w+)\((\d+)\)/g, (whole, name: string, count: string) => GOAL_WORDS[name]?.(Number(count)) ?? whole)
    .toLowerCase()
}

export function carriedText({ items }: View, content: Content): string {
  const counts = new Map<string, number>()
  for (const name of items.map((item) => itemText(item, content))) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts].map(([name, count]) => (count > 1 ? `${name} x${count}` : name)).join(', ') || 'nothing'
}

function itemText({ type, key, logic, usesLeft }: ItemView, content: Content): string {
  const note = usesLeft === undefined ? logic : counted(usesLeft, 'use')
  return [nameOf(type, content), key, note && `(${note})`].filter((part) => part !== undefined).join(' ')
}
