import type { Translate } from '../../../messages/translate.js'
import type { PlayerEvent } from '../../rules/index.js'

/** The other players who are told of an event, by UUID, and what they are told. */
export function noticeForOthers(
  event: PlayerEvent,
  name: string,
  mateIds: readonly string[],
): { readonly uuids: readonly string[]; readonly text: (t: Translate) => string } | undefined {
  switch (event.type) {
    case 'invited':
      return { uuids: [event.fromId], text: (t) => t('depths.other.invited', { name }) }
    case 'joinedParty':
    case 'leftParty':
      return { uuids: event.otherIds, text: (t) => t(`depths.other.${event.type}`, { name }) }
    case 'died':
      return { uuids: mateIds, text: (t) => t('depths.other.died', { name, level: event.at.level }) }
    case 'guardianFell':
      return event.shortfall && { uuids: mateIds, text: (t) => t('depths.other.notPassed', { name }) }
    default:
      return undefined
  }
}
