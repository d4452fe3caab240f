import { stepsApart } from '../../grid/grid.js'
import type { Translate } from '../../messages/translate.js'
import type { ChatLine } from '../../ports/dungeon-stage.js'
import { isHunter, type View } from '../rules/index.js'

const NEAR_STEPS = 2
const BASICS = ['tiles', 'bars', 'waiting', 'buttons'] as const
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

export function basicsLines(t: Translate): ChatLine[] {
  return BASICS.map((topic) => ({ text: t(`vaults.basics.${topic}`) }))
}

/** Which tips one player has been given since they joined. */
export class Tips {
  private readonly told = new Set<string>()

  /** One line a turn: the basics at first, and then each tip as they come near what it is about. */
  next(t: Translate, { entities, player }: View): ChatLine[] {
    const basic = BASICS.find((each) => !this.told.has(each))
    if (basic) {
      this.told.add(basic)
      return [{ text: t(`vaults.basics.${basic}`) }]
    }
    const topic = entities
      .filter((entity) => stepsApart(entity, player) <= NEAR_STEPS)
      .flatMap((entity) => TOPICS.filter((each) => each === (isHunter(entity) ? 'hunter' : entity.type)))
      .find((each) => !this.told.has(each))
    if (!topic) return []
    this.told.add(topic)
    return [{ text: t(`vaults.tip.${topic}`) }]
  }
}
