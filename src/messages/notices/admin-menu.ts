import { duration } from '../duration.js'
import type { Translate } from '../translate.js'
import { button, heading, warning, type NoticeLine, type NoticeOf } from './lines.js'
import { healthLines, summaryOf } from './status.js'

export function overviewLines(t: Translate, overview: NoticeOf<'overview'>): NoticeLine[] {
  const online = t('admin.overview.online', { count: overview.online })
  const scares = t('admin.overview.scares', { count: overview.scares })
  return [
    heading(t('admin.overview.heading', { online, scares })),
    ...healthLines(t, overview.health),
    ...pauseLines(t, overview.pauseSeconds),
    button(t('admin.players'), { type: 'players', page: 0 }, t('admin.players.about')),
    button(t('admin.scareAll'), { type: 'behaviours', page: 0 }, t('admin.scare.about')),
    button(t('admin.banishAll'), { type: 'banish-all' }, t('admin.banishAll.about')),
    button(t('admin.reload'), { type: 'reload' }, t('admin.reload.about')),
  ]
}

function pauseLines(t: Translate, secondsLeft: number): NoticeLine[] {
  if (secondsLeft > 0) {
    return [
      warning(t('admin.overview.paused', { wait: duration(t, secondsLeft) })),
      button(t('admin.resume'), { type: 'pause', minutes: 0 }),
    ]
  }
  return [
    button(t('admin.pause.short'), { type: 'pause', minutes: 15 }),
    button(t('admin.pause.long'), { type: 'pause', minutes: 120 }),
    button(t('admin.pause.day'), { type: 'pause', minutes: 1440 }),
  ]
}

export function playerListLines(t: Translate, { statuses, page, pages }: NoticeOf<'players'>): NoticeLine[] {
  const entries = statuses.map((status) =>
    button(status.player.name, { type: 'status', uuid: status.player.uuid }, summaryOf(t, status)),
  )
  if (pages <= 1) return [heading(t('admin.players.heading')), ...entries]
  return [
    heading(t('admin.players.headingOfPage', { page: page + 1, pages })),
    ...entries,
    button(t('admin.players.next'), { type: 'players', page: (page + 1) % pages }),
  ]
}

export function playerActions(t: Translate, { status, isExempt, dungeons = [] }: NoticeOf<'status'>): NoticeLine[] {
  const { uuid } = status.player
  return [
    button(t('admin.force.spawn'), { type: 'force', uuid, kind: 'spawn' }),
    button(t('admin.force.fakeOut'), { type: 'force', uuid, kind: 'fakeOut' }),
    button(t('admin.scare'), { type: 'behaviours', uuid, page: 0 }, t('admin.scare.about')),
    button(t('admin.banish'), { type: 'banish', uuid }),
    button(t(isExempt ? 'admin.unexempt' : 'admin.exempt'), { type: 'exempt', uuid, isOn: !isExempt }),
    ...dungeons.map((dungeon) => button(t(`admin.send.${dungeon}`), { type: 'send', uuid, dungeon })),
    ...(dungeons.length > 0 ? [button(t('admin.fetch'), { type: 'fetch', uuid })] : []),
  ]
}
