// What comes of a click on a body or a button, by someone inside.
import type { Touch } from '../stage.js'
import { ONLY_ON, type Verb } from './buttons.js'
import { deedAt, deedOf } from './controls.js'
import type { Herald } from './herald.js'
import type { Target } from './showing/sights.js'
import type { Visit } from './visit.js'

export function answerTouch(herald: Herald, visit: Visit, { kind, id }: Target, hand: Touch['hand']): void {
  const view = visit.view()
  if (!view) return
  // The game aims at any hitbox that a player's head is in, such as a ladder's, wherever they look.
  const foe = hand === 'hit' && kind !== 'monster' && !view.inHub && view.monsters.find(({ inReach }) => inReach)
  if (foe) visit.attempt(deedAt({ kind: 'monster', id: foe.id }, view))
  else if (kind === 'temple' && !view.inHub) visit.screen.warn('Step into the hub first.')
  else if (kind === 'temple') herald.showPanel(visit, 'temple')
  // The other button raises a shield, and a stray blow must not send anyone down a chute.
  else if (kind === 'monster' ? hand === 'hit' : hand === 'use' || !view.inCombat)
    visit.attempt(deedAt({ kind, id }, view))
}

export function answerButton(herald: Herald, visit: Visit, verb: Verb, argument: number): void {
  switch (verb) {
    case 'menu':
    case 'pack':
    case 'party':
    case 'temple':
    case 'help':
      herald.showPanel(visit, verb, argument)
      break
    case 'guide': {
      const isGuided = (visit.screen.isGuided = argument === ONLY_ON || !visit.screen.isGuided)
      visit.hear({ lines: [{ text: isGuided ? 'A light will lead you to the hub.' : 'The light goes out.' }] })
      break
    }
    default: {
      const scene = herald.sceneOf(visit)
      if (scene) visit.attempt(deedOf(verb, argument, scene))
    }
  }
}
