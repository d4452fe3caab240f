// What comes of a click on a body or a button, by someone inside.
import { directionTo } from '../../grid/grid.js'
import type { MonsterView, PlayerView } from '../rules/index.js'
import type { Touch } from '../../ports/dungeon-stage.js'
import { button, ONLY_OFF, ONLY_ON, verbOf, type Verb } from './buttons.js'
import { planForTarget, planForButton } from './controls.js'
import type { Announcer } from './announcer.js'
import type { Target } from './showing/maze-objects.js'
import type { DepthsVisit } from './visit.js'

export function answerTouch(announcer: Announcer, visit: DepthsVisit, { kind, id }: Target, hand: Touch['hand']): void {
  const view = visit.view()
  if (!view) return
  // The game aims at any hitbox that a player's head is in, such as a ladder's, wherever they look.
  const foe = hand === 'hit' && kind !== 'monster' && !view.inHub && likeliestFoe(view)
  if (foe) visit.attempt(planForTarget({ kind: 'monster', id: foe.id }, view))
  else if (kind === 'altar' && !view.inHub) visit.screen.warn(visit.t('depths.refusal.altarFromOutside'))
  else if (kind === 'altar') announcer.showPanel(visit, 'altar')
  // A right click on a monster is a raised shield, and a stray left click in a fight must not use a chute.
  else if (kind === 'monster' ? hand === 'hit' : hand === 'use' || !view.inCombat) {
    // Blows have a cooldown of their own, and are meant to be repeated.
    const click = kind === 'monster' ? {} : visit.clicks.readTouch(`${kind} ${id}`, visit.nowMs())
    visit.attempt(planForTarget({ kind, id }, view), click)
  }
}

export function answerButton(announcer: Announcer, visit: DepthsVisit, sentVerb: Verb, sentArgument: number): void {
  const { code } = button('', sentVerb)
  const click = visit.clicks.readButton({ code, argument: sentArgument }, visit.nowMs())
  const verb = click && verbOf(click.action)
  if (!verb || verb === 'numbered') {
    visit.hear({ lines: [{ tone: 'warning', text: visit.t('depths.refusal.oldButton') }] })
    announcer.showPanel(visit, 'menu')
    return
  }
  const { argument } = click.action
  switch (verb) {
    case 'menu':
    case 'pack':
    case 'party':
    case 'altar':
    case 'help':
      announcer.showPanel(visit, verb, argument)
      break
    case 'guide': {
      const { screen, player, t } = visit
      if (click.seq === undefined) screen.isGuided = argument === ONLY_ON || (argument !== ONLY_OFF && !screen.isGuided)
      click.seq = player.seq
      const lit = { text: t('depths.guide.on'), buttons: [button(t('depths.button.guideOff'), 'guide', ONLY_OFF)] }
      visit.hear({ lines: [screen.isGuided ? lit : { text: t('depths.guide.off') }] })
      break
    }
    default: {
      const context = announcer.panelContextOf(visit)
      if (context) visit.attempt(planForButton(verb, argument, context), click)
    }
  }
}

/** Of those in reach, the one that they face. */
function likeliestFoe(view: PlayerView): MonsterView | undefined {
  const foes = view.monsters.filter(({ inReach }) => inReach)
  return foes.find((foe) => directionTo(view, foe) === view.facing) ?? foes[0]
}
