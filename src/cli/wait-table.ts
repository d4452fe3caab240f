import { ticks, TICKS_PER_SECOND } from '../core/time.js'
import { paceNotes, paceOf, type BehaviourSwitches } from '../haunting/rules/pace.js'
import { meanWaits } from '../haunting/rules/waits.js'
import type { Settings } from '../config/settings/index.js'
import { columns } from '../core/columns.js'
import type { Range } from '../core/dice.js'
import { counted, rounded } from '../core/numbers.js'

/** Stone at a steady pace with an iron pickaxe, with stops for torches and ore. */
const MINER_BLOCKS_PER_MINUTE = 30
const MINUTE = 60
const HOUR = 60 * MINUTE

/** A wait for people to read, such as `4.5 min`. */
export function roughly(spanTicks: number): string {
  const seconds = spanTicks / TICKS_PER_SECOND
  if (!Number.isFinite(seconds)) return 'never'
  if (seconds < 90) return `${rounded(seconds, 2)} s`
  if (seconds < 90 * MINUTE) return `${rounded(seconds / MINUTE, 2)} min`
  return `${rounded(seconds / HOUR, 2)} h`
}

/** What the odds come to for a few kinds of player, as rows of cells under a heading row. */
export function waitRows({ dread }: Settings, behaviours?: BehaviourSwitches): string[][] {
  if (dread.director.enabled) return calmRows(dread)
  const pace = paceOf(dread, behaviours)
  const kinds = [
    { doing: 'not mining', blocksPerMinute: 0 },
    { doing: `mining ${MINER_BLOCKS_PER_MINUTE} blocks a minute`, blocksPerMinute: MINER_BLOCKS_PER_MINUTE },
  ]
  const rows = [...new Set([0, dread.dayCap])].flatMap((day) =>
    kinds.map(({ doing, blocksPerMinute }) => {
      const { scareTicks, spawnTicks } = meanWaits(pace, { day, blocksPerMinute })
      return [
        `Day ${day}${day === dread.dayCap ? ' and after' : ''}, ${doing}`,
        roughly(scareTicks),
        roughly(spawnTicks),
      ]
    }),
  )
  return [['Player', 'Any scare', 'Real spawn'], ...rows]
}

/** The odds alone would say many times too many scares, since the director withholds most rolls. */
function calmRows(dread: Settings['dread']): string[][] {
  const { rhythm, acts } = dread.director
  const minutes = ({ min, max }: Range): string => `${min} to ${max} min`
  /** The director's calm runs alongside these, so one matters only if it can be the longer. */
  const outlasting = (calm: Range, after: string, seconds: Range): string[][] => {
    const lengths = new Set([seconds.min, seconds.max].map((each) => roughly(ticks(each))))
    return seconds.max > calm.min * MINUTE ? [[after, `at least ${[...lengths].join(' to ')}`]] : []
  }
  const exactly = (seconds: number): Range => ({ min: seconds, max: seconds })
  return [
    ['After', 'Not rolled for'],
    ['The start of their story', minutes(rhythm.openingMinutes)],
    ...outlasting(rhythm.openingMinutes, 'Joining, by joinGraceSeconds', exactly(dread.joinGraceSeconds)),
    ['A fake-out', `about ${minutes(rhythm.buildUpMinutes)}`],
    ...outlasting(rhythm.buildUpMinutes, 'A fake-out, by fakeOutCooldownSeconds', dread.fakeOutCooldownSeconds),
    ['A real scare, or a run of fake-outs', minutes(rhythm.restMinutes)],
    ...outlasting(rhythm.restMinutes, 'A real scare, by spawnCooldownSeconds', dread.spawnCooldownSeconds),
    ...outlasting(rhythm.restMinutes, 'A real scare, by quietSeconds', exactly(dread.quietSeconds)),
    [`${counted(rhythm.maxPerHour, 'scare')} in an hour`, 'the rest of that hour'],
    ['Surviving the hunt', `${acts.peaceHours} h`],
  ]
}

/** For a command that shows the odds alone. */
export const ODDS_ALONE =
  'The director is on, and withholds most rolls, so scares come far less often than these odds say. See `dread story`.'

export function waitTable(settings: Settings, behaviours?: BehaviourSwitches): string[] {
  const notes = paceNotes(settings.dread, paceOf(settings.dread, behaviours))
  if (settings.dread.director.enabled) {
    return [
      "The director sets each player's pace:",
      ...columns(waitRows(settings)),
      ...notes,
      '`dread story` shows the evenings that come of it.',
    ]
  }
  return [
    'The mean wait between scares, for each player:',
    ...columns(waitRows(settings, behaviours)),
    ...notes,
    settings.dread.days === 'played'
      ? 'A day is 20 minutes that the player has spent online with the plugin.'
      : "The day is the world's own.",
  ]
}
