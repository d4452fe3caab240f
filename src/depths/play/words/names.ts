// The names of things and places, which go into whole sentences as arguments.
import type { Tile } from '../../../grid/grid.js'
import { contentText } from '../../../messages/content-text.js'
import type { Translate } from '../../../messages/translate.js'
import { tilesApart } from '../../rules/index.js'
import type { Cause, ContainerView, DepthsContent, Guardian, MonsterView, Stack, Thing } from '../../rules/index.js'

/** Clockwise from the x axis. */
const COMPASS_POINTS = ['east', 'southEast', 'south', 'southWest', 'west', 'northWest', 'north', 'northEast'] as const

/** The distance and direction in a straight line, such as "3 tiles north". */
export function bearing(t: Translate, from: Tile, to: Tile): string {
  const count = Math.round(tilesApart(from, to))
  const point = COMPASS_POINTS.at(Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4)))
  if (count === 0 || !point) return t('depths.bearing.here')
  return t('depths.bearing.away', { count, direction: t(`depths.compass.${point}`) })
}

export function upOrDown(level: number, toLevel: number): 'up' | 'down' {
  return toLevel < level ? 'up' : 'down'
}

export function secondsTo(untilMs: number, nowMs: number): number {
  return Math.max(1, Math.ceil((untilMs - nowMs) / 1000))
}

/** A creature that an admin has since taken out of the content goes by its id. */
export function creatureName(t: Translate, { creatures }: DepthsContent, id: string): string {
  return contentText(t, `creature.${id}`, creatures[id]?.name ?? id)
}

/** A guardian's name, and the way to its hall. */
export function guardianWords(
  t: Translate,
  content: DepthsContent,
  from: Tile,
  { creature, hall }: Guardian,
): { creature: string; bearing: string } {
  return { creature: creatureName(t, content, creature), bearing: bearing(t, from, hall) }
}

export function thingName(t: Translate, { items }: DepthsContent, { item, grade }: Thing): string {
  return `${contentText(t, `item.${item}`, items[item]?.name ?? item)}${grade > 0 ? ` +${grade}` : ''}`
}

export function stacksName(t: Translate, content: DepthsContent, stacks: readonly Stack[]): string {
  return t.list(stacks.map((stack) => `${thingName(t, content, stack)}${stack.count > 1 ? ` x${stack.count}` : ''}`))
}

export function rewardName(t: Translate, { item, count }: { readonly item: string; readonly count: number }): string {
  return t('depths.reward.name', { count, item: contentText(t, `reward.${item}`, item.replaceAll('_', ' ')) })
}

export function containerName(t: Translate, { kind, lock, items, owner }: ContainerView): string {
  if (kind === 'pile') return t('depths.sign.pile')
  if (kind !== 'chest') return owner ? t(`depths.sign.${kind}`, owner) : t(`depths.sign.stranger.${kind}`)
  if (lock) return t('depths.sign.lockedChest')
  return t(items?.length === 0 ? 'depths.sign.emptyChest' : 'depths.sign.chest')
}

export function causeName(t: Translate, content: DepthsContent, cause: Cause): string {
  if (cause.kind !== 'monster') return t(`depths.cause.${cause.kind}`)
  return t('depths.cause.monster', { creature: creatureName(t, content, cause.creature) })
}

export function withHealth(name: string, { health, maxHealth }: Pick<MonsterView, 'health' | 'maxHealth'>): string {
  return `${name} ${health}/${maxHealth}`
}
