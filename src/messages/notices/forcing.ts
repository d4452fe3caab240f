// Choosing one behaviour to force, and hearing how that went.
import type { ListedBehaviour } from '../../ports/notices.js'
import type { ForceOutcome } from '../../ports/player-status.js'
import type { Translate } from '../translate.js'
import { button, heading, plain, warning, type NoticeLine, type NoticeOf } from './lines.js'
import { needsText } from './needs.js'

/** More names than this in one line would fill the chat. */
const MAX_NAMES = 8

export function behaviourListLines(t: Translate, notice: NoticeOf<'behaviours'>): NoticeLine[] {
  const { player, behaviours, page, pages } = notice
  const whom = player && { uuid: player.uuid }
  const paging = { page: page + 1, pages }
  return [
    heading(
      player ? t('admin.scare.heading', { player: player.name, ...paging }) : t('admin.scareAll.heading', paging),
    ),
    ...behaviours.map(({ id, real, index }) =>
      button(id, { type: 'scare', index, ...whom }, t(real ? 'admin.scare.real' : 'admin.scare.fakeOut')),
    ),
    ...(pages > 1 ? [button(t('admin.players.next'), { type: 'behaviours', page: (page + 1) % pages, ...whom })] : []),
  ]
}

/** One line for each outcome, with the players whom it befell. */
export function scaredLines(t: Translate, { behaviour, outcomes }: NoticeOf<'scared'>): NoticeLine[] {
  if (outcomes.length === 0) return [warning(t('admin.scare.nobody'))]
  const { id } = behaviour
  return [...new Set(outcomes.map(({ outcome }) => outcome))].map((outcome) => {
    const names = outcomes.filter((each) => each.outcome === outcome).map(({ player }) => player.name)
    const first = t.list(names.slice(0, MAX_NAMES))
    const more = names.length - MAX_NAMES
    const players = more > 0 ? t('admin.scare.andMore', { players: first, more }) : first
    if (outcome === 'begun') return plain(t('admin.scare.begun', { id, players }))
    return warning(t('admin.scare.notBegun', { id, players, reason: reasonFor(t, outcome, behaviour) }))
  })
}

function reasonFor(t: Translate, outcome: Exclude<ForceOutcome, 'begun'>, { needs }: ListedBehaviour): string {
  switch (outcome) {
    case 'misfit':
      return needs === undefined ? t('admin.scare.misfit') : needsText(t, needs)
    case 'too-harsh':
    case 'called-off':
      return t(`admin.scare.${outcome}`)
    case 'cap-reached':
    case 'terrain-unknown':
    case 'journal-failed':
    case 'summon-refused':
      return t(`status.hindrance.${outcome}`)
    default:
      return t(`status.reason.${outcome}`)
  }
}
