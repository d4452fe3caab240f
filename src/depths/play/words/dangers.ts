// What a player hears, sees and reads of the monsters' tricks, the guardians and the regions' hazards.
import type { Translate } from '../../../messages/translate.js'
import type { ChatLine } from '../../../ports/dungeon-stage.js'
import type { DepthsContent, PlayerEvent, Shortfall } from '../../rules/index.js'
import { EDGE, pointAt, pointTowards } from '../layout.js'
import { CUES, PUFFS } from '../showing/cues.js'
import type { Feedback } from './feedback-parts.js'
import { creatureName } from './names.js'

type DangerEvent = Extract<
  PlayerEvent,
  {
    type:
      | 'threatened'
      | 'dodged'
      | 'shotAt'
      | 'ambushed'
      | 'called'
      | 'enraged'
      | 'guardianBeaten'
      | 'guardianFell'
      | 'steppedOnHazard'
  }
>

export function dangerFeedback(t: Translate, content: DepthsContent, event: DangerEvent): Feedback {
  const creature = 'creature' in event ? creatureName(t, content, event.creature) : ''
  switch (event.type) {
    case 'threatened':
      return {
        cues: [event.attack === 'shot' ? CUES.aim : CUES.threat],
        flash: t(`depths.hud.threatened.${event.attack}`, { creature }),
        tip: t('depths.help.dodging'),
        isChatter: true,
      }
    case 'dodged':
      return { cues: [CUES.miss], flash: t('depths.hud.dodged'), isChatter: true }
    case 'shotAt': {
      const { from, to } = event
      return {
        cues: [CUES.shot],
        isChatter: true,
        puff: [PUFFS.shot, pointTowards(to, from, EDGE, 1.4)],
      }
    }
    case 'ambushed':
      // In chat, since the warning of its first blow takes the action bar at once.
      return { cues: [CUES.roar], lines: [{ tone: 'warning', text: t('depths.hud.ambushed', { creature }) }] }
    case 'called':
      return { cues: [CUES.call], flash: t('depths.hud.called', { creature }) }
    case 'enraged':
      return { cues: [CUES.roar], lines: [{ tone: 'warning', text: t('depths.event.enraged', { creature }) }] }
    case 'guardianBeaten': {
      const { shortcutTo: level } = event
      return {
        cues: [CUES.victory],
        title: [t('depths.title.guardianBeaten'), t('depths.subtitle.guardianBeaten', { creature })],
        lines: [
          { tone: 'heading', text: t('depths.event.guardianBeaten', { creature }) },
          ...(level === undefined ? [] : [{ text: t('depths.event.shortcutOpened', { level }) }]),
        ],
      }
    }
    case 'guardianFell': {
      const { shortfall, at } = event
      const lines: ChatLine[] = [{ text: t('depths.event.guardianFell', { creature }) }]
      if (shortfall) lines.push({ tone: 'warning', text: shortfallText(t, shortfall) })
      return { cues: [CUES.kill], puff: [PUFFS.kill, pointAt(at, [0, 1, 0])], lines }
    }
    case 'steppedOnHazard':
      return { cues: event.hazard === 'looseBones' ? [CUES.rattle] : [], tip: t(`depths.event.hazard.${event.hazard}`) }
  }
}

function shortfallText(t: Translate, shortfall: Shortfall): string {
  if (shortfall.kind !== 'blows') return t(`depths.event.shortfall.${shortfall.kind}`)
  return t('depths.event.shortfall.blows', { blows: shortfall.blows, needed: shortfall.needed })
}
