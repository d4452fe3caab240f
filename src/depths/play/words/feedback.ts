// What a player hears, sees and reads when something happens to them.
import type { Point } from '../../../core/space.js'
import { regionAt, type DepthsContent, type PlayerEvent, type MazeSpot, type Stack } from '../../rules/index.js'
import type { Cue } from '../../../haunting/rules/fake-outs.js'
import type { Translate } from '../../../messages/translate.js'
import type { Button, ChatLine } from '../../../ports/dungeon-stage.js'
import { button, thingKey, verbButton } from '../buttons.js'
import { pointAt } from '../layout.js'
import { CUES, PUFFS } from '../showing/cues.js'
import { blessingButtons, wareButton } from './altar.js'
import { dangerFeedback } from './dangers.js'
import type { Feedback } from './feedback-parts.js'
import { bearing, causeName, creatureName, rewardName, stacksName, thingName } from './names.js'
import { buyButtons, dropSpareButton, invitation } from './panels.js'

export interface FeedbackContext {
  readonly content: DepthsContent
  /** Where the player is now. */
  readonly spot: MazeSpot
  readonly pack: readonly Stack[]
  readonly banked: number
  readonly nameOf: (uuid: string) => string
}

const told = (cue: Cue, text: string, ...buttons: Button[]): Feedback => ({ cues: [cue], lines: [{ text, buttons }] })
const warned = (text: string): ChatLine[] => [{ tone: 'warning', text }]
const over = (spot: MazeSpot): Point => pointAt(spot, [0, 1, 0])
export const levelTitle = (t: Translate, { level }: MazeSpot): readonly [string, string] => [
  t('depths.level', { level }),
  t(`depths.style.${regionAt(level).id}`),
]

export function feedbackFor(
  t: Translate,
  event: PlayerEvent,
  { content, spot, pack, banked, nameOf }: FeedbackContext,
): Feedback {
  const toldWithPack = (cue: Cue, text: string): Feedback => told(cue, text, verbButton(t, 'pack'))
  switch (event.type) {
    case 'entered':
      return { cues: [CUES.arrival] }
    case 'transported':
      if (event.by === 'egg' || event.by === 'death') return {}
      return {
        cues: [event.by === 'ladder' ? CUES.ladder : event.by === 'shortcut' ? CUES.sanctuary : CUES.fall],
        title: levelTitle(t, event.to),
        lines: event.by === 'fall' ? warned(t('depths.event.fell')) : [],
      }
    case 'newDepth':
      return told(CUES.chime, t('depths.event.newDepth', event))
    case 'struck':
      return event.regrew ? { cues: [CUES.regrowth], flash: t('depths.hud.regrew') } : { cues: [CUES.blow] }
    case 'monsterKilled':
      return { cues: [CUES.kill], puff: [PUFFS.kill, over(event.at)] }
    case 'noticed': {
      const creature = creatureName(t, content, event.creature)
      return { cues: [CUES.noticed], flash: t('depths.hud.noticed', { creature }) }
    }
    case 'threatened':
    case 'dodged':
    case 'shotAt':
    case 'ambushed':
    case 'called':
    case 'enraged':
    case 'guardianBeaten':
    case 'guardianFell':
    case 'steppedOnHazard':
      return dangerFeedback(t, content, event)
    case 'hurt':
      return { cues: [event.damage > 0 ? CUES.hurt : CUES.shrugged] }
    case 'statusBegan':
      return { cues: [CUES.afflicted] }
    case 'saved':
      return {
        ...told(CUES.sanctuary, t(`depths.event.saved.${event.by}`, { cause: causeName(t, content, event.cause) })),
        title: [t('depths.title.saved'), t(`depths.subtitle.saved.${event.by}`)],
        puff: [PUFFS.sanctuary, over(spot)],
      }
    case 'died': {
      const death = {
        cause: causeName(t, content, event.cause),
        bearing: bearing(t, spot, event.at),
        level: event.at.level,
      }
      const where = spot.level === event.at.level ? 'died' : 'diedBelow'
      return {
        cues: [CUES.death, CUES.knell],
        title: [t('depths.title.died'), t('depths.subtitle.died', death)],
        lines: warned(
          t(event.corpseId === undefined ? `depths.event.${where}` : `depths.event.${where}WithPack`, death),
        ),
        panel: 'altar',
      }
    }
    case 'revived': {
      const key = event.restored.length > 0 ? 'depths.event.revivedWithPack' : 'depths.event.revived'
      return toldWithPack(CUES.sanctuary, t(key))
    }
    case 'channelBegan':
      return told(CUES.channel, t('depths.event.channelBegan'))
    case 'channelBroken':
      return told(CUES.broken, t('depths.event.channelBroken'))
    case 'eggUsed':
      return { ...told(CUES.sanctuary, t('depths.event.eggUsed')), puff: [PUFFS.sanctuary, over(spot)] }
    case 'opened':
      return { cues: [CUES.lid] }
    case 'took':
      return gained(t, content, event.items)
    case 'spoils': {
      const things = stacksName(t, content, event.leftBehind)
      const feedback = gained(t, content, event.items)
      if (event.leftBehind.length === 0) return feedback
      return { ...feedback, lines: [...(feedback.lines ?? []), ...warned(t('depths.event.cannotCarry', { things }))] }
    }
    case 'used': {
      const key = thingKey(event.thing)
      const again = pack.some((stack) => thingKey(stack) === key) ? [verbButton(t, 'use', key)] : []
      return told(CUES.drink, t('depths.event.used', { thing: thingName(t, content, event.thing) }), ...again)
    }
    case 'equipped':
    case 'unequipped':
      return toldWithPack(CUES.gear, t(`depths.event.${event.type}`, { thing: thingName(t, content, event.thing) }))
    case 'dropped':
      return toldWithPack(CUES.loot, t('depths.event.dropped', { things: stacksName(t, content, [event.stack]) }))
    case 'droppedSpareGear':
      return toldWithPack(CUES.loot, t('depths.event.dropped', { things: stacksName(t, content, event.items) }))
    case 'skillRose':
      return { lines: [{ text: t(`depths.event.skillRose.${event.skill}`, { skill: event.to }) }] }
    case 'detected': {
      const found = { hazard: t(`depths.hazard.${event.what}`), bearing: bearing(t, spot, event.at) }
      return told(CUES.found, t(event.inChest ? 'depths.event.detectedInChest' : 'depths.event.detected', found))
    }
    case 'trapSprung': {
      const isBomb = event.kind === 'explosion'
      return {
        cues: [isBomb ? CUES.explosion : CUES.trap],
        puff: [isBomb ? PUFFS.explosion : PUFFS.sprung, over(event.at)],
        lines: warned(t('depths.event.trapSprung', { hazard: t(`depths.hazard.${event.kind}`) })),
      }
    }
    case 'invited':
      return { cues: [CUES.chime], lines: [invitation(t, event.fromId, nameOf(event.fromId))] }
    case 'joinedParty':
      return told(CUES.chime, t('depths.event.joinedParty', { names: t.list(event.otherIds.map(nameOf)) }))
    case 'leftParty':
      return { lines: [{ text: t('depths.event.leftParty') }] }
    case 'banked':
      return told(CUES.coins, t('depths.event.banked', event))
    case 'bought': {
      const reward = rewardName(t, { ...event.reward, count: event.reward.count * event.times })
      return told(CUES.coins, t('depths.event.bought', { reward }), ...buyButtons(t, event.reward, banked))
    }
    case 'wareBought': {
      const text = t('depths.event.wareBought', { thing: thingName(t, content, event.thing), banked })
      const isGear = content.items[event.thing.item]?.depths?.slot !== undefined
      const next = isGear ? verbButton(t, 'equip', thingKey(event.thing)) : wareButton(t, { content }, event)
      return told(CUES.coins, text, next, verbButton(t, 'pack'))
    }
    case 'blessed': {
      const { blessing, rank, nextPrice } = event
      const text = t('depths.event.blessed', { blessing: t(`depths.blessing.${blessing}`), rank, banked })
      return told(CUES.sanctuary, text, ...blessingButtons(t, blessing, nextPrice))
    }
    case 'vaultDoorOpened':
      return { cues: [CUES.unlocked] }
    case 'prizeCollected':
      return toldWithPack(CUES.loot, t('depths.event.prizeCollected', { things: stacksName(t, content, event.items) }))
    // The vault announces the prize, and the rest need no feedback.
    case 'prizeWon':
    case 'claimed':
    case 'left':
    case 'moved':
    case 'turned':
    case 'statusEnded':
      return {}
  }
}

function gained(t: Translate, content: DepthsContent, stacks: readonly Stack[]): Feedback {
  if (stacks.length === 0) return {}
  const gear = stacks.filter(({ item }) => content.items[item]?.depths?.slot).slice(0, 2)
  const offers = gear.map((stack) =>
    button(t('depths.button.equipThing', { thing: thingName(t, content, stack) }), 'equip', thingKey(stack)),
  )
  const text = t('depths.event.took', { things: stacksName(t, content, stacks) })
  return told(CUES.loot, text, ...offers, verbButton(t, 'pack'))
}

/** What stays in a container for want of room, to be taken one thing at a time. */
export function leftovers(
  t: Translate,
  content: DepthsContent,
  stacks: readonly Stack[],
  canDrop: boolean,
): ChatLine[] {
  const buttons = stacks.map((stack) => button(stacksName(t, content, [stack]), 'take', thingKey(stack)))
  const cure = canDrop ? [{ text: t('depths.event.makeRoom'), buttons: [dropSpareButton(t)] }] : []
  return stacks.length > 0 ? [{ text: t('depths.event.noRoom'), buttons }, ...cure] : []
}
