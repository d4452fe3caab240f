import { commandFor } from '../../ports/choices.js'
import { duration } from '../duration.js'
import type { Translate } from '../translate.js'
import { button, heading, plain, type NoticeLine, type NoticeOf } from './lines.js'

export function menuLines(t: Translate, menu: NoticeOf<'menu'>): NoticeLine[] {
  const { optedOut, gentle, isAdmin, dungeons = [], shutSeconds } = menu
  const standing = optedOut ? 'optedOut' : gentle ? 'gentle' : 'haunted'
  const optKey = optedOut ? 'menu.optIn' : 'menu.optOut'
  const gentleKey = gentle ? 'menu.fullScares' : 'menu.gentle'
  return [
    heading(t(`menu.heading.${standing}`)),
    button(t(optKey), { type: 'opt-out', isOn: !optedOut }, t(`${optKey}.about`)),
    button(t(gentleKey), { type: 'gentle', isOn: !gentle }, t(`${gentleKey}.about`)),
    ...dungeons.map((dungeon) => button(t(`menu.enter.${dungeon}`), { type: 'visit', dungeon })),
    ...(shutSeconds ? [plain(t('menu.dungeonsShut', { wait: duration(t, shutSeconds) }))] : []),
    button(t('menu.leaderboard'), { type: 'leaderboard' }, t('menu.leaderboard.about')),
    button(t('menu.language'), { type: 'languages' }, t('menu.language.about')),
    typedModeButton(t, menu.typed === true),
    button(t('menu.help'), { type: 'help' }, t('menu.help.about')),
    ...(isAdmin ? [button(t('menu.admin'), { type: 'overview' }, t('menu.admin.about'))] : []),
  ]
}

/** The command is spelt out, since whoever needs typed mode cannot click to turn it on. */
function typedModeButton(t: Translate, isOn: boolean): NoticeLine {
  if (isOn) return button(t('menu.clicked'), { type: 'typed', isOn: false }, t('menu.clicked.about'))
  const turnOn = { type: 'typed', isOn: true } as const
  return button(t('menu.typed'), turnOn, t('menu.typed.about', { command: commandFor(turnOn) }))
}

export function helpLines(t: Translate, notice: NoticeOf<'help'>): NoticeLine[] {
  const { catchHurts, mayKill, catchHoldsDown, hasWards, hasDirector, depths } = notice
  const harm = !catchHurts ? 'harmless' : mayKill ? 'kills' : 'hurts'
  return [
    heading(t('help.heading')),
    plain(t('help.mining')),
    ...(hasDirector ? [t('help.manyWays'), t('help.answers')] : [t('help.signs'), t('help.staring')]).map(plain),
    ...(hasWards ? [plain(t('help.wards'))] : []),
    ...(catchHoldsDown ? [plain(t('help.down'))] : []),
    plain(t(`help.catch.${harm}`)),
    ...(depths?.catchDrags ? [plain(t('help.drags'))] : []),
    ...(depths ? [plain(t('help.depths'))] : []),
    button(t('menu.button'), { type: 'menu' }),
  ]
}

export function leaderboardLines(t: Translate, { rankings }: NoticeOf<'leaderboard'>): NoticeLine[] {
  const lines = rankings.flatMap(({ feat, leaders, own }) => {
    const name = t(`leaderboard.feat.${feat}`)
    const entries = leaders.map(({ rank, player, score }) =>
      t('leaderboard.entry', { rank, player: player.name, score }),
    )
    return [
      heading(own ? t('leaderboard.withOwn', { feat: name, score: own.score, rank: own.rank }) : name),
      plain(t.list(entries) || t('leaderboard.empty')),
    ]
  })
  return [...lines, button(t('menu.button'), { type: 'menu' })]
}
