import { ticks, TICKS_PER_SECOND, wholeDays } from '../../core/time.js'
import { holdOn, holdTicksLeft } from '../rules/director/rhythm.js'
import { blockerOf, protectionOf, type Blocker, type Lull } from '../rules/eligibility.js'
import { chanceParts, chancePerCheck } from '../rules/spawn-probability.js'
import type { WorldTime } from '../../ports/events.js'
import type { PlayerStatus } from '../../ports/player-status.js'
import type { OnlinePlayer } from '../../players/online-player.js'
import { recordOf } from '../../players/records.js'
import type { Settings } from '../../config/settings/index.js'
import { storyInForce, storyStatusOf } from './director.js'
import type { Vetoes } from './vetoes.js'

type Rules = Settings['dread']

export function dayFor({ profile }: OnlinePlayer, time: WorldTime, rules: Rules): number {
  return rules.days === 'played' ? wholeDays(profile.playedTicks) : time.day
}

export function statusOf(
  online: OnlinePlayer,
  time: WorldTime,
  { lull, pauseSeconds }: { readonly lull: Lull | undefined; readonly pauseSeconds: number },
  rules: Rules,
  vetoes: Vetoes,
): PlayerStatus {
  const { player, state, profile, depth } = online
  const secondsUntil = (tick: number): number => Math.max(0, Math.ceil((tick - time.gameTime) / TICKS_PER_SECOND))
  const { director } = rules
  const story = storyInForce(online, director)
  const hold = story && holdOn(story)
  const secondsLeft: Partial<Record<Blocker, number>> = {
    cooldown: secondsUntil(state.cooldownEndTick),
    quiet: secondsUntil(online.quietEndTick),
    'join-grace': secondsUntil(online.joinedTick + ticks(rules.joinGraceSeconds)),
    paused: pauseSeconds,
    ...(hold && { [hold]: Math.ceil(holdTicksLeft(story) / TICKS_PER_SECOND) }),
  }
  const day = dayFor(online, time, rules)
  // A veto is shown ahead of whatever a forced scare would override, so that status explains a refusal too.
  const vetoReason = online.inScare || protectionOf(online) ? undefined : vetoes.reasonAgainst(online)
  const blocker = vetoReason !== undefined ? 'vetoed' : (blockerOf(online, time.gameTime, lull, rules) ?? hold)
  return {
    player,
    state: { ...state },
    gentle: profile.gentle,
    day,
    dayKind: rules.days === 'world' && !time.dayIsAdvancing ? 'frozen' : rules.days,
    depth,
    chancePerCheck: chancePerCheck(rules, day, state.blocksMined, depth),
    parts: chanceParts(rules, day, state.blocksMined, depth),
    cooldownSeconds: secondsUntil(state.cooldownEndTick),
    blocker,
    blockedSeconds: blocker && secondsLeft[blocker],
    ...(vetoReason !== undefined && { vetoReason }),
    record: recordOf(profile),
    ...(director.enabled && { story: storyStatusOf(online, director) }),
  }
}
