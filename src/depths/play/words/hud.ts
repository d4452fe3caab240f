// What is always on a player's screen, and what is offered in chat as they come to it.
import { isSameTile, type Tile } from '../../../grid/grid.js'
import type { Translate } from '../../../messages/translate.js'
import type { Bar, Button, ChatLine } from '../../../ports/dungeon-stage.js'
import type { DepthsContent, PlayerView } from '../../rules/index.js'
import { altarButton, button, idKey, verbButton } from '../buttons.js'
import { bearing, containerName, creatureName, guardianWords, secondsTo, upOrDown, withHealth } from './names.js'

const COMPASS = { up: 'north', right: 'east', down: 'south', left: 'west' } as const

/** A guardian's health is beside theirs, since an arch can hide a name that high. */
export function healthBar(t: Translate, content: DepthsContent, view: PlayerView): Bar {
  const { health, maxHealth, dead, statuses } = view
  const fill = health / maxHealth
  const isPoisoned = statuses.some(({ status }) => status === 'poisoned')
  const colour = isPoisoned ? 'purple' : fill > 0.5 ? 'green' : fill > 0.25 ? 'yellow' : 'red'
  const guardians = view.monsters
    .filter(({ isGuardian, inSight, quarryId }) => isGuardian && (inSight || quarryId === view.id))
    .map((guardian) => withHealth(creatureName(t, content, guardian.creature), guardian))
  const parts = dead ? [t('depths.hud.dead')] : [t('depths.hud.health', { health, maxHealth }), ...guardians]
  return { text: parts.join(' | '), fill, colour }
}

export function statusLine(t: Translate, view: PlayerView, ladderDown: Tile | undefined, nowMs: number): string {
  const { level, statuses, channelEndMs, hub, inHub, corpse } = view
  const parts = [t('depths.level', { level }), ...statuses.map(({ status }) => t(`depths.hud.${status}`))]
  if (channelEndMs !== undefined) parts.push(t('depths.hud.egg', { seconds: secondsTo(channelEndMs, nowMs) }))
  const direction = !inHub && hub.step && t(`depths.compass.${COMPASS[hub.step]}`)
  parts.push(direction ? t('depths.hud.toHub', { count: Math.round(hub.distance), direction }) : t('depths.hud.inHub'))
  if (view.dead) parts.push(t('depths.hud.revive'))
  else if (corpse?.level === level) parts.push(t('depths.hud.corpse', { bearing: bearing(t, view, corpse) }))
  else if (view.guardian) parts.push(t('depths.hud.guardian', { bearing: bearing(t, view, view.guardian.hall) }))
  else if (ladderDown) parts.push(t('depths.hud.wayDown', { bearing: bearing(t, view, ladderDown) }))
  return parts.join(' | ')
}

/** For someone who has just walked in. It saves finding the altar, and clicking it. */
export function hubLine(t: Translate): ChatLine {
  return { text: t('depths.prompt.hub'), buttons: [altarButton(t), verbButton(t, 'home')] }
}

/** Each prompt has a key that stays the same while it is on offer, so that it is sent only once. */
export function promptsIn(
  t: Translate,
  content: DepthsContent,
  view: PlayerView,
  safeJumpLevels: number,
): Map<string, ChatLine> {
  const prompts = new Map<string, ChatLine>()
  const offer = (key: string, text: string, choice: Button): unknown => prompts.set(key, { text, buttons: [choice] })
  const isHere = (tile: Tile): boolean => isSameTile(tile, view)
  const isHeld = ({ toLevel }: { readonly toLevel: number }): boolean =>
    view.guardian !== undefined && toLevel > view.level
  const canTake = (end: Tile & { readonly toLevel: number }): boolean => isHere(end) && !isHeld(end)
  if (view.guardian && [...view.ladders, ...view.chutes].some((end) => isHere(end) && isHeld(end)))
    prompts.set('guarded', { text: t('depths.prompt.guarded', guardianWords(t, content, view, view.guardian)) })
  for (const { toLevel: level } of view.ladders.filter(canTake)) {
    const text = t(`depths.prompt.ladder.${upOrDown(view.level, level)}`, { level })
    offer(`ladder ${level}`, text, verbButton(t, 'climb'))
  }
  for (const { toLevel: level } of view.chutes.filter(canTake)) {
    const text = t(level - view.level > safeJumpLevels ? 'depths.prompt.longChute' : 'depths.prompt.chute', { level })
    offer(`chute ${level}`, text, verbButton(t, 'jump'))
  }
  for (const { x, y, isEmptied } of view.vaultDoors.filter(({ inReach }) => inReach)) {
    const text = t(isEmptied ? 'depths.prompt.emptiedVaultDoor' : 'depths.prompt.vaultDoor')
    offer(`vault door ${x},${y}`, text, verbButton(t, 'vault'))
  }
  for (const each of view.containers.filter((container) => isHere(container) && container.items?.length !== 0)) {
    const text = t('depths.prompt.container', { container: containerName(t, each) })
    const label = t(each.lock ? 'depths.button.pick' : 'depths.button.open')
    offer(`container ${each.id}`, text, button(label, 'open', idKey(each)))
  }
  for (const lock of view.doors.flatMap((door) => (door.lock?.inReach ? door.lock : []))) {
    const text = t('depths.prompt.lockedDoor', { difficulty: lock.difficulty, skill: view.skills.lockpicking })
    offer(`lock ${lock.id}`, text, verbButton(t, 'pick', idKey(lock)))
  }
  return prompts
}
