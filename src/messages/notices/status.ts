import type { ServerHealth } from '../../ports/notices.js'
import type { PlayerStatus } from '../../ports/player-status.js'
import { duration } from '../duration.js'
import type { Translate } from '../translate.js'
import { heading, plain, warning, type NoticeLine } from './lines.js'
import { progressText, storyNotes } from './story.js'

/** Such as `2.5%, cooldown 12 s, act 2`. */
export function summaryOf(t: Translate, status: PlayerStatus): string {
  const summary = oddsSummary(t, status)
  return status.story ? t('story.summary', { summary, act: status.story.act }) : summary
}

function oddsSummary(t: Translate, { chancePerCheck, blocker, blockedSeconds }: PlayerStatus): string {
  const chance = percent(t, chancePerCheck)
  if (!blocker) return t('status.summary.rolled', { chance })
  if (blockedSeconds === undefined) return t('status.summary.blocked', { chance, blocker })
  return t('status.summary.blockedFor', { chance, blocker, wait: duration(t, blockedSeconds) })
}

export function statusLines(t: Translate, status: PlayerStatus): NoticeLine[] {
  const { player, state, day, dayKind, story } = status
  const chance = percent(t, status.chancePerCheck)
  const cooldown = duration(t, status.cooldownSeconds)
  return [
    heading(t(status.gentle ? 'status.headingGentle' : 'status.heading', { player: player.name, chance })),
    plain(partsText(t, status)),
    plain(t(`status.day.${dayKind}`, { day })),
    plain(t('status.counts', { mined: state.blocksMined, fakeOuts: state.fakeoutCount, cooldown })),
    plain(recordText(t, status)),
    ...(story ? [progressText(t, story), ...storyNotes(t, story)].map(plain) : []),
    blockerLine(t, status),
  ]
}

function partsText(t: Translate, { parts, depth: level }: PlayerStatus): string {
  return t(level > 0 ? 'status.partsInDepths' : 'status.parts', {
    base: percent(t, parts.base),
    days: percent(t, parts.days),
    mining: percent(t, parts.mining),
    depth: percent(t, parts.depth),
    level,
  })
}

function recordText(t: Translate, { record }: PlayerStatus): string {
  return t(record.deepestLevel > 0 ? 'status.record' : 'status.recordWithoutDepths', {
    survived: t('status.record.survived', { count: record.encountersSurvived }),
    solved: t('status.record.solved', { count: record.vaultsSolved }),
    level: record.deepestLevel,
  })
}

function blockerLine(t: Translate, { blocker, blockedSeconds, vetoReason }: PlayerStatus): NoticeLine {
  if (!blocker) return plain(t('status.rolled'))
  const reason = vetoReason ?? t(`status.reason.${blocker}`)
  if (blockedSeconds === undefined) return warning(t('status.blocked', { blocker, reason }))
  return warning(t('status.blockedFor', { blocker, reason, wait: duration(t, blockedSeconds) }))
}

export function healthLines(t: Translate, health: ServerHealth | undefined): NoticeLine[] {
  if (!health) return [warning(t('health.botDown'))]
  return [
    ...(health.isNetworkDown ? [warning(t('health.networkDown'))] : []),
    ...(health.isPeaceful ? [warning(t('health.peaceful'))] : []),
    ...(health.datapack === 'running' ? [] : [warning(t(`health.datapack.${health.datapack}`))]),
  ]
}

function percent(t: Translate, chance: number): string {
  return t.number(chance, { style: 'percent', maximumSignificantDigits: 3 })
}
