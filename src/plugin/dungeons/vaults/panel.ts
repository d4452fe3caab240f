// What a player reads while they play.
import { counted } from '../../../core/figures.js'
import type { Content } from '../../../dungeon/common/content.js'
import { stepsApart } from '../../../dungeon/common/grid.js'
import { RECIPES, type ItemView, type View } from '../../../dungeon/vaults/index.js'
import type { Bar, Button, ChatLine } from '../stage.js'
import { button, itemButton, REWIND_TICKS } from './buttons.js'
import { ALL_VAULTS } from './lobby-lines.js'
import { capitalised, nameOf, noun } from './names.js'
import { materialsText } from './sentences.js'

/** A sceptre reaches everyone in the vault. */
const MAX_TARGETS = 4
const DEEDS = { bribe: 'Bribe', control: 'Control', destroy: 'Smash' }

const GOALS: Readonly<Record<string, (count: number) => string>> = {
  exit: () => 'reach the exit',
  enemies: (count) => `beat ${count} ${count === 1 ? 'enemy' : 'enemies'}`,
  switch: (count) => `weigh down ${count} ${count === 1 ? 'switch' : 'switches'}`,
  treasure: (count) => `collect ${count} treasure`,
}

export function goalText({ goals, status }: View): string {
  if (goals === '') return status === 'won' ? 'Solved' : 'Explore as you like'
  const worded = goals.replace(/:(\w+)\((\d+)\)/g, (goal, name: string, count) => GOALS[name]?.(Number(count)) ?? goal)
  return capitalised(worded.toLowerCase())
}

export function barOf(view: View): Bar {
  const { health, fullHealth } = view.player
  const fill = Math.max(0, health) / fullHealth
  const colour = fill > 0.5 ? 'green' : fill > 0.25 ? 'yellow' : 'red'
  return { text: `Health ${Math.max(0, health)}/${fullHealth} | ${goalText(view)}`, fill, colour }
}

export function actionBarOf({ tick, player: { potion }, items }: View, content: Content): string {
  const effect = potion ? [`${capitalised(potion.effect)} for ${counted(potion.ticksLeft, 'turn')}`] : []
  return [`Turn ${tick}`, ...effect, packText(items, content)].join(' | ')
}

function packText(items: readonly ItemView[], content: Content): string {
  const counts = new Map<string, number>()
  for (const { type, key, usesLeft } of items) {
    const name = `${nameOf(type, content)}${key === undefined ? '' : ` ${key}`}${usesLeft ? ` (${usesLeft})` : ''}`
    counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${name} x${count}` : name)).join(', ') || 'Empty pack'
}

export function packLines({ items }: View, content: Content): ChatLine[] {
  return [
    { text: packText(items, content), tone: 'heading' },
    { text: 'Gear works by being carried. In brackets are the rounds of battle left in it.' },
    ...RECIPES.map(({ item }) => ({ text: materialsText(item), buttons: [buildButton(item, content)] })),
  ]
}

function buildButton(item: string, content: Content): Button {
  return itemButton(`Build ${noun(item, content)}`, 'build', item)
}

/** Everything that the rules would accept now, besides walking and waiting. */
export function deedButtons(view: View, content: Content): Button[] {
  const nearest = [...view.interactable].sort((a, b) => stepsApart(a, view.player) - stepsApart(b, view.player))
  return [
    ...view.usable.map((item) => itemButton(`Use ${noun(item, content)}`, 'use', item)),
    ...view.buildable.map((item) => buildButton(item, content)),
    ...nearest
      .slice(0, MAX_TARGETS)
      .map(({ id, type, action }) => button(`${DEEDS[action]} ${noun(type, content)}`, 'interact', id)),
    ...(view.canRewind ? REWIND_TICKS.map((ticks) => button(`Rewind ${ticks}`, 'rewind', ticks)) : []),
  ]
}

export function controlLines(view: View, content: Content): ChatLine[] {
  const [load, restart, leave] = [button('Load', 'saves'), button('Restart', 'restart'), button('Leave', 'leave')]
  if (view.status === 'lost') return [{ buttons: [{ ...restart, label: 'Try again' }, load, ALL_VAULTS, leave] }]
  const deeds = [button('Wait', 'wait'), button('Pack', 'pack'), ...deedButtons(view, content)]
  return [{ buttons: [...deeds, button('Save', 'slots'), load, restart, leave, button('Help', 'help')] }]
}
