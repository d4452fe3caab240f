import { stepsApart } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import type { ChatLine } from '../../ports/dungeon-stage.js'
import { HOME_COMMAND } from '../../ports/choices.js'
import { isHunter, type View } from '../rules/index.js'

const NEAR_STEPS = 2
/** Each is a type of entity, except that mercenaries and assassins share `hunter`. */
const TOPICS = [
  'key',
  'door',
  'boulder',
  'switch',
  'wire',
  'portal',
  'swamp_tile',
  'bomb',
  'zombie_toast_spawner',
  'spider',
  'hunter',
  'time_turner',
  'time_travelling_portal',
] as const

/** The most needed come first. */
export function basicsLines(t: Translate): ChatLine[] {
  return [
    { text: t('vaults.basics.tiles') },
    { text: t('vaults.basics.buttons') },
    { text: t('vaults.basics.waiting') },
    { text: t('travel.wayHome', { command: HOME_COMMAND }) },
    { text: t('vaults.basics.bars') },
  ]
}

/** Which tips one player has been given since they joined. */
export class Tips {
  private readonly told = new Set<string>()
  private basicsTold = 0

  /** One line a turn: how to move, then a tip on anything that they have come near, or else the next of the basics. */
  next(t: Translate, view: View): ChatLine[] {
    const line = (this.basicsTold > 0 ? this.tipNear(t, view) : undefined) ?? basicsLines(t)[this.basicsTold++]
    return line ? [line] : []
  }

  private tipNear(t: Translate, { entities, player }: View): ChatLine | undefined {
    const topic = entities
      .filter((entity) => stepsApart(entity, player) <= NEAR_STEPS)
      .flatMap((entity) => TOPICS.filter((each) => each === (isHunter(entity) ? 'hunter' : entity.type)))
      .find((each) => !this.told.has(each))
    if (!topic) return undefined
    this.told.add(topic)
    return { text: t(`vaults.tip.${topic}`) }
  }
}
