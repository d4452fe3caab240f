import { commandFor, HOME_COMMAND, MENU_COMMAND } from '../../ports/choices.js'
import type { Notice } from '../../ports/notices.js'
import { duration } from '../duration.js'
import type { Translate } from '../translate.js'
import { overviewLines, playerActions, playerListLines } from './admin-menu.js'
import { behaviourListLines, scaredLines } from './forcing.js'
import { languageLines } from './languages.js'
import { button, heading, plain, warning, type NoticeLine } from './lines.js'
import { helpLines, leaderboardLines, menuLines } from './player-menu.js'
import { healthLines, statusLines } from './status.js'
import { entryRefusalLine, sentHomeLines } from './travel.js'

/** Puts a notice into words, for chat or for the console. */
export function noticeLines(t: Translate, notice: Notice): NoticeLine[] {
  switch (notice.type) {
    case 'welcome':
      return [
        heading(t('welcome.heading')),
        button(t('welcome.choose'), { type: 'menu' }, t('welcome.choose.about', { command: MENU_COMMAND })),
      ]
    case 'menu':
      return menuLines(t, notice)
    case 'help':
      return helpLines(t, notice)
    case 'leaderboard':
      return leaderboardLines(t, notice)
    case 'languages':
      return languageLines(t, notice)
    case 'language-chosen':
      return [
        plain(t('language.chosen', { language: notice.language.name })),
        button(t('menu.button'), { type: 'menu' }),
      ]
    case 'preference': {
      const command = notice.which === 'typed' ? commandFor({ type: 'typed', isOn: true }) : MENU_COMMAND
      return [plain(t(`menu.${notice.which}.${notice.isOn ? 'on' : 'off'}`, { command }))]
    }
    case 'out-of-date':
      return [warning(t('menu.typed.outOfDate', { command: MENU_COMMAND }))]
    case 'not-understood':
      return [warning(t('menu.notUnderstood', { command: MENU_COMMAND }))]
    case 'clicking-fast':
      return [warning(t('menu.clickingFast'))]
    case 'repeated':
      return [plain(t('menu.repeated'))]
    case 'not-admin':
      return [warning(t('menu.notAdmin'))]
    case 'not-saved':
      return [warning(t('menu.notSaved')), plain(notice.cause)]

    case 'overview':
      return overviewLines(t, notice)
    case 'players':
      return playerListLines(t, notice)
    case 'status':
      return [...statusLines(t, notice.status), ...healthLines(t, notice.health), ...playerActions(t, notice)]
    case 'refused':
      return [warning(t('admin.refused', { player: notice.player.name, reason: t(`status.reason.${notice.refusal}`) }))]
    case 'forced':
      return [plain(t(`admin.forced.${notice.kind}`, { player: notice.player.name }))]
    case 'behaviours':
      return behaviourListLines(t, notice)
    case 'scared':
      return scaredLines(t, notice)
    case 'hindered': {
      const reason = t(`status.hindrance.${notice.hindrance}`)
      return [warning(t('admin.hindered', { player: notice.player.name, reason }))]
    }
    case 'banished':
      return [plain(notice.count > 0 ? t('admin.banished', { count: notice.count }) : t('admin.nothingToBanish'))]
    case 'paused':
      return [plain(notice.seconds > 0 ? t('admin.paused', { wait: duration(t, notice.seconds) }) : t('admin.resumed'))]
    case 'exempted':
      return [plain(t(notice.isOn ? 'admin.exempted' : 'admin.unexempted', { player: notice.player.name }))]
    case 'reloaded':
      return [
        plain(t('admin.reloaded')),
        ...notice.needsRestart.map((setting) => warning(t('admin.needsRestart', { setting }))),
      ]
    case 'not-reloaded':
      return [warning(t('admin.notReloaded')), ...notice.cause.split('\n').map(plain)]
    case 'sent':
      return [plain(t(`admin.sent.${notice.dungeon}`, { player: notice.player.name }))]
    case 'fetched':
      return [plain(t(`admin.fetched.${notice.outcome}`, { player: notice.player.name }))]

    case 'way-home':
      return [plain(t('travel.wayHome', { command: HOME_COMMAND }))]
    case 'dungeons-stopped':
      return [warning(t('travel.stopped', { command: HOME_COMMAND }))]
    case 'sent-home':
      return sentHomeLines(t, notice)
    case 'not-entered':
      return [entryRefusalLine(t, notice)]
  }
}
