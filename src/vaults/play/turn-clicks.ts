// The clicks that play a step of the game. Each plays it once, however often the server reports it.
import { ITEM_TYPES, REWIND_TICKS, type VaultStep } from '../rules/index.js'
import type { Action, ChatLine, Touch } from '../../ports/dungeon-stage.js'
import { FEET } from './bodies.js'
import { isLongWait, LONG_WAIT_TURNS, verbOf } from './buttons.js'
import { warning } from './menu-lines.js'
import { controlLines } from './panel.js'
import type { VaultVisit } from './visit.js'
import { waitUpTo } from './waiting.js'

/** Unlike a button, a click in the world sends no command, so it never counts towards a kick for spam. */
export function answerTouch(visit: VaultVisit, bodyName: string, hand: Touch['hand']): void {
  const click = visit.clicks.readTouch(`${bodyName} ${hand}`, visit.nowMs)
  if (click.seq !== undefined) return
  click.seq = visit.view.tick
  if (bodyName !== FEET) visit.touch(parseInt(bodyName))
  else if (hand === 'use') visit.act({ kind: 'wait' })
  else visit.say([])
}

export function playButton(visit: VaultVisit, sent: Action): ChatLine[] {
  const { t } = visit
  const click = visit.clicks.readButton(sent, visit.nowMs)
  if (!click) return [warning(t('vaults.warning.outOfDate'))]
  if (click.seq !== undefined) return [{ text: t('vaults.warning.repeated') }]
  const step = stepFor(click.action)
  if (!step) return [warning(t('vaults.warning.unknownButton'))]

  const before = visit.view
  // The click is marked as used before the step, because the step may send new buttons that depend on that.
  click.seq = before.tick
  const lines: ChatLine[] = []
  if (isLongWait(click.action)) lines.push(...waitUpTo(visit, LONG_WAIT_TURNS))
  else visit.act(step)
  const isRefused = visit.view === before
  if (isRefused) click.seq = undefined
  else if (lines.length === 0 && lacksButtonFor(visit, click.action)) visit.say([])
  return lines
}

/** Whether they could do the same again, and have not yet been sent a button for it. */
function lacksButtonFor({ t, view, content, clicks }: VaultVisit, action: Action): boolean {
  const isSame = ({ code, argument }: Action): boolean => code === action.code && argument === action.argument
  const isOffered = controlLines(t, view, content).some(({ buttons = [] }) => buttons.some(isSame))
  return isOffered && clicks.needsNewButton(action)
}

function stepFor(action: Action): VaultStep | undefined {
  const { argument } = action
  const verb = verbOf(action)
  if (verb === 'wait') return { kind: 'wait' }
  if (verb === 'interact') return { kind: 'interact', id: argument }
  if (verb === 'rewind') return REWIND_TICKS.includes(argument) ? { kind: 'rewind', ticks: argument } : undefined
  const item = ITEM_TYPES[argument]
  return item && (verb === 'use' || verb === 'build') ? { kind: verb, item } : undefined
}
